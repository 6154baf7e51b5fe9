/** A robot with a screen for a face. Its antenna and the gauge on its chest show its energy. */

import { svg } from "lit";
import type { Inks } from "../figure/colours";
import { fade, type Look, placeBody, placeHead, slide } from "../figure/figure";
import { arm, SIDES, type Side, shoulderY } from "../figure/limbs";
import type { Pose } from "../figure/pose";
import { clamp, mix, ramp } from "../maths";
import { lightEye, lightMouth } from "./lights";
import { mirrored } from "./person";
import { cushion, mug, snore } from "./props";

const SHOULDER = 72;
const [JOINT, JOINT_LIGHT, SCREEN, OUTLINE] = ["#46505f", "#6b7788", "#1a2230", "#323a48"];

function antenna(pose: Pose, ink: Inks) {
  const up = clamp((pose.vigour + 1) / 2);
  const [x, y] = [mix(34, 0, Math.sqrt(up)), mix(-8, -27, up)];
  const kink = pose.frazzle * 8;
  return svg`
    <g transform="translate(0 -62) rotate(${pose.swing})">
      <circle cx=${x} cy=${y} r="20" fill="url(#glow)" opacity=${Math.max(up, pose.sound)} />
      <path d="M0 0L${-kink} -9Q${kink * 2} ${mix(-26, -15, up)} ${x} ${y}" stroke=${JOINT} stroke-width="3" />
      <circle cx=${x} cy=${y} r="6" fill=${ink.hair.base} stroke=${OUTLINE} />
      <circle cx=${x - 2} cy=${y - 2} r="1.6" fill=${ink.hair.pale} />
      <path d="M-13 6Q-12-4 0-4T13 6Z" fill=${JOINT_LIGHT} stroke=${OUTLINE} />
    </g>`;
}

function screen(pose: Pose, ink: Inks) {
  const half = (side: 1 | -1) => svg`
    <g transform="scale(${side} 1) translate(25 -2)">
      <g transform="translate(${pose.gazeX * 3 * side} ${pose.gazeY * 2})">
        <circle r="25" fill="url(#lamp)" opacity=${0.12 + 0.2 * pose.eyes} />${lightEye(pose, side, SCREEN)}
      </g>
      <path d="M-12 0H12" stroke="currentColor" stroke-width="4" opacity=".75"
        transform="translate(0 ${-23 - pose.brows * 4 + side * pose.browSkew * 3}) rotate(${-pose.browSlant * 17})" />
      <path d="M7 23l2-4M13 23l2-4M19 23l2-4" stroke="#ff8f8f" stroke-width="2.4" opacity=${ramp(pose.blush, 0.1, 0.4)} />
      <path d="M-18-9v-7h7M11-16h7v7M18 9v7h-7M-11 16h-7v-7" stroke="currentColor" opacity=${ramp(pose.glasses, 0.4, 0.7)} />
    </g>`;
  return svg`
    <clipPath id="screen"><rect x="-56" y="-41" width="112" height="88" rx="22" /></clipPath>
    <rect x="-56" y="-41" width="112" height="88" rx="22" fill=${SCREEN} stroke=${JOINT_LIGHT} stroke-width="4" />
    <g clip-path="url(#screen)" color=${pose.flush > 0.6 ? "#ff8a70" : ink.eye.light}>
      ${fade("lamp", "currentColor")}
      <path d="M-60-45H60V50H-60Z" fill="#d8322a" opacity=${pose.flush * 0.25} />
      <path d="M-60-45H22L-60 22Z" fill="#fff" opacity=".05" />
      <g transform=${slide(pose, 8)}>
        ${half(-1)}${half(1)}<g transform="translate(0 27)">${lightMouth(pose)}</g>
      </g>
    </g>`;
}

const head = (pose: Pose, ink: Inks) => svg`
  <g transform="translate(0 8) ${placeHead(pose)}">
    ${antenna(pose, ink)}
    <g transform=${slide(pose, -3)} stroke=${OUTLINE}>
      ${mirrored(svg`
        <rect x="68" y="-10" width="15" height="24" rx="5" fill=${pose.sound > 0.5 ? ink.eye.light : JOINT_LIGHT} />
        <rect x="58" y="-20" width="19" height="44" rx="8" fill=${ink.hair.base} />`)}
    </g>
    <rect x="-68" y="-58" width="136" height="118" rx="32" fill=${ink.skin.base} />
    <rect x="-68" y="-58" width="136" height="118" rx="32" fill=${JOINT} opacity=".22" />
    <rect x="-68" y="-58" width="130" height="112" rx="31" fill=${ink.skin.base} />
    <rect x="-68" y="-58" width="136" height="118" rx="32" stroke=${OUTLINE} />
    <path d="M-59-36Q-54-50-36-52H-22" stroke="#fff" stroke-width="3" opacity=".8" />
    <g transform=${slide(pose, 5)}>${screen(pose, ink)}</g>
  </g>`;

