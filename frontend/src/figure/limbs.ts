/** Where the arms are, for any look that has some. */

import type { Pose } from "./pose";

export type Side = "left" | "right";
type Point = readonly [number, number];

/** In the order of drawing, so the left hand lies over the right. */
export const SIDES: Side[] = ["right", "left"];

export const shoulderY = (pose: Pose) => 244 - pose.shoulders * 6;

/** Puts the origin at `from`, with `to` straight above it and her middle to the left. */
function bone(side: Side, [x, y]: Point, [toX, toY]: Point) {
  const degrees = (Math.atan2(toX - x, y - toY) * 180) / Math.PI;
  return {
    place: `scale(${side === "left" ? -1 : 1} 1) translate(${x} ${y}) rotate(${degrees})`,
    length: Math.hypot(toX - x, toY - y),
  };
}

/** `shoulder` is how far the shoulder is from her middle. */
export function arm(pose: Pose, side: Side, shoulder: number) {
  const elbow: Point = [pose[`${side}ElbowX`], pose[`${side}ElbowY`]];
  const lower = bone(side, elbow, [pose[`${side}X`], pose[`${side}Y`]]);
  const palm = pose[`${side}Palm`];
  // A hand that turns over narrows, but never to nothing.
  const width = (palm < 0 ? -1 : 1) * Math.max(0.6, Math.abs(palm));
  return {
    upper: bone(side, [shoulder, shoulderY(pose)], elbow),
    lower,
    /** Within the lower arm. The fingers point up, and the thumb is on the left. */
    wrist: `translate(0 ${-lower.length}) rotate(${pose[`${side}Bend`]}) scale(${width} 1)`,
    fingers: pose[`${side}Fingers`],
    forefinger: pose[`${side}Point`],
  };
}
