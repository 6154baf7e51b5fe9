/** Every move that `idle`, `gesture` and `hold` can name in the moods file. */

import {
  ACROSS,
  AT_CHIN,
  arms,
  HANGING,
  type Joint,
  left,
  ON_HEART,
  ON_HIP,
  type Pose,
  right,
} from "../figure/pose";

export interface Move {
  seconds: number;
  /** Where it takes the joints that it uses. The rest stay with her mood. */
  pose: Partial<Pose>;
  /** Joints that swing about that pose: how far, and how many times a second. */
  swing?: Partial<Record<Joint, readonly [number, number]>>;
}

// biome-ignore format: a table
export const MOVES = {
  bounce: {
    seconds: 3,
    pose: { ...arms([92, 334, 40, 346, 10, 0.8, 0.8, -1], ON_HIP), chin: 1, tilt: -9, lean: -3, shoulders: 0.7, jaw: 1.05, mouthWidth: 1.1, eyes: 0, squeeze: 1 },
    swing: { rise: [4, 3], shoulders: [0.4, 3], swing: [12, 3] },
  },
  clap: {
    seconds: 3,
    pose: { ...arms([82, 334, 24, 288, 32, 0.85, 0.85, -1]), tilt: 6 },
    swing: { leftX: [8, 2.5], rightX: [8, 2.5], rise: [1.5, 2.5] },
  },
  eye_roll: {
    seconds: 2.2,
    pose: { gazeY: -1.2, gazeX: 0, eyes: 0.6, chin: 0.5, tilt: 5 },
    swing: { gazeX: [1, 0.45] },
  },
  facepalm: {
    seconds: 3.5,
    pose: { ...left([92, 262, 48, 150, -6, 0.9, 0.9, -1]), tilt: -8, chin: -0.6, turn: -0.15, gazeX: 0.3 },
    swing: { turn: [0.08, 0.9] },
  },
  fume: {
    seconds: 2.2,
    pose: { ...arms([106, 328, 100, 266, -8, 0, 0, 1]), shoulders: 1, puff: 1, flush: 1 },
    swing: { lean: [0.7, 6], leftY: [4, 5], rightY: [4, 5] },
  },
  hand_on_heart: {
    seconds: 4,
    pose: { ...left(ON_HEART), ...right(HANGING), tilt: -8, shoulders: 0.4 },
    swing: { lean: [1.2, 0.4] },
  },
  look_around: {
    seconds: 4,
    pose: { turn: 0, gazeX: 0 },
    swing: { turn: [0.6, 0.25], gazeX: [1, 0.25] },
  },
  look_down: { seconds: 4, pose: { chin: -1, gazeY: 1, gazeX: -0.5, turn: -0.3 } },
  nod: { seconds: 1.8, pose: {}, swing: { chin: [0.7, 1.6], swing: [6, 1.6] } },
  ponder: {
    seconds: 4,
    pose: { ...arms(ACROSS, AT_CHIN), tilt: 8, lean: 2, gazeX: 0.7, gazeY: -0.6, browSkew: -0.5, mouthWidth: 0.15 },
    swing: { rightPoint: [0.15, 1.5] },
  },
  scratch_head: {
    seconds: 4,
    pose: { ...arms(HANGING, [136, 208, 84, 140, 6, 0.6, 0.6, 1]), tilt: -7, chin: -0.4, turn: -0.25, shoulders: 0.6 },
    swing: { rightY: [4, 2.5] },
  },
  shake_head: { seconds: 2, pose: { turn: 0 }, swing: { turn: [0.55, 1.5], swing: [10, 1.5] } },
  shrug: {
    seconds: 3.5,
    pose: { ...arms([84, 336, 102, 278, 18, 0.95, 0.95, -1]), shoulders: 1.3, tilt: -12, browSkew: 1.1, smirk: -0.8, smile: -0.35, jaw: 0, gazeX: -0.5, gazeY: -0.4 },
    swing: { shoulders: [0.25, 0.6] },
  },
  sigh: {
    seconds: 3,
    pose: { eyes: 0, jaw: 0.3, mouthWidth: 0.15, smile: 0, chin: -0.5 },
    swing: { shoulders: [0.9, 0.33], rise: [3, 0.33] },
  },
  startle: {
    seconds: 3,
    pose: { ...arms([96, 326, 98, 254, 12, 1, 1, 1]), rise: 9, shoulders: 1 },
    swing: { swing: [7, 3] },
  },
  stretch: {
    seconds: 4,
    pose: { ...arms([132, 176, 118, 98, -14, 0, 0, 1]), eyes: 0, eyeSmile: 1, rise: 7, shoulders: 1.2, chin: 0.7, tilt: 0 },
    swing: { lean: [4, 0.3] },
  },
  sulk: {
    seconds: 5,
    pose: { ...arms([80, 322, -34, 306, 8, 0.7, 0.7, -1], [80, 324, -30, 328, 10, 0, 0, -1]), turn: 1.15, chin: 0.8, tilt: 8, lean: 2, shoulders: 0.6, eyes: 0, eyeSlant: 1.1, brows: -0.6, browSlant: 1.1, puff: 0.3, mouthWidth: 0.3, smile: -0.7, smirk: 0, jaw: 0, browSkew: 0 },
  },
  sway: { seconds: 5, pose: {}, swing: { lean: [3, 0.4], tilt: [4, 0.4], swing: [10, 0.4] } },
  wave: {
    seconds: 2.6,
    pose: right([112, 312, 126, 232, 0, 1, 1, 1]),
    swing: { rightX: [10, 2], rightBend: [18, 2] },
  },
  wink: {
    seconds: 3,
    pose: { ...arms(ON_HIP, [104, 328, 122, 258, 6, 0.95, 0.95, 1]), wink: 1, jaw: 0.3, smile: 1, smirk: 0.6, tilt: 8, lean: 3, gazeX: 0 },
    swing: { rightBend: [14, 1.8] },
  },
  wipe_tear: {
    seconds: 4,
    pose: { ...arms([78, 290, 46, 178, 0, 0, 0.7, -1], HANGING), eyes: 0, tilt: -6 },
    swing: { leftX: [3, 1.3], shoulders: [0.25, 2] },
  },
  yawn: {
    seconds: 3.4,
    pose: { ...right([78, 296, 38, 192, -30, 0.85, 0.85, -1]), eyes: 0, eyeSmile: 0, jaw: 1.2, smile: 0, mouthWidth: 0.4, chin: 0.8, shoulders: 0.7, tilt: -5 },
  },
} satisfies Record<string, Move>;

export type MoveName = keyof typeof MOVES;

/** What any mood may do when the turn does not fall to its own list. */
export const COMMON_IDLE: MoveName[] = ["look_around", "sway", "nod"];

export const findMove = (name: string | null | undefined): Move | undefined =>
  name && Object.hasOwn(MOVES, name) ? MOVES[name as MoveName] : undefined;
