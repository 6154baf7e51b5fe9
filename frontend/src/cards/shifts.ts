/** A list of shifts whose points add up to the change in her score. */

import { css, html } from "lit";
import { type HomeAssistant, timeFormat } from "../home-assistant";
import { moodName, reason, signed, type Text } from "../text/text";
import type { Change } from "../types";
import { type Group, isEvent } from "./timeline";

/** A score is sent to one decimal, so a smaller gap than this may be rounding alone. */
const ROUNDING = 0.56;

export interface Shift {
  /** Missing for the drift between two events. */
  change?: Change;
  from: number;
  to: number;
}

/**
 * Newest first. Each shift starts on the whole score that the one before it ended on, and the
 * newest ends on `score`.
 */
export function ledger(changes: Change[], score: number): Shift[] {
  const shifts: Shift[] = [];
  let to = Math.round(score);
  for (const change of changes.filter(isEvent).reverse()) {
    if (Math.abs(change.score - to) > ROUNDING) {
      shifts.push({ from: Math.round(change.score), to });
      to = Math.round(change.score);
    }
    const from = change.shift ? Math.round(change.score - change.shift) : to;
    shifts.push({ change, from, to });
    to = from;
  }
  return shifts;
}

/** A group's shifts, and the scores before and after them. `score` is her score now. */
export function groupLedger({ points, last }: Group, score: number) {
  const shifts = ledger(points, Math.abs(last.score - score) > ROUNDING ? last.score : score);
  return { shifts, from: shifts.at(-1)?.from ?? 0, to: shifts[0]?.to ?? 0 };
}

export const direction = ({ from, to }: Shift) => (to > from ? "up" : to < from ? "down" : "level");

/** Gives the time of day, and the date too unless it is the same day as `now`. */
export function clock(hass: HomeAssistant, now: number): (time: string) => string {
  const day = timeFormat(hass, { day: "numeric", month: "short" });
  const hour = timeFormat(hass, { hour: "numeric", minute: "2-digit" });
  return (time) => {
    const at = Date.parse(time);
    const date = day.format(at);
    return date === day.format(now) ? hour.format(at) : `${date}, ${hour.format(at)}`;
  };
}

/** `detailed` adds the room and the mood that each shift left her in. */
export function shiftList(
  shifts: Shift[],
  hass: HomeAssistant,
  text: Text,
  now: number,
  detailed = false,
) {
  const when = clock(hass, now);
  return html`<ol>
    ${shifts.map((shift) => {
      const { change, from, to } = shift;
      const details =
        detailed && change ? [change.area, moodName(text, change.mood)].filter(Boolean) : [];
      return html`<li class=${change ? "event" : "quiet"}>
        <b class=${direction(shift)}>${signed(to - from, 0, hass.locale.language)}</b>
        <span>${reason(text, change ?? { cause: "drift" })}<span class="quiet">${details.map((detail) => ` · ${detail}`)}</span></span>
        <time class="quiet">${change ? when(change.time) : ""}</time>
      </li>`;
    })}
  </ol>`;
}

export const shiftStyles = css`
  ol { margin: 0; padding: 0; list-style: none; }
  li { display: flex; gap: 8px; }
  li b { flex: none; width: 2.1em; font-weight: 500; text-align: end; font-variant-numeric: tabular-nums; }
  li > span { flex: 1; min-width: 0; overflow-wrap: anywhere; }
  .up { color: var(--success-color); }
  .down { color: var(--error-color); }
  .level { color: var(--secondary-text-color); }
  @container (max-width: 240px) { li { gap: 4px; font-size: 0.86em; } time { display: none; } }
`;
