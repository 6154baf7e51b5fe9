import { man } from "./man";
import { orb } from "./orb";
import { robot } from "./robot";
import { woman } from "./woman";

export const LOOKS = { woman, man, robot, orb };

export type LookName = keyof typeof LOOKS;

export const LOOK_NAMES = Object.keys(LOOKS) as LookName[];

const BY_PRESET = new Map<unknown, LookName>([
  ["butler", "man"],
  ["grump", "robot"],
  ["ship", "orb"],
]);

/** Reads the card's `look` option, in any letter case. */
export const namedLook = (option: unknown): LookName | undefined =>
  LOOK_NAMES.find((name) => name === String(option).trim().toLowerCase());

/** The look that the card asks for, or else the one that suits her preset. */
export const lookFor = (option: unknown, preset: unknown): LookName =>
  namedLook(option) ?? BY_PRESET.get(preset) ?? "woman";
