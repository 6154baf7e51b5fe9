/** Turns the moods file's face values and her dials into a pose. No mood is known here by name. */

import { clamp, ramp } from "../maths";
import type { Dials, Face } from "../types";
import { arms, HANGING, NEUTRAL, ON_HIP, type Pose } from "./pose";

/** The face values, and what they add up to when read together. */
function traits(face: Face, { energy }: Dials) {
  const { happy = 0, relaxed = 0, sad = 0, angry = 0, surprised = 0, blush = 0, lids = 0 } = face;
  const roused = Math.max(angry, surprised, sad);
  const drowsy = ramp(energy, -0.05, -0.45) * (1 - ramp(roused, 0.25, 0.6));
  const teasing = ramp(lids, 0.1, 0.4) * ramp(happy, 0.1, 0.4);
  return {
    happy,
    relaxed,
    sad,
    angry,
    surprised,
    blush,
    teasing,
    dozing: drowsy * ramp(relaxed, 0.15, 0.7),
    weary: drowsy * (1 - ramp(relaxed + happy, 0.15, 0.6)),
    intent: ramp(energy, 0.2, 0.5) * (1 - ramp(Math.max(happy, roused, relaxed), 0.2, 0.45)),
    fond: ramp(blush, 0.3, 0.6) * ramp(happy, 0.1, 0.4) * (1 - ramp(sad, 0, 0.25)) * (1 - teasing),
    thrilled: ramp(happy, 0.4, 0.8) * ramp(surprised, 0.1, 0.4),
    gleeful: ramp(happy + relaxed * 0.5, 0.72, 0.85) * (1 - ramp(roused, 0.1, 0.3)),
    peeved: ramp(angry, 0.2, 0.4) * (1 - ramp(angry, 0.6, 0.9)),
    furious: ramp(angry, 0.6, 0.95),
    flustered: ramp(blush, 0.7, 1),
  };
}

export function expression(face: Face, dials: Dials): Pose {
  const t = traits(face, dials);
  const { happy, relaxed, sad, angry, surprised, dozing, weary, intent, teasing, furious } = t;
  const open =
    0.92 +
    0.3 * surprised * (1 - 0.7 * t.thrilled) -
    0.55 * relaxed * (1 - t.fond) -
    0.1 * sad -
    0.28 * furious;
  const heavy = 0.5 * t.peeved + 0.56 * weary + 0.14 * intent + 0.2 * teasing;
  return {
    ...NEUTRAL,
    rise: 5 * dials.energy - 7 * sad - 8 * weary + 4 * surprised,
    shoulders: 0.7 * furious + 0.5 * surprised - 0.8 * sad - 0.9 * weary + 0.5 * t.fond,
    tilt:
      7 * happy +
      10 * dozing * (1 - t.fond) +
      5 * t.fond -
      14 * teasing -
      4 * sad -
      9 * weary -
      4 * t.peeved,
    turn: 0.4 * teasing - 0.3 * t.peeved,
    chin: 0.3 * happy - 0.7 * sad - 0.45 * furious - 0.4 * weary - 0.3 * intent,
    sprig: clamp(1.5 * dials.energy + 0.4 * happy + surprised - 1.1 * sad, -1, 1),
    frazzle: ramp(angry, 0.3, 0.9),
    eyes: (open - heavy) * (1 - dozing) * (1 - t.gleeful),
    eyeSlant: 1.1 * furious + 0.3 * t.peeved + 0.15 * intent - 0.8 * sad,
    eyeSmile: Math.max(t.gleeful, 0.4 * happy * (1 - surprised) * (1 - dozing)),
    wink: ramp(teasing, 0.5, 1) * 0.12,
    iris:
      1 -
      0.42 * surprised * (1 - t.thrilled) * surprised -
      0.3 * furious +
      0.12 * (t.fond + t.thrilled),
    gazeX: 0.85 * t.peeved - 0.75 * teasing - 0.8 * t.flustered,
    gazeY: 0.45 * sad * (1 - happy) + 0.3 * weary,
    sparkle: t.thrilled,
    adoring: t.fond,
    welling: ramp(sad, 0.35, 0.55),
    tears: ramp(sad, 0.75, 1),
    bags: weary,
    snore: dozing * (1 - t.fond),
    glasses: intent,
    brows: surprised + 0.3 * happy - 0.7 * angry - 0.35 * intent - 0.3 * weary - 0.3 * dozing,
    browSlant: 1.15 * angry + 0.2 * intent - 1.2 * sad - 0.25 * relaxed - 0.3 * t.fond,
    browSkew: 1.1 * teasing + 0.35 * t.peeved,
    smile:
      clamp(0.2 + 1.3 * happy + 0.5 * relaxed - 1.3 * sad * (1 - happy) - 1.1 * angry, -1, 1) *
      (1 - 0.9 * surprised * (1 - t.thrilled)) *
      (1 - 0.8 * dozing * (1 - t.fond)),
    jaw:
      Math.max(
        ramp(happy, 0.45, 1) * 0.6 + 0.4 * ramp(happy, 0.45, 0.6) * (1 - dozing) - 0.35 * sad,
        0.9 * surprised,
        0.55 * furious,
        0.3 * dozing * (1 - t.fond),
        0.22 * weary,
      ) *
      (1 - t.fond),
    mouthWidth:
      0.4 +
      0.55 * happy +
      0.55 * furious -
      0.15 * surprised -
      0.4 * dozing * (1 - t.fond) -
      0.15 * intent,
    smirk: 0.9 * teasing - 0.5 * t.peeved,
    teeth: furious,
    wobble: Math.max(t.flustered, ramp(sad, 0.8, 1)),
    blush: t.blush + 0.25 * teasing,
    flush: Math.max(furious, 0.3 * t.flustered),
  };
}

/** How she holds her arms. The trait that shows most wins, since half of two stances is neither. */
export function stance(face: Face, dials: Dials): Partial<Pose> {
  const t = traits(face, dials);
  const stances: [number, Partial<Pose>][] = [
    [0.4, arms(HANGING)],
    [t.relaxed, { ...arms([80, 316, 48, 312, -16, 0.3, 0.3]), mug: 1 }],
    [t.happy, arms([70, 300, 19, 328, 0, 0.7, 0.7], [70, 300, 21, 330, 0, 0.6, 0.6])],
    [t.sad, arms([62, 318, 24, 300, 20, 0, 0.9])],
    [t.weary, arms([62, 322, 60, 384, 0, 0.5, 0.5])],
    [t.peeved, arms(ON_HIP)],
    [t.furious, arms([96, 304, 88, 258, -14, 0, 0])],
    [t.intent, arms([70, 316, 0, 328, 0, 0.2, 0.2], [90, 290, 86, 222, -16, 0, 1])],
    [t.fond, arms([66, 312, 22, 266, 24, 0.6, 0.6])],
    [t.teasing, arms(ON_HIP, [78, 300, 70, 232, -18, 0, 1])],
    [t.thrilled, arms([92, 284, 122, 228, 4, 1, 1])],
    [t.dozing, arms([62, 316, 4, 330, 0, 0.3, 0.3], [72, 306, 62, 238, 10, 0.25, 0.25])],
    [
      t.dozing * t.fond * 1.1,
      { ...arms([74, 312, 26, 304, -4, 0.7, 0.7], [76, 310, 30, 322, 8, 0.7, 0.7]), cushion: 1 },
    ],
  ];
  return stances.reduce((best, next) => (next[0] > best[0] ? next : best))[1];
}
