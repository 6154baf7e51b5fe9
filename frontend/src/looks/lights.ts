/** A face made of light, for the robot and the orb. It is drawn in `currentColor`. */

import { svg } from "lit";
import type { Pose } from "../figure/pose";
import { clamp, mix, ramp } from "../maths";

/** An eye about 24 units wide, centred on the origin, with the nose to its left. */
export function lightEye(pose: Pose, side: 1 | -1, pupil = "") {
  const wink = side > 0 ? pose.wink : 0;
  const skew = 1 - 0.2 * side * pose.browSkew;
  const open = clamp(pose.eyes * (1 - wink) * skew, 0, 1.25);
  const smile = Math.max(pose.eyeSmile, wink, pose.squeeze);
  const shut = mix(7, -10, ramp(smile, 0.6, 0.9));
  const top = mix(shut, -19, open);
  const bottom = mix(shut, 18 - 20 * smile, ramp(open, 0, 0.35));
  const slant = pose.eyeSlant * mix(0.6, 1, ramp(open, 0, 0.4));
  const round = mix(4, -1, Math.min(1, open * 1.3));
  return svg`
    <path fill="currentColor" stroke="currentColor" stroke-width="4.5"
      d="M-10 ${slant * 2}C${round - 10} ${top + slant * 14} ${10 - round} ${top - slant * 6} 10 ${-slant * 3}
        C${10 - round} ${bottom} ${round - 10} ${bottom} -10 ${slant * 2}Z" />
    <g display=${pupil ? "inline" : "none"} transform="scale(${side} 1) translate(${pose.gazeX * 3.4} ${pose.gazeY * 3 + (top + bottom) * 0.3}) scale(${pose.iris * ramp(open, 0.1, 0.6)})">
      <ellipse rx="5.6" ry="6.6" fill=${pupil} /><circle cx="-1.8" cy="-2.6" r=${1.8 + pose.sparkle} fill="#fff" />
    </g>
    <path d="M8 17q-5 8-3 11a3.6 3.6 0 0 0 6 0q2-3-3-11z" fill="currentColor"
      opacity=${Math.max(pose.tears, side > 0 ? pose.welling * 0.8 : 0)} />`;
}

/** A mouth about 40 units wide, centred on the origin. Anger and fluster make it a zigzag. */
export function lightMouth(pose: Pose) {
  const jagged = Math.max(pose.teeth, pose.wobble) > 0.5 && !pose.sound;
  const jaw = clamp(pose.jaw, 0, 1.3);
  const half = mix(5, 19, pose.mouthWidth);
  const [left, right] = [-pose.smile * 3 + pose.smirk * 2, -pose.smile * 3 - pose.smirk * 4];
  const upper = pose.smile * mix(7, 0, ramp(jaw, 0, 0.4)) - jaw * 9 * (1 - clamp(pose.smile));
  const lower = pose.smile * 7 + jaw * 12;
  const reach = half * mix(0.5, 0.9, ramp(jaw, 0, 0.4));
  const shape = jagged
    ? "M-18 3l6-5 6 5 6-5 6 5 6-5 6 5"
    : `M${-half} ${left}C${-reach} ${upper} ${reach} ${upper} ${half} ${right}
      C${reach} ${lower} ${-reach} ${lower} ${-half} ${left}Z`;
  return svg`<path d=${shape} transform="translate(${pose.smirk * 3})" fill=${jagged ? "none" : "currentColor"}
    stroke="currentColor" stroke-width="3.4" />`;
}
