/** Her features, around the middle of her face. Each side is drawn once and mirrored. */

import { nothing, svg } from "lit";
import { clamp, mix, ramp } from "../maths";
import type { Inks } from "./colours";
import type { Pose } from "./pose";
import { HEART, STAR } from "./shapes";

type Side = 1 | -1;

function eye(pose: Pose, ink: Inks, side: Side) {
  const wink = side > 0 ? pose.wink : 0;
  const open = clamp(pose.eyes * (1 - wink), 0, 1.25);
  const smile = Math.max(pose.eyeSmile, wink);
  const shut = mix(13, -17, ramp(smile, 0.45, 1));
  const top = mix(shut, -34, open);
  const bottom = mix(shut, 21 - 20 * smile, ramp(open, 0, 0.3));
  const slant = pose.eyeSlant * mix(8, 14, Math.min(1, open));
  const [inner, outer] = [4 + slant * 0.25, 3 - slant * 0.25];
  const round = 7 * (1 - Math.min(1, open));
  const lid = `M-18 ${inner}C${round - 18} ${top + 4 + slant} ${19 - round} ${top + 2 - slant * 0.7} 19 ${outer}`;
  const white = `${lid}C18 ${bottom + 4} -17 ${bottom + 4} -18 ${inner}Z`;
  // The lashes swell from the inner corner, and end in a flick.
  const lashes = `${lid}q4-1 7-7q-4 2-6 1C${22 - round} ${top - 1 - slant * 0.7} ${round - 18} ${top - 1 + slant} -18 ${inner}Z`;
  const shine = 1 - Math.max(pose.sparkle, pose.adoring);
  return svg`
    <g transform="translate(${35 * side} 11) scale(${side * 1.06} 1.04)">
      <path d="M-13 22Q1 31 16 21M-7 29Q2 33 11 29" stroke="#7d5a96" stroke-width="2.2"
        opacity=${pose.bags * 0.6} />
      <clipPath id="eye${side}"><path d=${white} /></clipPath>
      <g clip-path="url(#eye${side})" opacity=${ramp(open, 0.02, 0.1)}>
        <path d=${white} fill="#fff" />
        <g transform="translate(${pose.gazeX * 6 * side - 1} ${pose.gazeY * 6})
            scale(${pose.iris * side} ${pose.iris})">
          <ellipse rx="14.5" ry="18" fill="url(#iris)" stroke=${ink.eyeShade} stroke-width="1.5" />
          <ellipse cy="-1" rx="7.5" ry="9.5" fill=${ink.line} />
          <path d="M-8 11q8 6 16 0" stroke=${ink.eyeLight} stroke-width="3" />
          <circle cx="-5" cy="-6" r=${5 * shine} fill="#fff" />
          <circle cx="6" cy="8" r="2.3" fill="#fff" />
          <path d=${STAR} fill="#fff6c2" transform="translate(0 -2) scale(${pose.sparkle * 1.15})" />
          <path d=${HEART} fill="#ff8fb4" transform="translate(0 -2) scale(${pose.adoring * 0.95})" />
          <circle cx="-5" cy="-7" r=${2.4 * pose.adoring} fill="#fff" />
        </g>
        <path d=${lid} stroke=${ink.line} stroke-width="12" opacity=".14" />
        <path d="M-20 11q5-4 10-1t10 0 10 0 10-1v16h-40z" fill="#bfe9ff" stroke="#fff"
          stroke-width="1.5" opacity=${pose.welling * 0.85} />
      </g>
      ${
        pose.squeeze > 0.5 && open < 0.15
          ? svg`<path d="M15-9L-14 3L17 10" stroke=${ink.line} stroke-width="4.6" />`
          : svg`<path d=${white} stroke=${ink.skinLine} stroke-width="1.1" opacity=".55" />
            <path d=${lashes} fill=${ink.line} stroke=${ink.line} stroke-width="2" />`
      }
      <circle cx="17" cy="16" r=${4.6 * pose.welling} fill="#a5defc" stroke="#fff" />
      <path d="M11 19q5 15 0 31" stroke="#8fd4fb" stroke-width="7" opacity=${pose.tears * 0.9} />
    </g>`;
}

