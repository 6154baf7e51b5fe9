/** Her sweater, arms and hands. */

import { svg } from "lit";
import { mix } from "../maths";
import type { Inks } from "./colours";
import type { Pose } from "./pose";
import { FIVE_POINTS } from "./shapes";

type Side = "left" | "right";
type Point = readonly [number, number];

const SIDES: Side[] = ["left", "right"];
const LINE = 2.4;
/** Half a sleeve's width at the shoulder, the elbow and the cuff. */
const [SHOULDER, ELBOW, CUFF] = [17, 18.5, 11];

const shoulderY = (pose: Pose) => 249 - pose.shoulders * 7;

/** Puts the origin at `from`, with `to` straight above it. */
function bone(side: Side, [x, y]: Point, [toX, toY]: Point) {
  const degrees = (Math.atan2(toX - x, y - toY) * 180) / Math.PI;
  return {
    place: `scale(${side === "left" ? -1 : 1} 1) translate(${x} ${y}) rotate(${degrees})`,
    length: Math.hypot(toX - x, toY - y),
  };
}

function upperArm(pose: Pose, side: Side) {
  const elbow: Point = [pose[`${side}ElbowX`], pose[`${side}ElbowY`]];
  const { place, length } = bone(side, [41, shoulderY(pose)], elbow);
  const edge = (way: number) => `${way * (ELBOW + 3)} ${-length * 0.6}`;
  return {
    place,
    shape: `M${-SHOULDER} 0A1 1 0 0 0 ${SHOULDER} 0Q${edge(1)} ${ELBOW} ${-length}
      A1 1 0 0 0 ${-ELBOW} ${-length}Q${edge(-1)} ${-SHOULDER} 0Z`,
  };
}

/** The sleeve is full, and gathers into its cuff. */
function lowerArm(pose: Pose, side: Side) {
  const elbow: Point = [pose[`${side}ElbowX`], pose[`${side}ElbowY`]];
  const { place, length } = bone(side, elbow, [pose[`${side}X`], pose[`${side}Y`]]);
  const end = 4 - length;
  const sides = `C${ELBOW + 1} ${end * 0.5} ${ELBOW + 3} ${end + 2} ${CUFF} ${end}H${-CUFF}
    C${-ELBOW - 3} ${end + 2} ${-ELBOW - 1} ${end * 0.5} ${-ELBOW} -6`;
  return {
    place,
    end,
    shape: `M${-ELBOW} 0A1 1 0 0 0 ${ELBOW} 0V-6${sides}Z`,
    edges: `M${ELBOW} -6${sides}`,
  };
}

/** A hand that points up from a wrist at the origin, with its thumb towards her middle. */
function hand(pose: Pose, ink: Inks, side: Side) {
  const open = pose[`${side}Fingers`];
  const finger = (x: number, length: number, stretch: number) =>
    `M${x} -16l${x * 0.5 * open ** 4} ${-mix(5, length, stretch)}`;
  const digits = [
    finger(8.2, 12, open),
    finger(2.8, 16.5, open),
    finger(-2.8, 18, open),
    finger(-8.2, 17.5, pose[`${side}Point`]),
  ];
  const thumb = `M-6-8l${mix(-4, -11, open ** 2)} ${mix(-5, -8, open)}`;
  const palm = "M-6 2C-10-3-11.2-10-11.2-17H11.2C11.2-10 10-3 6 2Z";
  return svg`
    <g transform="rotate(${pose[`${side}Bend`]})">
      <path d="${digits.join("")}${thumb}" stroke=${ink.skinLine} stroke-width="10" />
      <path d=${palm} stroke=${ink.skinLine} stroke-width="4" />
      ${digits.map(
        (digit) => svg`
          <path d=${digit} stroke=${ink.skinCrease} stroke-width="8" />
          <path d=${digit} stroke=${ink.skin} stroke-width="6" />`,
      )}
      <path d=${thumb} stroke=${ink.skin} stroke-width="6.4" />
      <path d=${palm} fill=${ink.skin} />
      <path d="M-8.5-17H8.5" stroke=${ink.skin} stroke-width="5" />
    </g>`;
}

/** Drawn last, since a hand may come in front of her face. */
export function forearm(pose: Pose, ink: Inks, side: Side) {
  const { place, shape, edges, end } = lowerArm(pose, side);
  return svg`
    <g transform=${place}>
      <path d=${edges} stroke=${ink.sweaterLine} stroke-width=${2 * LINE} />
      <path d=${shape} fill=${ink.sweater} />
      <g transform="translate(0 ${end})">
        <path d="M-6 2l-2 9M5 2l2 7" stroke=${ink.sweaterShade} stroke-width="2.2" />
        <g transform="translate(0 -7)">${hand(pose, ink, side)}</g>
        <rect x="-13.5" y="-10" width="27" height="11" rx="4.5" fill=${ink.sweaterLight}
          stroke=${ink.sweaterLine} stroke-width="2.2" />
      </g>
    </g>`;
}

export function torso(pose: Pose, ink: Inks) {
  const y = shoulderY(pose);
  const trunk = `M-22 220Q-34 ${y - 22}-46 ${y - 15}C-54 270-50 320-64 400H64C50 320 54 270 46 ${y - 15}
    Q34 ${y - 22} 22 220Z`;
  const sleeves = SIDES.flatMap((side) => [upperArm(pose, side), lowerArm(pose, side)]);
  const each = sleeves.map(({ place, shape }) => svg`<path transform=${place} d=${shape} />`);
  // Covers the outlines where the sleeves are sewn on.
  const inside = `M-22 220Q-34 ${y - 22}-46 ${y - 15}L-46 ${y + 25}H46L46 ${y - 15}Q34 ${y - 22} 22 220Z`;
  return svg`
    <clipPath id="trunk"><path d=${trunk} /></clipPath>
    <path d=${trunk} stroke=${ink.sweaterLine} stroke-width=${2 * LINE} />
    <path d=${trunk} fill=${ink.sweater} />
    <g clip-path="url(#trunk)">
      <path d="M-60 281Q0 295 60 281v25Q0 320-60 306z" fill=${ink.sweaterLight} />
      ${[-44, -22, 0, 22, 44].map(
        (x) => svg`<path d=${FIVE_POINTS} fill=${ink.hair}
          transform="translate(${x} ${301 - (x * x) / 520}) scale(.55)" />`,
      )}
      <g fill=${ink.sweaterShade} opacity=".75" transform="translate(0 9) scale(.94 1)">${each}</g>
    </g>
    <g stroke=${ink.sweaterLine} stroke-width=${2 * LINE}>${each}</g>
    <g fill=${ink.sweater}>${each}<path d=${inside} /></g>
    <path d="M-33 230Q0 266 33 230Z" fill=${ink.sweaterShade} opacity=".75" />
    <path d="M-24 204H24Q34 218 30 231Q0 248-30 231Q-34 218-24 204Z" fill=${ink.sweaterLight}
      stroke=${ink.sweaterLine} stroke-width="2.3" />
    <path d="M-20 222v9M-10 225v9M0 226v9M10 225v9M20 222v9" stroke=${ink.sweater} stroke-width="2" />`;
}
