/** The score over her moods, and both dials beneath it. */

import { css, html, nothing, svg } from "lit";
import { moodColour, paint } from "../figure/colours";
import { type HomeAssistant, timeFormat } from "../home-assistant";
import { type Text, word } from "../text/text";
import type { Character } from "../types";
import { markers, type Point, stepped, stretches, thin, ticks } from "./timeline";

export interface Chart {
  points: Point[];
  start: number;
  end: number;
  width: number;
  height: number;
  character: Character;
  /** The time of the marker that is being read. */
  chosen?: number;
  describe(point: Point): string;
  choose(point: Point): void;
}

const [LEFT, RIGHT] = [26, 8];
/** Above, between and below the two panels. */
const GUTTER = 22;
const MARKER_GAP = 14;
const LETTER_WIDTH = 6.4;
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

/** Returns the drawing, and the marker that its caption should describe. */
export function chart(input: Chart, hass: HomeAssistant, text: Text) {
  const { points, start, end, width, height, character } = input;
  const room = height - 3 * GUTTER;
  const upper = { top: GUTTER, height: room * 0.6, low: 0, high: 100 };
  const lower = { top: 2 * GUTTER + upper.height, height: room * 0.4, low: -1, high: 1 };
  const perPixel = (end - start) / (width - LEFT - RIGHT);
  const x = (at: number) => LEFT + (at - start) / perPixel;
  const path = stepped(points);
  const line = (panel: Panel, key: "score" | "energy" | "warmth") => svg`
    <polyline class=${key} points=${thin(path, perPixel * 2, (point) => point[key])
      .map((point) => `${x(point.at).toFixed(1)},${y(panel, point[key]).toFixed(1)}`)
      .join(" ")} />`;
  const scale = (panel: Panel) =>
    [panel.low, (panel.low + panel.high) / 2, panel.high].map(
      (value) => svg`
        <path class="rule" d="M${LEFT} ${y(panel, value)}H${width - RIGHT}" />
        <text x=${LEFT - 5} y=${y(panel, value) + 4} text-anchor="end">${value}</text>`,
    );

  const bands = stretches(points, end).map(({ mood, from, to }) => {
    const [label, size] = [word(text, mood), x(to) - x(from)];
    const middle = character.moods[mood]?.middle;
    const colour = middle ? paint(moodColour(middle)) : "gray";
    return svg`
      <g class="band" fill=${colour}>
        <title>${label}</title>
        <rect x=${x(from)} width=${size} height=${upper.top + upper.height} opacity=".16" />
        <rect x=${x(from)} width=${size} height=${upper.top - 2} opacity=".4" />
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

  const events = markers(points, perPixel * MARKER_GAP);
  const chosen = events.find((point) => point.at === input.chosen) ?? events.at(-1);
  const marks = events.map((point) => {
    const choose = () => input.choose(point);
    return svg`
      <g class="marker ${point.shift < 0 ? "down" : "up"} ${point === chosen ? "chosen" : ""}"
        transform="translate(${x(point.at)} ${y(upper, point.score)})" role="img"
        tabindex=${point === chosen ? 0 : -1} aria-label=${input.describe(point)}
        @focus=${choose} @pointerenter=${choose}>
        <rect x=${-MARKER_GAP / 2} y="-30" width=${MARKER_GAP} height="60" fill="transparent" />
        <circle r="9" /><path d=${point.shift < 0 ? "M0 6L-6-4H6Z" : "M0-6L-6 4H6Z"} />
      </g>`;
  });

  const drawing = html`
    <svg viewBox="0 0 ${width} ${height}" role="group" aria-label=${text.chart} @keydown=${stepBetweenMarkers}>
      <g aria-hidden="true">
        ${bands}${scale(upper)}${scale(lower)}${times}
        ${line(upper, "score")}${line(lower, "energy")}${line(lower, "warmth")}
      </g>
      ${marks}
    </svg>`;
  return { drawing, chosen };
}

export const chartStyles = css`
  svg { position: absolute; width: 100%; height: 100%; overflow: visible; direction: ltr; }
  text { fill: var(--secondary-text-color); font-size: 11px; }
  .band text { fill: var(--primary-text-color); text-anchor: middle; }
  .rule { stroke: var(--divider-color); }
  polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
  .score { color: var(--primary-text-color); }
  .energy { color: var(--orange-color); }
  .warmth { color: var(--pink-color); }
  .up { color: var(--success-color); }
  .down { color: var(--error-color); }
  .marker { fill: currentColor; cursor: pointer; }
  .marker:focus { outline: none; }
  .marker path { stroke: var(--card-background-color); stroke-width: 1.2; stroke-linejoin: round; }
  .marker circle { opacity: 0; }
  .chosen circle { opacity: 0.3; }
  .marker:focus-visible circle { opacity: 1; fill: none; stroke: var(--primary-color); stroke-width: 2; }
`;
