/** The score over her moods, and both dials beneath it. */

import { css, html, nothing, svg } from "lit";
import { moodColour, paint } from "../figure/colours";
import { type HomeAssistant, timeFormat } from "../home-assistant";
import { moodName, type Text } from "../text/text";
import type { Character } from "../types";
import { direction, groupLedger } from "./shifts";
import { type Group, type Point, stepped, stretches, thin, ticks } from "./timeline";

export interface Chart {
  points: Point[];
  start: number;
  end: number;
  width: number;
  height: number;
  character: Character;
  /** Her score now. */
  score: number;
  groups: Group[];
  /** The group that is being read. */
  chosen?: Group;
  describe(group: Group): string;
  choose(group: Group): void;
}

const [LEFT, RIGHT] = [26, 8];
/** Above, between and below the two panels. */
const GUTTER = 22;
const MARKER_GAP = 24;
/** A chart that is lower than this leaves out the dials. */
const TWO_PANELS_FROM = 170;
const LETTER_WIDTH = 6.4;
const MARKS = { up: "M0-7L-7 5H7Z", down: "M0 7L-7-5H7Z", level: "M0-6L6 0 0 6-6 0Z" };
const BADGE = "M0-10A10 10 0 0 1 0 10A10 10 0 0 1 0-10Z";
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

type Panel = Record<"top" | "height" | "low" | "high", number>;

const y = (panel: Panel, value: number) =>
  panel.top + (panel.height * (panel.high - value)) / (panel.high - panel.low);

/** The markers are one stop for the Tab key, and the arrow keys move between them. */
function stepBetweenMarkers(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll<SVGElement>(".marker")];
  const step = KEY_STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  all[all.indexOf(event.target as SVGElement) + step]?.focus();
}

/** The time that one marker needs to itself, in a chart of this span and width. */
export const groupGap = (span: number, width: number) =>
  (span / (width - LEFT - RIGHT)) * MARKER_GAP;

export function bandColour({ moods }: Character, mood: string): string {
  const middle = moods[mood]?.middle;
  return middle ? paint(moodColour(middle)) : "gray";
}

export function chart(input: Chart, hass: HomeAssistant, text: Text) {
  const { points, start, end, width, height, character } = input;
  const both = height >= TWO_PANELS_FROM;
  const room = height - (both ? 3 : 2) * GUTTER;
  const upper = { top: GUTTER, height: both ? room * 0.6 : room, low: 0, high: 100 };
  const lower = both
    ? { top: 2 * GUTTER + upper.height, height: room * 0.4, low: -1, high: 1 }
    : upper;
  const perPixel = (end - start) / (width - LEFT - RIGHT);
  const x = (at: number) => LEFT + (at - start) / perPixel;
  const path = stepped(points);
  const line = (panel: Panel, key: "score" | "energy" | "warmth") => svg`
    <polyline class=${key} points=${thin(path, perPixel * 2, (point) => point[key])
      .map((point) => `${x(point.at).toFixed(1)},${y(panel, point[key]).toFixed(1)}`)
      .join(" ")} />`;
  const scale = (panel: Panel) =>
    [panel.low, panel.high, ...(panel.height > 40 ? [(panel.low + panel.high) / 2] : [])].map(
      (value) => svg`
        <path class="rule" d="M${LEFT} ${y(panel, value)}H${width - RIGHT}" />
        <text x=${LEFT - 5} y=${y(panel, value) + 4} text-anchor="end">${value}</text>`,
    );

  const bands = stretches(points, end).map(({ mood, from, to }) => {
    const [label, size] = [moodName(text, mood), x(to) - x(from)];
    return svg`
      <g class="band" fill=${bandColour(character, mood)}>
        <title>${label}</title>
        <rect x=${x(from)} width=${size} height=${upper.top + upper.height} opacity=".16" />
        <rect x=${x(from)} width=${size} height=${upper.top - 2} opacity=".6" />
        ${size > label.length * LETTER_WIDTH ? svg`<text x=${x(from) + size / 2} y="14">${label}</text>` : nothing}
      </g>`;
  });

  const clock = timeFormat(hass, {
    hour: "numeric",
    minute: "numeric",
    hourCycle: "h23",
    numberingSystem: "latn",
  });
  const days = end - start > 2 * 86_400_000;
  const minute = end - start < 3 * 3_600_000 ? "2-digit" : undefined;
  const tickText = timeFormat(
    hass,
    days ? { day: "numeric", month: "short" } : { hour: "numeric", minute },
  );
  const times = ticks(start, end, Math.max(2, Math.floor(width / 62)), clock).map(
    (at) => svg`
      <path class="rule" d="M${x(at)} ${lower.top}v${lower.height + 4}" />
      <text x=${Math.min(x(at), width - 24)} y=${height - 4} text-anchor="middle">${tickText.format(at)}</text>`,
  );

  const marks = input.groups.map((group) => {
    const { points, first, last } = group;
    const choose = () => input.choose(group);
    const way = direction(groupLedger(group, input.score));
    const chosen = group === input.chosen;
    const count = points.length > 99 ? "99+" : points.length;
    return svg`
      <g class="marker ${way} ${chosen ? "chosen" : ""}" transform="translate(${x(first.at)} 0)" role="button"
        tabindex=${chosen ? 0 : -1} aria-label=${input.describe(group)} @focus=${choose} @click=${choose}>
        <rect x=${-MARKER_GAP / 2} y=${upper.top} width=${MARKER_GAP} height=${upper.height} fill="transparent" />
        <g transform="translate(0 ${y(upper, first.score)})">
          <circle r="13" /><path d=${first === last ? MARKS[way] : BADGE} />
          ${first === last ? nothing : svg`<text y="3.5">${count}</text>`}
        </g>
      </g>`;
  });

  const dials = svg`
    ${scale(lower)}${line(lower, "energy")}${line(lower, "warmth")}
    <text x=${width - RIGHT} y=${lower.top - 5} text-anchor="end">
      <tspan class="score">━</tspan> ${text.score} <tspan class="energy">━</tspan> ${text.energy}
      <tspan class="warmth">━</tspan> ${text.warmth}
    </text>`;
  return html`
    <svg viewBox="0 0 ${width} ${height}" role="group" aria-label=${text.chart} @keydown=${stepBetweenMarkers}>
      <g aria-hidden="true">${bands}${scale(upper)}${times}${line(upper, "score")}${both ? dials : nothing}</g>
      ${marks}
    </svg>`;
}

export const chartStyles = css`
  .plot svg { position: absolute; width: 100%; height: 100%; overflow: visible; direction: ltr; }
  text { fill: var(--secondary-text-color); font-size: 11px; }
  .band text { fill: var(--primary-text-color); text-anchor: middle; }
  .rule { stroke: var(--divider-color); }
  polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .score { color: var(--primary-text-color); }
  .energy { color: var(--orange-color); }
  .warmth { color: var(--pink-color); }
  tspan { fill: currentColor; }
  .marker text { fill: #fff; font-size: 10px; font-weight: 700; text-anchor: middle; }
  .marker { fill: currentColor; cursor: pointer; }
  .marker:focus { outline: none; }
  .marker path { stroke: var(--card-background-color); stroke-width: 1.2; stroke-linejoin: round; }
  .marker circle { opacity: 0; }
  .chosen circle { opacity: 0.3; }
  .marker:focus-visible circle { opacity: 1; fill: none; stroke: var(--primary-color); stroke-width: 2; }
`;
