/** A grown-up's features, around the point between the eyes. Each side is drawn once and mirrored. */

import { nothing, svg } from "lit";
import type { Inks } from "../figure/colours";
import { slide } from "../figure/figure";
import type { Pose } from "../figure/pose";
import { clamp, mix, ramp } from "../maths";

type Side = 1 | -1;

/** What sets one person's face apart from another's. */
export interface Features {
  /** 0 for none. */
  lashes: number;
  browWeight: number;
  browColour: string;
  noseWidth: number;
  lipColour: string;
  lipFullness: number;
  /** How strongly the lines of age show, 0 to 1. */
  age: number;
}

/** The far side of a turned face narrows. */
const onSide = (pose: Pose, side: Side) =>
  `scale(${side * (1 - 0.16 * Math.max(0, side * pose.turn))} 1)`;

function eye(pose: Pose, ink: Inks, { lashes, age }: Features, side: Side) {
  const wink = side > 0 ? pose.wink : 0;
  const open = clamp(pose.eyes * (1 - wink), 0, 1.25);
  const smile = Math.max(pose.eyeSmile, wink, pose.squeeze);
  const shut = mix(6, -5.5, ramp(smile, 0.6, 0.9));
  const top = mix(shut, -10 + age * 0.6, open);
  const bottom = mix(shut, 7.6 - 6.4 * smile + 6 * Math.max(0, open - 1), ramp(open, 0, 0.35));
  const slant = pose.eyeSlant * 3.6 * ramp(open, 0, 0.4);
  const lid = (lift: number) =>
    `C-7.5 ${top + slant - lift} 6 ${top - slant * 0.5 - lift * 1.3} ${11.5 + lift * 0.3} ${0.4 - lift * 0.6}`;
  const under = `C8 ${bottom} -4 ${bottom + 0.4} -10.5 2.2`;
  const white = `M-10.5 2.2${lid(0)}${under}Z`;
  const weight = 1.6 + lashes * 1.3;
  const crease = Math.min(top, -6) - 4.6;
  return svg`
    <g transform="${onSide(pose, side)} translate(21 3) scale(1.06)">
      <path d="M-11 1C-9 ${crease + slant} 8 ${crease - 1} 13.5-1Q0 4-11 1Z" fill=${ink.skin.shade} opacity=".6" />
      <path d="M-8.5-3.500C-4 ${crease + 1.5 + slant} 7 ${crease + 1} 12.5-3.5" stroke=${ink.skin.deep}
        stroke-width=".9" opacity=${0.55 * ramp(open, 0, 0.4)} />
      <path d="M-7 8.500Q2 14 11 6.5" stroke=${ink.skin.deep} stroke-width="1"
        opacity=${Math.max(pose.bags, 0.45 * age)} />
      <path d="M-9 4Q2 19 12 3Z" fill="#6b4a7a" opacity=${0.16 * pose.bags} />
      <path d="M15 2l4.5 .6M14 5l4 2.6" stroke=${ink.skin.deep} stroke-width=".8"
        opacity=${clamp(0.5 * age + 0.5 * ramp(smile, 0.5, 1))} />
      <clipPath id="eye${side}"><path d=${white} /></clipPath>
      <g clip-path="url(#eye${side})">
        <path d=${white} fill="#fffaf5" />
        <g transform="translate(${pose.gazeX * 4 * side} ${pose.gazeY * 2.8 - 0.7}) scale(${side * pose.iris} ${pose.iris})">
          <circle r="6.5" fill=${ink.eye.base} stroke=${ink.eye.line} stroke-width="1" />
          <path d="M-3.6 2.400Q0 5.6 3.6 2.4" stroke=${ink.eye.pale} stroke-width="1.4" opacity=".45" />
          <circle r="3.5" fill=${ink.line} />
          <circle cx="-2.1" cy="-2" r=${1.6 + 0.5 * pose.sparkle} fill="#fff" />
          <circle cx="2.5" cy="2" r=".9" fill="#fff" opacity=${Math.max(0.45, pose.sparkle, pose.welling)} />
        </g>
        <path d="M-10.5 2.2${lid(0)}" stroke=${ink.line} stroke-width="4" opacity=".16" />
        <path d="M11.5 .4${under}" stroke="#bfe6ff" stroke-width="3" opacity=${pose.welling * 0.9} />
      </g>
      <path d="M11.5 .4${under}" stroke=${ink.skin.line} stroke-width=".8" opacity=".7" />
      <path d="M-10.5 2.2${lid(weight * 0.8)}l${lashes * 2.4} ${-lashes * 1.2}L11.5 .6C6 ${top - slant * 0.5} -7.5 ${top + slant} -10.5 2.200Z"
        fill=${ink.line} stroke=${ink.line} stroke-width=".9" />
      <path d="M6 8q-3.6 7-2.4 9.400a2.7 2.7 0 0 0 5-.4q.4-3-2.6-9z" fill="#cdeeff" stroke="#7db9de"
        stroke-width=".6" opacity=${pose.tears} />
    </g>`;
}

