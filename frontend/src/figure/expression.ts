/** Turns the moods file's face values and her dials into a pose. No mood is known here by name. */

import { clamp, ramp } from "../maths";
import type { Dials, Face } from "../types";
import { ACROSS, AT_CHIN, arms, HANGING, NEUTRAL, ON_HEART, ON_HIP, type Pose } from "./pose";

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
    0.3 * relaxed * (1 - t.fond) -
    0.2 * sad -
    0.28 * furious;
  const heavy = 0.36 * t.peeved + 0.46 * weary + 0.1 * intent + 0.06 * teasing;
  return {
    ...NEUTRAL,
    rise: 5 * dials.energy - 7 * sad - 8 * weary + 4 * surprised,
    shoulders: 0.7 * furious + 0.5 * surprised - 0.8 * sad - 0.9 * weary + 0.5 * t.fond,
    tilt:
      5 * happy +
      10 * dozing * (1 - t.fond) +
      5 * t.fond -
      9 * teasing -
      4 * sad -
      6 * weary -
      4 * t.peeved,
    turn: 0.4 * teasing - 0.3 * t.peeved,
    chin: 0.3 * happy - 0.7 * sad - 0.45 * furious - 0.4 * weary - 0.3 * intent,
    vigour: clamp(1.5 * dials.energy + 0.4 * happy + surprised - 1.1 * sad, -1, 1),
    frazzle: ramp(angry, 0.3, 0.9),
    eyes: (open - heavy) * (1 - dozing) * (1 - t.gleeful),
    eyeSlant: 1.1 * furious + 0.3 * t.peeved + 0.15 * intent - 0.8 * sad,
    eyeSmile: Math.max(t.gleeful, 0.6 * happy * (1 - surprised) * (1 - dozing), 0.42 * t.fond),
    wink: ramp(teasing, 0.5, 1) * 0.12,
    iris: 1 - 0.2 * surprised * (1 - t.thrilled) * surprised - 0.12 * furious,
    gazeX: 0.85 * t.peeved - 0.75 * teasing - 0.8 * t.flustered,
    gazeY: 0.45 * sad * (1 - happy) + 0.3 * weary,
    sparkle: t.thrilled,
    welling: ramp(sad, 0.35, 0.55),
    tears: ramp(sad, 0.75, 1),
    bags: weary,
    snore: dozing * (1 - t.fond),
    glasses: intent,
    brows: surprised + 0.3 * happy - 0.7 * angry - 0.35 * intent - 0.3 * weary - 0.3 * dozing,
    browSlant:
      1.15 * angry + 0.25 * t.peeved + 0.2 * intent - 1.5 * sad - 0.25 * relaxed - 0.12 * t.fond,
    browSkew: 1.1 * teasing + 0.35 * t.peeved,
    smile:
      clamp(0.2 + 1.3 * happy + 1.1 * relaxed - 1.3 * sad * (1 - happy) - 1.1 * angry, -1, 1) *
      (1 - 0.9 * surprised * (1 - t.thrilled)) *
      (1 - 0.9 * dozing * (1 - t.fond)),
    jaw:
      Math.max(
        ramp(happy, 0.45, 1) * 0.6 + 0.25 * ramp(happy, 0.45, 0.6) * (1 - dozing) - 0.35 * sad,
        0.9 * surprised,
        0.55 * furious,
        0.16 * dozing * (1 - t.fond),
        0.22 * weary,
      ) *
        (1 - t.fond) +
      0.22 * t.fond * (1 - dozing),
    mouthWidth:
      0.4 +
      0.55 * happy +
      0.2 * relaxed * (1 - dozing) +
      0.55 * furious -
      0.15 * surprised -
      0.4 * dozing * (1 - t.fond) -
      0.15 * intent,
    smirk: 0.9 * teasing - 0.5 * t.peeved,
    teeth: furious,
    wobble: Math.max(t.flustered, ramp(sad, 0.8, 1)),
    blush: 0.5 * t.blush + 0.5 * t.flustered,
    flush: Math.max(furious, 0.3 * t.flustered),
  };
}

/** How she holds her arms. The trait that shows most wins, since half of two stances is neither. */
export function stance(face: Face, dials: Dials): Partial<Pose> {
  const t = traits(face, dials);
  const stances: [number, Partial<Pose>][] = [
    [0.4, arms(HANGING)],
    [t.relaxed, { ...arms([88, 338, 46, 322, -4, 0.55, 0.55, -1]), mug: 1 }],
    [t.happy, arms(HANGING, ON_HIP)],
    [t.sad, arms([72, 338, -18, 330, 14, 0.6, 0.6, -1], [78, 340, 72, 420, 0, 0.5, 0.5, -1])],
    [t.weary, arms([78, 342, 74, 424, 0, 0.5, 0.5, -1])],
    [t.peeved, arms(ON_HIP)],
    [t.furious, arms([104, 334, 96, 280, -8, 0, 0, 1])],
    [t.intent, arms(ACROSS, AT_CHIN)],
    [t.fond, arms(ON_HEART, HANGING)],
    [t.teasing, arms(ON_HIP, [90, 336, 104, 270, 14, 0.95, 0.95, 1])],
    [t.thrilled, arms([104, 326, 128, 252, 6, 1, 1, 1])],
    [t.dozing, arms(ACROSS, [70, 316, 42, 204, 24, 0.75, 0.75, -1])],
    [
      t.dozing * t.fond * 1.1,
      {
        ...arms([88, 330, 22, 308, 6, 0.8, 0.8, -1], [88, 340, 26, 338, 8, 0.8, 0.8, -1]),
        cushion: 1,
      },
    ],
  ];
  return stances.reduce((best, next) => (next[0] > best[0] ? next : best))[1];
}
