import { mix } from "../maths";

/**
 * Elbow x and y, wrist x and y, the wrist's bend in degrees, how far the fingers and the forefinger
 * are stretched, and whether the palm (1) or the back of the hand (-1) shows. x runs outwards from
 * her middle, so one arm serves either side.
 */
export type Arm = readonly [number, number, number, number, number, number, number, number];

export const HANGING: Arm = [83, 338, 86, 420, 0, 0.5, 0.5, -1];
export const ON_HIP: Arm = [122, 316, 78, 372, 0, 0, 0, -1];
export const ACROSS: Arm = [80, 334, 4, 338, 4, 0.6, 0.6, -1];
export const ON_HEART: Arm = [80, 336, 22, 298, 6, 0.86, 0.86, -1];
export const AT_CHIN: Arm = [62, 326, 28, 230, 0, 0, 0.85, -1];

/** Moving either arm puts down whatever she was holding. */
const EMPTY_HANDED = { mug: 0, cushion: 0 };

export const left = ([ex, ey, x, y, bend, fingers, point, palm]: Arm) => ({
  ...EMPTY_HANDED,
  leftElbowX: ex,
  leftElbowY: ey,
  leftX: x,
  leftY: y,
  leftBend: bend,
  leftFingers: fingers,
  leftPoint: point,
  leftPalm: palm,
});

export const right = ([ex, ey, x, y, bend, fingers, point, palm]: Arm) => ({
  ...EMPTY_HANDED,
  rightElbowX: ex,
  rightElbowY: ey,
  rightX: x,
  rightY: y,
  rightBend: bend,
  rightFingers: fingers,
  rightPoint: point,
  rightPalm: palm,
});

/** Left and right are the viewer's. */
export const arms = (leftArm: Arm, rightArm = leftArm) => ({
  ...left(leftArm),
  ...right(rightArm),
});

/** Everything that the drawing can vary. Values run from 0 or -1 to 1 unless they say otherwise. */
export const NEUTRAL = {
  ...arms(HANGING),
  /** Degrees. */
  lean: 0,
  /** Drawing units. */
  rise: 0,
  shoulders: 0,
  /** Degrees. */
  tilt: 0,
  turn: 0,
  chin: 0,
  /** From drained to lively. It lights a brooch, lifts an antenna or swells a glow. */
  vigour: 0,
  /** Degrees that loose things, such as hair or an antenna, swing. */
  swing: 0,
  /** Anger makes stray hairs, a bent antenna or a jagged edge. */
  frazzle: 0,
  eyes: 0.9,
  /** Positive lowers the lids towards the nose, as in anger. */
  eyeSlant: 0,
  eyeSmile: 0,
  wink: 0,
  iris: 1,
  gazeX: 0,
  gazeY: 0,
  sparkle: 0,
  welling: 0,
  tears: 0,
  bags: 0,
  snore: 0,
  glasses: 0,
  /** Screws shut eyes up tight. */
  squeeze: 0,
  brows: 0,
  browSlant: 0,
  browSkew: 0,
  smile: 0.2,
  jaw: 0,
  mouthWidth: 0.4,
  smirk: 0,
  teeth: 0,
  wobble: 0,
  puff: 0,
  blush: 0,
  flush: 0,
  /** She is listening or speaking. */
  sound: 0,
};

export type Pose = typeof NEUTRAL;
export type Joint = keyof Pose;

export const JOINTS = Object.keys(NEUTRAL) as Joint[];

/** Moves the joints that `to` names a share of the way there. */
export function towards(from: Pose, to: Partial<Pose>, share: number): Pose {
  const pose = { ...from };
  for (const joint of Object.keys(to) as Joint[]) {
    pose[joint] = mix(from[joint], to[joint] ?? from[joint], share);
  }
  return pose;
}
