/** A ball of light in a ring. Its glow takes her mood's colour, and two moons make the moves of hands. */

import { svg } from "lit";
import type { Inks } from "../figure/colours";
import { fade, type Look, slide } from "../figure/figure";
import { SIDES } from "../figure/limbs";
import type { Pose } from "../figure/pose";
import { STAR } from "../figure/shapes";
import { clamp, mix } from "../maths";
import { lightEye, lightMouth } from "./lights";
import { snore } from "./props";

const RADIUS = 96;
const CENTRE_Y = 166;
const EDGE_POINTS = 72;

/** An outline around the ball. It ripples with sound and energy, and anger makes it jagged. */
function aura(pose: Pose, size: number, lobes: number): string {
  const ripple = 2.5 + 2 * pose.vigour + 6 * pose.sound * pose.jaw + 2 * pose.wobble;
  const points = Array.from({ length: EDGE_POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / EDGE_POINTS;
    const spike = (index % 3 ? -0.3 : 1) * 11 * pose.frazzle;
    const reach = size + ripple * Math.sin(lobes * (angle + pose.swing / 30)) + spike;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}Z`;
}

/** They follow her wrists, but keep outside the ball. */
function moons(pose: Pose, ink: Inks) {
  return SIDES.map((side) => {
    const x = (pose[`${side}X`] + 22) * (side === "left" ? -1 : 1);
    const y = Math.min(pose[`${side}Y`], 330) - 50 - CENTRE_Y;
    const out = Math.max(1, (RADIUS + 28) / Math.hypot(x, y));
    return svg`
      <g transform="translate(${x * out} ${CENTRE_Y + y * out - pose.rise}) scale(${mix(0.8, 1.1, pose[`${side}Fingers`])})">
        <circle r="26" fill="url(#halo)" /><circle r="11" fill=${ink.sweater.shade} />
        <circle cx="-1.4" cy="-1.4" r="9" fill=${ink.sweater.base} /><circle cx="-4" cy="-4" r="2.6" fill="#fff" opacity=".8" />
      </g>`;
  });
}

function draw(pose: Pose, ink: Inks) {
  const lively = clamp((pose.vigour + 1) / 2);
  const stretch = 1 + 0.035 * (pose.shoulders + pose.vigour) - 0.06 * pose.puff;
  const place = `translate(${pose.lean * 4} ${CENTRE_Y - pose.rise * 2.2}) rotate(${pose.tilt})`;
  const ring = (half: 0 | 1) => svg`
    <g transform="rotate(${-13 + pose.swing * 0.5}) translate(0 14)" stroke=${ink.sweater.base}>
      <path d="M-138 14A138 44 0 0 ${half} 138 14" stroke-width="5" />
      <path d="M-149 14A149 51 0 0 ${half} 149 14" stroke=${ink.sweater.pale} />
    </g>`;
  const eye = (side: 1 | -1) => svg`
    <g transform="scale(${side} 1) translate(32 -12)">
      <circle r="34" fill="url(#halo)" opacity=".16" />
      <g transform="scale(1.08 ${1.2 - 0.45 * pose.glasses})">${lightEye(pose, side)}</g>
      <path d=${STAR} transform="translate(20 -26) scale(${pose.sparkle * 0.7})" fill="currentColor" />
      <ellipse cx="20" cy="28" rx="22" ry="14" fill="url(#rose)" opacity=${clamp(pose.blush * 2)} />
    </g>`;
  return svg`
    ${fade("halo", "#fff")}${fade("rose", "#ff9ad0")}${fade("core", ink.mood.light)}${fade("mist", ink.eye.base)}
    <radialGradient id="ball" cx=".45" cy=".3" r=".75">
      <stop offset=".15" stop-color=${ink.skin.base} /><stop offset=".72" stop-color=${ink.hair.base} />
      <stop offset="1" stop-color=${ink.eye.base} />
    </radialGradient>
    <ellipse cx=${pose.lean * 4} cy="322" rx=${70 - pose.rise} ry="8" fill=${ink.mood.deep} opacity=".18" />
    <g transform=${place}>
      <circle r=${mix(125, 165, lively)} fill="url(#halo)" />
      <path d=${aura(pose, RADIUS + mix(12, 24, lively), 5)} fill=${ink.mood.base} opacity=".22" />
      <path d=${aura(pose, RADIUS + mix(6, 12, lively), 7)} fill=${ink.mood.base} opacity=".4" />
      ${ring(1)}
      <g transform="scale(${1 / stretch} ${stretch})" color=${ink.eye.pale}>
        <clipPath id="edge"><circle r=${RADIUS} /></clipPath>
        <circle r=${RADIUS} fill="url(#ball)" />
        <g clip-path="url(#edge)">
          <circle cx="-84" cy="-10" r="70" fill="url(#mist)" opacity=".6" />
          <ellipse cx="50" cy="74" rx="100" ry="70" fill="url(#core)" opacity=${mix(0.6, 1, lively)} />
          <g fill=${ink.mood.pale} opacity=".24" transform="rotate(${pose.swing - pose.tilt})">
            <path d="M-100 30C-50 ${mix(60, 90, lively)} 20 ${mix(50, 20, lively)} 100 44V100H-100Z" />
            <path d="M-100 62C-40 30 30 96 100 12V100H-100Z" />
          </g>
          <circle r=${RADIUS} fill="#e2382f" opacity=${pose.flush * 0.45} />
        </g>
        <circle r=${RADIUS} stroke="#fff" stroke-width="1.6" opacity=".7" />
        <path d="M-72-36A80 80 0 0 1-30-75" stroke="#fff" stroke-width="5" opacity=".55" />
        <g transform="${slide(pose, 26)} translate(${pose.gazeX * 7} ${pose.gazeY * 7 - 6})">
          ${eye(-1)}${eye(1)}<g transform="translate(0 27)">${lightMouth(pose)}</g>
        </g>
      </g>
      ${ring(0)}
    </g>
    <g transform="translate(4 -30)">${snore(pose)}</g>${moons(pose, ink)}`;
}

export const orb: Look = {
  colours: {
    hair: [104, 110, 240],
    skin: [30, 40, 122],
    eye: [130, 232, 255],
    sweater: [250, 196, 92],
  },
  draw,
};