function brow(pose: Pose, ink: Inks, side: Side) {
  const raised = pose.brows - pose.browSkew * side * 0.7;
  const y = -24 - raised * 6.5;
  const slant = pose.browSlant * 8;
  const arch = 6 * (1 - clamp(Math.abs(pose.browSlant)) * 1.35) + raised * 2;
  return svg`<path transform="scale(${side} 1)" fill=${ink.hairLine} stroke=${ink.hairLine} stroke-width="1.6"
    d="M21 ${y + slant + 1}Q35 ${y - arch + 1} 48 ${y + 1 - slant * 0.6}Q35 ${y - arch - 3} 21 ${y + slant - 1}Z" />`;
}

function cheek(pose: Pose, side: Side) {
  return svg`
    <g transform="translate(${46 * side} 39)">
      <ellipse rx=${17 + pose.blush * 8} ry=${11 + pose.blush * 4} fill="url(#blush)"
        opacity=${0.42 + pose.blush * 0.58} />
      <path d="M-9 3l3-7M-1 3l3-7M7 3l3-7" stroke="#e2506c" stroke-width="1.7"
        opacity=${ramp(pose.blush, 0.25, 0.6)} />
    </g>`;
}

function mouth(pose: Pose, ink: Inks) {
  const jaw = clamp(pose.jaw, 0, 1.3);
  const half = mix(3.5, 18, pose.mouthWidth);
  const corner = -pose.smile * 4;
  const [leftY, rightY] = [corner + pose.smirk * 2.5, corner - pose.smirk * 4];
  const sag = pose.smile * 7;
  const grin = clamp(pose.smile);
  const upper = mix(sag, sag * 0.1 - jaw * 13 * (1 - grin), ramp(jaw, 0, 0.35));
  const lower = sag + jaw * 17;
  const reach = half * mix(0.5, 1, ramp(jaw, 0, 0.4));
  const shape = `M${-half} ${leftY}C${-reach} ${upper} ${reach} ${upper} ${half} ${rightY}
    C${reach} ${lower} ${-reach} ${lower} ${-half} ${leftY}Z`;
  const wobbling = pose.wobble > 0.5 && jaw < 0.25;
  return svg`
    <g transform="translate(${pose.smirk * 4} ${43 - jaw * 3}) scale(1.12)" stroke-width="2.2">
      <path d="M-5 3v7a6.5 6.5 0 0 0 13 0v-8z" fill="#f4798c" stroke=${ink.line} stroke-width="1.8"
        transform="rotate(-10) scale(${pose.tongue})" />
      ${
        wobbling
          ? svg`<path d="M-13 2q3.25-6 6.5-2t6.5 0 6.5 0 6.5 2" stroke=${ink.line} />`
          : svg`
            <clipPath id="mouth"><path d=${shape} /></clipPath>
            <g clip-path="url(#mouth)">
              <path d=${shape} fill="#9c2f4f" />
              <ellipse cy=${lower * 0.72} rx=${half * 0.72} ry=${3 + jaw * 7} fill="#f4798c" />
              <g opacity=${pose.teeth}>
                <path d=${shape} fill="#fff" />
                <path d="M-8-12v24M0-12v24M8-12v24" stroke=${ink.line} stroke-width="1.2" />
              </g>
            </g>
            <path d=${shape} stroke=${ink.line} />`
      }
      ${
        pose.puff > 0.05
          ? svg`<path d="M-17-7q6 7 0 15" stroke=${ink.skinLine} stroke-width="2" opacity=${pose.puff} />`
          : nothing
      }
    </g>`;
}

export const features = (pose: Pose, ink: Inks) => svg`
  ${cheek(pose, -1)}${cheek(pose, 1)}${eye(pose, ink, -1)}${eye(pose, ink, 1)}
  <path d="M-2.5 29q2.5 2.5 5 0" transform="translate(${pose.turn * 3})"
    stroke=${ink.skinLine} stroke-width="1.8" opacity=".8" />
  ${mouth(pose, ink)}`;

export const brows = (pose: Pose, ink: Inks) => svg`${brow(pose, ink, -1)}${brow(pose, ink, 1)}`;
