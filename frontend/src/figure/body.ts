/** Her sweater, arms and hands. */

import { svg } from "lit";
import { mix } from "../maths";
import type { Inks } from "./colours";
import type { Pose } from "./pose";

type Side = "left" | "right";

const SLEEVE = 31;
const OUTLINE = 4.8;

const mirror = (side: Side) => `scale(${side === "left" ? -1 : 1} 1)`;
const shoulderY = (pose: Pose) => 250 - pose.shoulders * 7;

function joints(pose: Pose, side: Side) {
  const [ex, ey] = [pose[`${side}ElbowX`], pose[`${side}ElbowY`]];
  const [x, y] = [pose[`${side}X`], pose[`${side}Y`]];
  return {
    elbow: `${ex} ${ey}`,
    wrist: `${x} ${y}`,
    upper: (share: number) => `${mix(46, ex, share)} ${mix(shoulderY(pose), ey, share)}`,
    fore: (share: number) => `${mix(ex, x, share)} ${mix(ey, y, share)}`,
    degrees: (Math.atan2(x - ex, ey - y) * 180) / Math.PI,
  };
}

/** A hand that points up from a wrist at the origin, with its thumb towards her middle. */
function hand(pose: Pose, ink: Inks, side: Side) {
  const open = pose[`${side}Fingers`];
  const finger = (x: number, length: number, stretch: number) =>
    `M${x} -17l${x * 0.42 * stretch * open} ${-mix(6, length, stretch)}`;
  const fingers = [
    finger(9, 13, open),
    finger(3, 17.5, open),
    finger(-3, 19, open),
    finger(-9, 19, pose[`${side}Point`]),
    `M-8-9l${mix(-3, -11, open)} ${mix(-6, -7, open)}`,
  ].join("");
  const palm = "M-6 2C-12-4-12-12-11-19H11C12-12 12-4 6 2Z";
  return svg`
    <g transform="rotate(${pose[`${side}Bend`]})">
      <path d=${fingers} stroke=${ink.skinLine} stroke-width="11" />
      <path d=${palm} stroke=${ink.skinLine} stroke-width="6" />
      <path d=${fingers} stroke=${ink.skin} stroke-width="7" />
      <path d=${palm} fill=${ink.skin} stroke=${ink.skin} stroke-width="2" />
      <path d="M-6-20v-6M0-20v-6M6-20v-6" stroke=${ink.skinLine} stroke-width="1.3" opacity=".7" />
    </g>`;
}

/** Cut square at its start, so that it runs into the part behind without a seam. */
const sleeve = (path: string, ink: Inks) => svg`
  <g stroke-linecap="butt">
    <path d=${path} stroke=${ink.sweaterLine} stroke-width=${SLEEVE + OUTLINE} />
    <path d=${path} stroke=${ink.sweater} stroke-width=${SLEEVE} />
  </g>`;

export function forearm(pose: Pose, ink: Inks, side: Side) {
  const { elbow, wrist, fore, degrees } = joints(pose, side);
  return svg`
    <g transform=${mirror(side)}>
      ${sleeve(`M${fore(0.15)}L${wrist}`, ink)}
      <path d="M${elbow}L${fore(0.3)}" stroke=${ink.sweater} stroke-width=${SLEEVE} />
      <g transform="translate(${wrist}) rotate(${degrees})">
        <g transform="translate(0 -4)">${hand(pose, ink, side)}</g>
        <rect x="-17.5" y="-6" width="35" height="13" rx="6" fill=${ink.sweaterLight}
          stroke=${ink.sweaterLine} stroke-width="2.3" />
      </g>
    </g>`;
}

export function torso(pose: Pose, ink: Inks) {
  const y = shoulderY(pose);
  const trunk = `M-24 220Q-42 ${y - 22}-52 ${y - 14}L-54 290Q-55 340-62 400H62Q55 340 54 290L52 ${y - 14}
    Q42 ${y - 22} 24 220Z`;
  const sides: Side[] = ["left", "right"];
  const shoulders = (colour: string, width: number) =>
    sides.map((side) => {
      const { upper } = joints(pose, side);
      return svg`<path transform=${mirror(side)} d="M${upper(0)}L${upper(1)}" stroke=${colour}
        stroke-width=${width} />`;
    });
  return svg`
    ${shoulders(ink.sweaterLine, SLEEVE + OUTLINE)}
    <path d=${trunk} stroke=${ink.sweaterLine} stroke-width=${OUTLINE} />
    <path d=${trunk} fill=${ink.sweater} />
    <path d="M-53 284Q0 296 53 284v22Q0 318-53 306z" fill=${ink.sweaterLight} />
    <path d="M-50 292l10 9 10-6 10 9 10-7 10 8 10-8 10 7 10-9 10 6 10-9" stroke=${ink.hair}
      stroke-width="3" />
    ${shoulders(ink.sweater, SLEEVE)}
    ${sides.map((side) => {
      const { upper, elbow, fore } = joints(pose, side);
      return svg`<g transform=${mirror(side)}>
        ${sleeve(`M${upper(0.3)}L${elbow}L${fore(0.3)}`, ink)}
        <path d="M${upper(0.2)}L${upper(0.4)}" stroke=${ink.sweater} stroke-width=${SLEEVE} />
      </g>`;
    })}
    <path d="M-30 232Q0 258 30 232Z" fill=${ink.sweaterShade} />
    <path d="M-24 204H24Q34 218 31 231Q0 248-31 231Q-34 218-24 204Z" fill=${ink.sweaterLight}
      stroke=${ink.sweaterLine} stroke-width="2.3" />
    <path d="M-20 222v9M-10 225v9M0 226v9M10 225v9M20 222v9" stroke=${ink.sweater} stroke-width="2" />`;
}
