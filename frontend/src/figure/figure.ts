/** The frame that every look is drawn in. */

import { html, svg, type TemplateResult } from "lit";
import type { Colours, Inks } from "./colours";
import type { Pose } from "./pose";

export interface Look {
  colours: Colours;
  draw(pose: Pose, ink: Inks): TemplateResult;
}

export const VIEW = { left: -180, top: -10, width: 360, height: 360 };
/** From the chin to the top of the hair. Sprites are sized against it. */
export const HEAD_HEIGHT = 148;

/** A round patch of colour that fades out at its edge. */
export const fade = (id: string, colour: string) => svg`
  <radialGradient id=${id}>
    <stop offset=".15" stop-color=${colour} stop-opacity=".8" />
    <stop offset="1" stop-color=${colour} stop-opacity="0" />
  </radialGradient>`;

/** Places the whole body. It leans from the waist. */
export const placeBody = (pose: Pose) => `translate(0 ${-pose.rise}) rotate(${pose.lean} 0 400)`;

/** Puts the origin between the eyes. The head tilts from the top of the neck. */
export const placeHead = (pose: Pose) =>
  `translate(0 ${176 - pose.chin * 3}) rotate(${pose.tilt}) scale(1.02) translate(0 -54)`;

/** Slides a layer of the head. Nearer layers slide further, so that the head seems to turn. */
export const slide = (pose: Pose, depth: number) =>
  `translate(${pose.turn * depth} ${-pose.chin * depth * 0.42})`;

export const figure = (drawing: TemplateResult) => html`
  <svg class="figure" viewBox="${VIEW.left} ${VIEW.top} ${VIEW.width} ${VIEW.height}" fill="none"
    stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    ${fade("blush", "#f2565e")}${fade("glow", "#fff3b0")}${drawing}
  </svg>`;
