import { html, svg } from "lit";
import { forearm, torso } from "./body";
import type { Inks } from "./colours";
import { backHair, head } from "./head";
import type { Pose } from "./pose";
import { cushion, mug, snore } from "./props";

export const VIEW = { left: -180, top: -10, width: 360, height: 360 };
/** From her chin to the top of her hair. Sprites are sized against it. */
export const HEAD_HEIGHT = 170;

const fade = (id: string, colour: string) => svg`
  <radialGradient id=${id}>
    <stop offset=".3" stop-color=${colour} stop-opacity=".8" />
    <stop offset="1" stop-color=${colour} stop-opacity="0" />
  </radialGradient>`;

export const figure = (pose: Pose, ink: Inks) => html`
  <svg class="figure" viewBox="${VIEW.left} ${VIEW.top} ${VIEW.width} ${VIEW.height}" fill="none"
    stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <linearGradient id="hair" gradientUnits="userSpaceOnUse" x1="0" y1="-10" x2="0" y2="80">
      <stop stop-color=${ink.hair} /><stop offset="1" stop-color=${ink.hairTips} />
    </linearGradient>
    <linearGradient id="iris" x2="0" y2="1">
      <stop offset=".1" stop-color=${ink.eyeShade} /><stop offset=".6" stop-color=${ink.eye} />
      <stop offset="1" stop-color=${ink.eyeLight} />
    </linearGradient>
    <linearGradient id="flush" x2="0" y2="1">
      <stop offset=".2" stop-color="#f03c3c" stop-opacity=".75" />
      <stop offset="1" stop-color="#f03c3c" stop-opacity=".08" />
    </linearGradient>
    ${fade("blush", "#ff6f87")}${fade("glow", "#fff3b0")}
    <g transform="translate(0 ${-pose.rise}) rotate(${pose.lean} 0 370)">
      ${backHair(pose, ink)}${torso(pose, ink)}${head(pose, ink)}
      ${cushion(pose)}${mug(pose, ink)}${snore(pose, ink)}
      ${forearm(pose, ink, "right")}${forearm(pose, ink, "left")}
    </g>
  </svg>`;
