import { readFileSync } from "node:fs";
import { Director, type Frame } from "../src/motion/director";
import type { Scene } from "../src/motion/scene";

/** The default character. */
export const moodsFile = JSON.parse(
  readFileSync(new URL("../../custom_components/assist_moods/moods.json", import.meta.url), "utf8"),
);

export const scene = (changes: Partial<Scene> = {}): Scene => ({
  face: true,
  gestures: true,
  emotes: true,
  intensity: 1,
  activity: "idle",
  dials: { energy: 0.1, warmth: 0.5 },
  mood: { face: { happy: 0.6 }, idle: [], emote: null },
  ...changes,
});

export function direct(changes: Partial<Scene> = {}): Director {
  let seed = 7;
  return new Director(scene(changes), 0, () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  });
}

/** Draws frames as the stage does: only when the director asks for one. */
export function watch(director: Director, from: number, to: number, step = 1 / 30) {
  const frames: (Frame & { at: number })[] = [];
  for (let at = from; at < to; ) {
    const frame = director.frame(at);
    frames.push({ ...frame, at });
    at = Math.max(frame.wakeAt, at + step);
  }
  return frames;
}

/** The frames at which `test` becomes true. */
export const onsets = <T>(frames: T[], test: (frame: T) => unknown): T[] =>
  frames.filter((frame, index) => test(frame) && !(index && test(frames[index - 1] as T)));

export const gaps = (frames: { at: number }[]): number[] =>
  frames.slice(1).map((frame, index) => frame.at - (frames[index]?.at ?? 0));
