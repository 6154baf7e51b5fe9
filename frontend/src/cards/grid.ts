/** The mood grid, with where she is, where she has been and where she rests. */

import { css, html, svg } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { moodColour, paint } from "../figure/colours";
import { clamp } from "../maths";
import { moodName, type Text } from "../text/text";
import type { Bands, Details, Dials, View } from "../types";

/** Where a value lies along a dial whose bands are all drawn the same size, in percent. */
export function along({ edges }: Bands, value: number): number {
  const bounds = [-1, ...edges, 1];
  const passed = bounds
    .slice(1)
    .map((top, band) => clamp((value - (bounds[band] ?? -1)) / (top - (bounds[band] ?? -1) || 1)));
  return (100 * passed.reduce((sum, share) => sum + share)) / passed.length;
}

export function middle({ edges }: Bands, band: number): number {
  return ((edges[band - 1] ?? -1) + (edges[band] ?? 1)) / 2;
}

export function moodGrid({ character, now, recent }: View, details: Details, text: Text) {
  const { energy, warmth, grid } = character;
  const point = (dials: Dials) => ({
    x: `${along(energy, dials.energy)}%`,
    y: `${100 - along(warmth, dials.warmth)}%`,
  });
  const trail = [...recent, details].map(point);
  const [here, rest] = [point(details), point(details.rest)];
  const cells = grid.map((row, y) =>
    row.map((mood, x) => {
      const current = x === details.energy_band && y === details.warmth_band;
      const colour = moodColour({ energy: middle(energy, x), warmth: middle(warmth, y) });
      return html`<div class="cell ${current ? "current" : ""}" style=${styleMap({
        background: paint(colour, current ? 0.6 : 0.2),
      })}>${moodName(text, character.shown_as[mood] ?? mood)}</div>`;
    }),
  );
  return html`
    <div class="grid" role="img" aria-label="${text.grid}: ${moodName(text, now.mood)}"
      style=${styleMap({ gridTemplateColumns: `repeat(${energy.words.length}, minmax(0, 1fr))` })}>
      ${cells.reverse()}
      <svg>
        ${trail.slice(1).map((to, index) => {
          const from = trail[index] ?? to;
          return svg`<g class="trail" opacity=${0.12 + (0.5 * (index + 1)) / trail.length}>
            <line x1=${from.x} y1=${from.y} x2=${to.x} y2=${to.y} /><circle cx=${from.x} cy=${from.y} r="2" />
          </g>`;
        })}
      </svg>
      <i class="rest" style=${styleMap({ left: rest.x, top: rest.y })}></i>
      <i class="here" style=${styleMap({ left: here.x, top: here.y })}></i>
    </div>
    <p class="key quiet" aria-hidden="true">
      <span><i class="here"></i>${text.now}</span><span><i class="rest"></i>${text.rest}</span>
    </p>`;
}

export const gridStyles = css`
  .grid { position: relative; display: grid; grid-auto-rows: minmax(46px, 1fr); flex: 1; direction: ltr; }
  .cell {
    margin: 1.5px;
    padding: 3px 7px;
    border-radius: 8px;
    overflow: hidden;
    font-size: 0.86em;
    text-overflow: ellipsis;
    white-space: nowrap;
    transition: background 0.6s;
  }
  .current { font-weight: 700; }
  .grid svg { position: absolute; width: 100%; height: 100%; overflow: visible; }
  .trail { stroke: var(--primary-text-color); fill: var(--primary-text-color); stroke-width: 1.5; }
  i { display: inline-block; box-sizing: border-box; border-radius: 50%; }
  .grid i { position: absolute; translate: -50% -50%; transition: left 0.6s, top 0.6s; }
  .here { width: 14px; height: 14px; border: 2px solid var(--card-background-color); background: var(--primary-text-color); }
  .rest { width: 22px; height: 22px; border: 1.5px dashed var(--primary-text-color); }
  .key { display: flex; justify-content: center; gap: 14px; margin-top: 4px; font-size: 0.8em; }
  .key span { display: flex; align-items: center; gap: 4px; }
  .key .rest { width: 13px; height: 13px; }
`;
