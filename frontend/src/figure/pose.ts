import { mix } from "../maths";

/**
 * Elbow x and y, wrist x and y, the wrist's bend in degrees, and how far the fingers and the
 * forefinger are stretched. x runs outwards from her middle, so one arm serves either side.
 */
export type Arm = readonly [number, number, number, number, number, number, number];

export const HANGING: Arm = [66, 312, 76, 380, 0, 0.5, 0.5];
export const ON_HIP: Arm = [98, 292, 66, 328, 0, 0, 0];

/** Moving either arm puts down whatever she was holding. */
const EMPTY_HANDED = { mug: 0, cushion: 0 };

export const left = ([ex, ey, x, y, bend, fingers, point]: Arm) => ({
  ...EMPTY_HANDED,
  leftElbowX: ex,
  leftElbowY: ey,
  leftX: x,
  leftY: y,
  leftBend: bend,
  leftFingers: fingers,
  leftPoint: point,
});

export const right = ([ex, ey, x, y, bend, fingers, point]: Arm) => ({
  ...EMPTY_HANDED,
  rightElbowX: ex,
  rightElbowY: ey,
  rightX: x,
  rightY: y,
  rightBend: bend,
  rightFingers: fingers,
  rightPoint: point,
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
  /** The sprig of hair that carries her star: wilted to upright. */
  sprig: 0,
  /** Degrees. */
  sprigSway: 0,
  /** Anger bends the sprig into a zigzag. */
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
  adoring: 0,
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
  tongue: 0,
  puff: 0,
  blush: 0,
  flush: 0,
  /** How brightly her hair clip shows sound. */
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
