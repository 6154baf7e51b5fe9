/** Things that she picks up in some moods. Each grows from nothing with its joint. */

import { nothing, svg } from "lit";
import { ramp } from "../maths";
import type { Inks } from "./colours";
import type { Pose } from "./pose";
import { FIVE_POINTS, HEART } from "./shapes";

export function mug(pose: Pose, ink: Inks) {
  const shown = ramp(pose.mug, 0.5, 1);
  if (!shown) return nothing;
  return svg`
    <g transform="translate(0 296) scale(${shown})">
      <path d="M-8-30q-6-6 0-11t0-11M7-30q-6-6 0-11t0-11" stroke="#fff" stroke-width="3.5" />
      <path d="M-23-20H23V8Q23 24 8 24H-8Q-23 24-23 8Z" fill=${ink.eye} stroke=${ink.eyeShade}
        stroke-width="2.4" />
      <ellipse cy="-20" rx="23" ry="5.5" fill="#9a5b3c" stroke=${ink.eyeShade} stroke-width="2.4" />
      <path d=${HEART} fill=${ink.sweaterLight} transform="translate(0 3) scale(.75)" />
    </g>`;
}

export function cushion(pose: Pose) {
  const shown = ramp(pose.cushion, 0.5, 1);
  if (!shown) return nothing;
  return svg`
    <g transform="translate(2 288) rotate(14) scale(${shown * 4.6})">
      <path d=${FIVE_POINTS} stroke="#a8476c" stroke-width="6" />
      <path d=${FIVE_POINTS} fill="#ffb3cb" stroke="#ffb3cb" stroke-width="5" />
      <path d="M-4-3.6q1 1.2 2 0M2-3.6q1 1.2 2 0M-.8-2q.8.8 1.6 0" stroke="#a8476c"
        stroke-width=".5" />
    </g>`;
}

export function snore(pose: Pose, ink: Inks) {
  const shown = ramp(pose.snore, 0.4, 0.8);
  if (!shown) return nothing;
  const letters = "M-112 124h9l-9 10h9M-135 96h13l-13 15h13M-127 58h18l-18 21h18";
  return svg`
    <g opacity=${shown}>
      <path d=${letters} stroke="#fff" stroke-width="8.5" />
      <path d=${letters} stroke=${ink.hair} stroke-width="4" />
    </g>`;
}

export function glasses(pose: Pose, ink: Inks) {
  const shown = ramp(pose.glasses, 0.4, 0.7);
  if (!shown) return nothing;
  return svg`
    <g stroke=${ink.sweaterLine} stroke-width="2.8" opacity=${shown}>
      <circle cx="-35" cy="12" r="26" fill="#ffffff26" /><circle cx="35" cy="12" r="26" fill="#ffffff26" />
      <path d="M-8 8q8-6 16 0M-60 8l-8-3M60 8l8-3" />
    </g>`;
}