function torso(pose: Pose, ink: Inks) {
  const shell =
    "M-40 212H40Q66 212 66 240L60 318Q58 338 38 338H-38Q-58 338-60 318L-66 240Q-66 212-40 212Z";
  return svg`
    <g stroke=${OUTLINE}>
      <path d="M-17 170h34v50h-34zM-40 330h80v90h-80z" fill=${JOINT} />
      <path d="M-16 196h32M-16 204h32M-39 346h78M-39 355h78" stroke=${JOINT_LIGHT} stroke-width="2.4" />
      <path d=${shell} fill=${ink.sweater.shade} />
      <path d=${shell} fill=${ink.sweater.base} stroke="none" transform="translate(-3.5 12) scale(.935 .947)" />
      <path d="M-32 212Q0 234 32 212Q0 204-32 212Z" fill=${ink.skin.base} />
      <rect x="-36" y="244" width="72" height="50" rx="12" fill=${ink.skin.base} />
      <g stroke-width="6" stroke-linecap="butt">
        <path d="M-23 281A23 23 0 0 1-12 261.5" stroke=${JOINT_LIGHT} />
        <path d="M-10.5 260.500A23 23 0 0 1 10.5 260.5" stroke=${ink.sweater.base} />
        <path d="M12 261.500A23 23 0 0 1 23 281" stroke=${ink.hair.base} />
      </g>
      <path d="M0 0V-21" stroke-width="2.4" transform="translate(0 282) rotate(${pose.vigour * 72 + pose.swing})" />
      <circle cy="282" r="3.5" fill=${OUTLINE} />
      <path d="M-32 308h30M-32 315h30" stroke=${ink.sweater.deep} stroke-width="3" />
      <circle cx="27" cy="311" r="5" fill=${ink.mood.base} /><circle cx="13" cy="311" r="3.5" fill=${ink.eye.light} />
    </g>`;
}

function upperArm(pose: Pose, ink: Inks, side: Side) {
  const { place, length } = arm(pose, side, SHOULDER).upper;
  return svg`
    <g transform=${place}>
      <path d="M0 0V${-length}" stroke=${OUTLINE} stroke-width="23" />
      <path d="M0 0V${-length}" stroke=${JOINT_LIGHT} stroke-width="20" stroke-dasharray="7 2" stroke-linecap="butt" />
    </g>
    <g transform="translate(${side === "left" ? -SHOULDER : SHOULDER} ${shoulderY(pose)})" stroke=${OUTLINE}>
      <circle r="21" fill=${ink.skin.base} /><circle r="8" fill=${ink.hair.base} />
    </g>`;
}

function forearm(pose: Pose, ink: Inks, side: Side) {
  const { lower, wrist, fingers, forefinger } = arm(pose, side, SHOULDER);
  const finger = (x: number, stretch: number) =>
    `M${x} -24l${x * 0.6 * fingers ** 6} ${-mix(6, 21, stretch)}`;
  const digits = [
    finger(9.5, fingers * 0.85),
    finger(0, fingers),
    finger(-9.5, forefinger),
    `M-11-11l${mix(-5, -12, fingers)} -11`,
  ];
  const end = 5 - lower.length;
  return svg`
    <g transform=${lower.place} stroke=${OUTLINE}>
      <g transform=${wrist}>
        <path d="M0 8V-6" stroke-width="13" />
        <path d=${digits.join("")} stroke-width="10" /><path d=${digits.join("")} stroke=${JOINT_LIGHT} stroke-width="7.2" />
        <rect x="-14.5" y="-27" width="29" height="25" rx="9" fill=${ink.skin.base} />
      </g>
      <circle r="14" fill=${JOINT} />
      <path d="M-14-8Q0 0 14-8L17 ${end + 6}Q17 ${end} 11 ${end}H-11Q-17 ${end} -17 ${end + 6}Z" fill=${ink.skin.base} />
      <path d="M-15.8 ${end + 11}H15.8" stroke=${ink.hair.base} stroke-width="5" stroke-linecap="butt" />
    </g>`;
}

export const robot: Look = {
  colours: {
    hair: [240, 122, 62],
    skin: [230, 234, 236],
    eye: [84, 226, 232],
    sweater: [74, 138, 158],
  },
  draw: (pose, ink) => svg`
    <g transform=${placeBody(pose)}>
      ${torso(pose, ink)}${SIDES.map((side) => upperArm(pose, ink, side))}${head(pose, ink)}
      ${cushion(pose)}${mug(pose, ink)}${snore(pose)}${SIDES.map((side) => forearm(pose, ink, side))}
    </g>`,
};