function brow(pose: Pose, { browWeight: weight, browColour }: Features, side: Side) {
  const lift = 4.6 * pose.brows - side * 2.8 * pose.browSkew - 1.2;
  const inner = -12.5 - lift + 4.2 * pose.browSlant;
  const peak = -17.5 - lift - 0.4 * pose.browSlant + Math.min(0, side * 1.4 * pose.browSkew);
  const outer = -12.5 - lift * 0.6 - 2.2 * pose.browSlant;
  const x = 8.5 - 1.6 * Math.abs(pose.browSlant);
  return svg`<path transform=${onSide(pose, side)} fill=${browColour} stroke=${browColour} stroke-width="1"
    d="M${x} ${inner}L${x + 0.8} ${inner - weight}Q19 ${peak - weight * 0.7 + Math.abs(pose.browSlant)} 26 ${peak - weight * 0.35}Q32 ${peak} 35.5 ${outer}Q30 ${peak + weight * 0.7} 25.5 ${peak + weight * 0.5}Q18 ${peak + weight * 0.5 + Math.abs(pose.browSlant)} ${x} ${inner}Z" />`;
}

function nose(ink: Inks, { noseWidth }: Features) {
  return svg`
    <g transform="scale(${noseWidth} 1)">
      <path d="M4-3C2.5 8 5.5 16 7.8 22C9 26 4 29.5 0 29.500C-3 29.5-6 28-7 26C-2 27.5 4 26.5 4 21.500C3.4 14 1 6 4-3Z"
        fill=${ink.skin.shade} opacity=".85" />
      <path d="M-6.6 20.500Q-9.6 24.5-6.6 26.400M6.6 20.500Q9.6 24.5 6.6 26.4" stroke=${ink.skin.deep} stroke-width="1" />
      <path d="M-5 26Q-3.4 25.2-2 26.700Q0 27.9 2 26.700Q3.4 25.2 5 26" stroke=${ink.skin.line} stroke-width="1.2" />
      <ellipse cx="-1" cy="20.5" rx="2.2" ry="1.6" fill=${ink.skin.light} />
    </g>`;
}

/** How far the jaw hangs, in drawing units. */
export const jawDrop = (pose: Pose) => clamp(pose.jaw, 0, 1.3) * 3.5;

