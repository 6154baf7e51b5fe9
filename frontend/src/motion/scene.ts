/** The pose that she is heading for, given all that holds at one moment. */

import { expression, stance } from "../figure/expression";
import { ACROSS, AT_CHIN, arms, NEUTRAL, type Pose, right, towards } from "../figure/pose";
import { clamp } from "../maths";
import type { Activity, Dials, Face, Settings, Sulk } from "../types";
import { findMove, type Move } from "./moves";

export interface Scene extends Pick<Settings, "face" | "gestures" | "emotes" | "intensity"> {
  mood: { face: Face; idle: string[]; emote: string | null };
  dials: Dials;
  sulk?: Sulk;
  activity: Activity;
}

export interface Passing {
  /** A feeling's face. */
  face?: Face;
  move?: Move;
  glancing?: boolean;
}

/** Below this intensity she keeps her arms down and makes no gestures. */
const GESTURES_FROM = 0.25;
/** A feeling is of the moment, so the hour's tiredness must not close her eyes on a surprise. */
const EVEN: Dials = { energy: 0.1, warmth: 0.1 };
const HAND_TO_EAR = right([116, 272, 78, 172, 8, 0.8, 0.8, 1]);

export const gesturing = (scene: Scene): boolean =>
  scene.gestures && scene.intensity >= GESTURES_FROM;

/** Past 1 a face can stretch only a little further before it breaks. */
const strength = (intensity: number) => Math.min(intensity, 1 + (intensity - 1) * 0.2);

function attend(pose: Pose, scene: Scene): Pose {
  const awake = {
    eyes: Math.max(pose.eyes, 0.7),
    eyeSmile: Math.min(pose.eyeSmile, 0.4),
    snore: 0,
  };
  switch (scene.activity) {
    case "listening":
      return {
        ...pose,
        ...awake,
        ...(gesturing(scene) && { ...HAND_TO_EAR, tilt: 8, lean: 2.5, turn: -0.2 }),
        eyes: Math.max(pose.eyes, 1),
        brows: pose.brows + 0.6,
        gazeX: 0,
        gazeY: 0,
        jaw: 0,
        vigour: 1,
        sound: 1,
      };
    case "processing":
      return {
        ...pose,
        ...awake,
        ...(gesturing(scene) && { ...arms(ACROSS, AT_CHIN), tilt: -5 }),
        gazeX: -0.7,
        gazeY: -0.8,
        jaw: 0,
        browSkew: 0.5,
      };
    case "responding":
      return { ...pose, ...awake, gazeX: 0, gazeY: 0, jaw: 0.45, teeth: 0, wobble: 0, sound: 1 };
    default:
      return pose;
  }
}

export function target(scene: Scene, passing: Passing): Pose {
  const face = scene.sulk?.face ?? passing.face ?? scene.mood.face;
  const momentary = face !== scene.mood.face;
  const dials = momentary ? EVEN : scene.dials;
  const shown = scene.face ? strength(scene.intensity) : 0;
  let pose = towards(NEUTRAL, expression(face, dials), shown);
  if (momentary || passing.glancing) pose.eyes *= 1 - clamp((face.lids ?? 0) * shown, 0, 0.7);

  if (gesturing(scene)) {
    const move = scene.sulk ? findMove(scene.sulk.hold) : passing.move;
    const usual = stance(face, dials);
    // When one hand is needed, she puts down what she held and lowers the other.
    const needsHand = scene.activity === "listening" || move?.pose.mug === 0;
    const armsDown = scene.sulk || (needsHand && (usual.mug || usual.cushion));
    pose = { ...pose, ...(armsDown ? {} : usual), ...move?.pose };
  }
  if (scene.sulk) {
    // She still answers in other rooms, but does not look round for it.
    return scene.activity === "responding" ? { ...pose, jaw: 0.3, sound: 1 } : pose;
  }
  if (passing.face && scene.activity !== "listening") {
    return { ...pose, sound: Number(scene.activity === "responding") };
  }
  return attend(pose, scene);
}
