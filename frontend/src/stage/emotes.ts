import { css, html, nothing, svg, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { HEAD_HEIGHT, VIEW } from "../figure/figure";
import { HEART } from "../figure/shapes";
import { EMOTE_SECONDS } from "../motion/emote-timer";
import type { Sprite } from "../types";

/** A sprite's `size` is in metres beside a head this tall. */
const HEAD_METRES = 0.22;

type Drawn = Pick<Sprite, "count" | "motion" | "size"> & { drawing: TemplateResult };

/** A white edge keeps a mark readable on any backdrop. */
const mark = (path: string, colour: string) => svg`
  <path d=${path} stroke="#fff" stroke-width="5.6" /><path d=${path} stroke=${colour} stroke-width="3" />`;

const sticker = (path: string, colour: string, shine: string) => svg`
  <path d=${path} fill=${colour} stroke="#fff" stroke-width="1.5" />
  <path d=${shine} stroke="#fff" stroke-width="1.4" opacity=".8" />`;

export const DRAWN_EMOTES: Record<string, Drawn> = {
  hearts: {
    count: 2,
    motion: "float",
    size: 0.056,
    drawing: sticker(HEART, "#f9716b", "M-6.5-3.5q0-2.5 2-2.8"),
  },
  sweat: {
    count: 1,
    motion: "slide",
    size: 0.06,
    drawing: sticker(
      "M0-11C3-5 7-1 7 3.5A7 7 0 0 1-7 3.5C-7-1-3-5 0-11Z",
      "#62c1f8",
      "M-4 3q0 3 2.5 4",
    ),
  },
  anger: {
    count: 1,
    motion: "throb",
    size: 0.062,
    drawing: mark("M-3-9q0 6-6 6M3-9q0 6 6 6M-3 9q0-6-6-6M3 9q0-6 6-6", "#ef3b45"),
  },
  question: {
    count: 1,
    motion: "bob",
    size: 0.072,
    drawing: mark("M-5-4.5C-5-10.5 5-10.5 5-4.5C5-1 0-1 0 3M0 8.5v.1", "#3d8bf2"),
  },
};

/** Where each copy goes, in percent of the stage: either side of her head in turn. */
// biome-ignore format: a table
const PLACES = [[78, 22], [22, 30], [87, 43], [12, 48], [68, 9], [30, 11], [91, 16], [9, 19]];

export function emote(
  name: string,
  sprites: Record<string, Sprite>,
  onError: (url: string) => void,
) {
  const key = name.toLowerCase();
  const own = <T>(table: Record<string, T>) => (Object.hasOwn(table, key) ? table[key] : undefined);
  const look = own(sprites) ?? own(DRAWN_EMOTES);
  if (!look) return nothing;
  const width = `${((look.size / HEAD_METRES) * HEAD_HEIGHT * 100) / VIEW.width}%`;
  const picture =
    "url" in look
      ? html`<img src=${look.url} alt="" @error=${() => onError(look.url)} style=${styleMap({
          width: `${look.frames * 100}%`,
          animationDuration: `${look.frames / look.fps}s`,
          animationTimingFunction: `steps(${look.frames})`,
        })} />`
      : html`<svg viewBox="-12 -12 24 24" fill="none" stroke-linecap="round" stroke-linejoin="round">
          ${look.drawing}
        </svg>`;
  return PLACES.slice(0, look.count).map(
    ([x, y], index) => html`
      <div class="emote ${look.motion}" data-emote=${key} style=${styleMap({
        width,
        left: `${x}%`,
        top: `${y}%`,
        "--delay": `${index * 0.15}s`,
      })}>${picture}</div>`,
  );
}

export const emoteStyles = css`
  .emote {
    position: absolute;
    aspect-ratio: 1;
    overflow: hidden;
    translate: -50% -50%;
    --time: calc(${EMOTE_SECONDS}s - var(--delay));
    --appear: appear var(--time) var(--delay) both;
  }
  .emote > * { display: block; height: 100%; }
  .emote img { animation: frames infinite; }
  .float { animation: var(--appear), float var(--time) var(--delay) ease-out both; }
  .slide { animation: var(--appear), slide var(--time) var(--delay) ease-in both; }
  .throb { animation: var(--appear), throb 0.35s alternate infinite ease-in-out; }
  .bob { animation: var(--appear), bob 0.6s alternate infinite ease-in-out; }
  @keyframes frames { to { transform: translateX(-100%); } }
  @keyframes appear { 0% { opacity: 0; scale: 0.3; } 8%, 82% { opacity: 1; scale: 1; } 100% { opacity: 0; } }
  @keyframes float {
    0% { transform: translateY(50%) rotate(-10deg); }
    50% { transform: translate(12%, -20%) rotate(10deg); }
    100% { transform: translateY(-90%) rotate(-6deg); }
  }
  @keyframes slide { from { transform: translateX(-30%); } to { transform: translate(-15%, 90%); } }
  @keyframes throb { to { transform: scale(1.25); } }
  @keyframes bob { to { transform: translateY(-18%) rotate(10deg); } }
`;
