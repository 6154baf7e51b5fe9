/** Things that appear in some moods. Each grows from nothing with its joint. */

import { nothing, svg } from "lit";
import type { Inks } from "../figure/colours";
import type { Pose } from "../figure/pose";
import { ramp } from "../maths";

export function mug(pose: Pose, ink: Inks) {
  const shown = ramp(pose.mug, 0.5, 1);
  if (!shown) return nothing;
  return svg`
    <g transform="translate(0 303) scale(${shown})" stroke="#7d6a66">
      <path d="M-7-33q-6-7 0-13t0-13M8-35q-5-6 0-11t0-11" stroke="#fff" stroke-width="3" opacity=".55" />
      <path d="M-23-24H23V10Q23 27 7 27H-7Q-23 27-23 10Z" fill="#cf6a52" />
      <path d="M-22.3-13Q0-7 22.3-13v5Q0-2-22.3-8Z" fill=${ink.cream} stroke="none" />
      <ellipse cy="-24" rx="23" ry="5" fill=${ink.cream} />
      <ellipse cy="-23.4" rx="19" ry="3" fill="#8a5236" stroke="none" />
    </g>`;
}

export function cushion(pose: Pose) {
  const shown = ramp(pose.cushion, 0.5, 1);
  if (!shown) return nothing;
  return svg`
    <g transform="translate(0 312) rotate(-7) scale(${shown})">
      <path d="M-62-58Q-56-62-44-58Q0-68 44-58Q56-62 62-58Q64-52 60-42Q70 0 60 56H-60Q-70 0-60-42Q-64-52-62-58Z"
        fill="#f3e6d6" stroke="#94786a" />
      <path d="M-34-59Q-40 0-34 56M0-61V56M34-59Q40 0 34 56" stroke="#cf7f68" stroke-width="8"
        stroke-linecap="butt" opacity=".75" />
      <path d="M-57-54l11 10M57-54l-11 10" stroke="#c4ab98" />
    </g>`;
}

export function snore(pose: Pose) {
  const shown = ramp(pose.snore, 0.4, 0.8);
  if (!shown) return nothing;
  return svg`<path d="M-96 108h8l-8 9h8M-116 84h11l-11 13h11M-110 50h16l-16 19h16" stroke="#fff"
    stroke-width="3.6" opacity=${shown} />`;
}