function mouth(pose: Pose, ink: Inks, { lipColour, lipFullness, age }: Features) {
  const jaw = clamp(pose.jaw, 0, 1.3);
  const grin = clamp(pose.smile);
  const half = mix(8, 17, pose.mouthWidth) + 2.4 * grin;
  const corner = -pose.smile * 3.2 - grin + pose.wobble * 1.2;
  const [left, right] = [corner + pose.smirk * 1.2, corner - pose.smirk * 2.8];
  const upper = pose.smile * mix(2.2, 0.2, ramp(jaw, 0, 0.4)) - jaw * 4 * (1 - grin);
  const lower = upper + jaw * 12.5 + 2.2 * grin * ramp(jaw, 0, 0.3);
  const reach = half * mix(0.45, 0.75, ramp(jaw, 0, 0.5));
  // The control height that takes a curve between the corners through `y`.
  const through = (y: number) => (y - corner / 4) / 0.75;
  const back = (y: number, wide: number) =>
    `C${wide} ${through(y)} ${-wide} ${through(y)} ${-half} ${left}`;
  const topEdge = `M${-half} ${left}C${-reach} ${through(upper)} ${reach} ${through(upper)} ${half} ${right}`;
  const opening = `${topEdge}${back(lower, reach)}Z`;
  const full = lipFullness * (1 - 0.25 * grin);
  const bow = upper - 4 * full;
  const lips = `M${-half} ${left}Q${-half * 0.6} ${bow + 0.8} -3.4 ${bow}L0 ${bow + 1.1}L3.4 ${bow}
    Q${half * 0.6} ${bow + 0.8} ${half} ${right}${back(lower + 5.6 * full, reach + 2)}Z`;
  const fold = (side: Side, y: number) =>
    `M${side * mix(half - 0.6, 13, age)} ${mix(y - 2.6, -16, age)}Q${side * (half + 2)} ${mix(y - 1.6, -11, age)} ${side * (half + 2.6 + age)} ${y + 1}`;
  return svg`
    <g transform="translate(${pose.smirk * 2} 41)">
      <path d="${fold(-1, left)}${fold(1, right)}" stroke=${ink.skin.deep} stroke-width="1"
        opacity=${clamp(0.8 * grin + 0.3 * age)} />
      <path d="M-5 ${lower + 5.6 * full + 3}q5 2 10 0" stroke=${ink.skin.shade} stroke-width="2" opacity=".6" />
      <path d=${lips} fill=${lipColour} />
      <path d="M-4 ${lower + 2.6 * full}q3 1 6 .2" stroke="#fff" stroke-width="1.3" opacity=".25" />
      <clipPath id="mouth"><path d=${opening} /></clipPath>
      <g clip-path="url(#mouth)">
        <path d=${opening} fill="#571f2c" />
        <ellipse cy=${lower + 1} rx=${half * 0.6} ry=${jaw * 5} fill="#d9666f" />
        <path d=${topEdge} stroke="#fffaf5" stroke-width=${mix(4.5 + 4 * grin, 24, pose.teeth)} />
        <path d="M-20 ${(upper + lower) / 2 + 0.6}h40" stroke="#b9a5a0" stroke-width=".8" opacity=${pose.teeth} />
      </g>
      <path d=${opening} stroke=${ink.lips.line} stroke-width="1.1" />
    </g>`;
}

function glasses(pose: Pose) {
  const shown = ramp(pose.glasses, 0.4, 0.7);
  if (!shown) return nothing;
  const lens = "M5.5-2Q6-8 21-8T38-3Q38 16 22 16T5.5-2Z";
  return svg`
    <g stroke="#4a2c2a" stroke-width="1.9" fill="#ffffff14" opacity=${shown}>
      <path d=${lens} /><path d=${lens} transform="scale(-1 1)" />
      <path d="M-5.5-2Q0-6 5.5-2M37-4l8-1M-37-4l-8-1" fill="none" />
    </g>`;
}

/** `whiskers` lie over the mouth and under the nose. */
export const features = (pose: Pose, ink: Inks, own: Features, whiskers: unknown = nothing) => svg`
  <g transform=${slide(pose, 11)}>
    <g fill="url(#blush)" opacity=${clamp(0.2 + 0.5 * pose.blush)}>
      <ellipse cx="-27" cy="22" rx="16" ry="11" /><ellipse cx="27" cy="22" rx="16" ry="11" />
    </g>
    <g stroke=${ink.skin.deep} stroke-width=".9">
      <path d="M-3.5-17q1.6 4 .6 8M3.5-17q-1.6 4-.6 8" opacity=${ramp(Math.abs(pose.browSlant), 0.3, 1)} />
      <path d="M-19-29q19-4 38 0M-14-35q14-3 28 0" opacity=${own.age * clamp(0.4 + 0.5 * pose.brows)} />
    </g>
    ${eye(pose, ink, own, -1)}${eye(pose, ink, own, 1)}${brow(pose, own, -1)}${brow(pose, own, 1)}
    ${mouth(pose, ink, own)}${whiskers}
    <g transform="translate(0 -1) ${slide(pose, 3.5)}">${nose(ink, own)}</g>
    ${glasses(pose)}
  </g>`;
