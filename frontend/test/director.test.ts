import assert from "node:assert/strict";
import { test } from "node:test";
import { NEUTRAL } from "../src/figure/pose";
import { MOVES } from "../src/motion/moves";
import { direct, gaps, moodsFile, onsets, scene, watch } from "./scenes";

const HOUR = 3600;
const LOVING = { face: {}, idle: [], emote: "hearts" };

function assertWithin(values: number[], low: number, high: number): void {
  assert.ok(values.length > 5);
  for (const value of values) assert.ok(value > low - 0.2 && value < high + 0.2, String(value));
}

test("idle moves come every 20 to 40 seconds, half of them from the mood", () => {
  const director = direct({ mood: { face: {}, idle: ["yawn"], emote: null } });
  const moves = onsets(watch(director, 0, 5 * HOUR, 0.5), (frame) => frame.move);
  assertWithin(gaps(moves), 20, 40.5);
  const share = moves.filter((frame) => frame.move === MOVES.yawn).length / moves.length;
  assert.ok(Math.abs(share - 0.5) < 0.1, String(share));
});

test("a mood's lowered lids are a glance every 8 to 20 seconds", () => {
  const director = direct({
    gestures: false,
    mood: { face: { lids: 0.45 }, idle: [], emote: null },
  });
  // A blink shuts her eyes too, but she never rests in one.
  const resting = watch(director, 0, 200).filter((frame) => frame.wakeAt > frame.at);
  assertWithin(gaps(onsets(resting, (frame) => frame.pose.eyes < 0.7)), 8, 20);
});

test("a feeling holds its lids and plays its gesture, then passes after six seconds", () => {
  const director = direct();
  director.still = true;
  const before = director.frame(0).pose;
  director.feel({ face: { lids: 0.5 }, gesture: "wave", emote: null }, 1);
  assert.equal(director.frame(1).move, MOVES.wave);
  assert.ok(director.frame(6.9).pose.eyes < 0.5);
  assert.deepEqual(director.frame(7).pose, before);
});

test("she blinks throughout a feeling", () => {
  const director = direct();
  director.feel({ face: { surprised: 1 }, gesture: null, emote: null }, 0);
  assert.ok(watch(director, 0, 6).some((frame) => frame.pose.eyes < 0.2));
});

test("a new mood blends in", () => {
  const director = direct();
  director.frame(0);
  director.setScene(scene({ mood: { face: { sad: 1 }, idle: [], emote: null } }));
  const smiles = watch(director, 1, 3).map((frame) => frame.pose.smile);
  assert.ok((smiles[0] ?? 0) > 0);
  assert.equal(smiles.at(-1), -1);
});

test("a mood's emotes are 3 to 6 minutes apart", () => {
  assertWithin(gaps(onsets(watch(direct({ mood: LOVING }), 0, HOUR, 1), (f) => f.emote)), 180, 360);
});

test("there are never two emotes within 30 seconds", () => {
  const director = direct();
  director.emote("hearts", 0);
  director.emote("sweat", 29);
  assert.equal(director.frame(29).emote, undefined);
  director.emote("question", 30);
  assert.equal(director.frame(30).emote?.name, "question");
});

test("the sulk holds its pose, shows only its own emote, and ends with her turning back", () => {
  const director = direct({ mood: LOVING });
  director.frame(0);
  director.setScene(scene({ mood: LOVING, sulk: moodsFile.walk_away }));
  director.feel(moodsFile.feelings.laughing, 1);
  const frames = watch(director, 1, 100);
  director.emote("sweat", 100);
  frames.push(...watch(director, 100, 600, 1));
  const emotes = onsets(frames, (frame) => frame.emote);
  assert.deepEqual(new Set(emotes.map((frame) => frame.emote?.name)), new Set(["anger"]));
  assert.equal(Math.round(emotes[0]?.at ?? 0), 30);
  assert.ok(frames.every(({ at, pose }) => at < 3 || pose.turn === MOVES.sulk.pose.turn));
  director.setScene(scene());
  assert.equal(watch(director, 600, 603).at(-1)?.pose.turn, 0);
});

test("each switch takes away its own part", () => {
  const mad = { mood: moodsFile.states.mad };
  const frames = (changes: object) => watch(direct({ ...mad, ...changes }), 0, 100);
  assert.ok(frames({}).some((frame) => frame.emote && frame.pose.flush && frame.pose.leftY < 300));
  assert.ok(frames({ emotes: false }).every((frame) => !frame.emote));
  assert.ok(frames({ gestures: false }).every((f) => !f.move && f.pose.leftY === NEUTRAL.leftY));
  assert.equal(frames({ face: false })[0]?.pose.flush, 0);
});

test("intensity scales the face, and at 0 leaves nothing", () => {
  const frame = (intensity: number) => direct({ mood: moodsFile.states.mad, intensity }).frame(0);
  assert.deepEqual([frame(0).pose, frame(0).emote], [NEUTRAL, undefined]);
  assert.equal(frame(0.5).pose.flush, 0.5);
  assert.ok(frame(2).pose.browSlant > frame(1).pose.browSlant);
});

test("she wakes to listen, and her mouth moves only while she speaks", () => {
  const sleepy = { mood: moodsFile.states.sleepy, dials: { energy: -0.6, warmth: 0.5 } };
  const jaws = (activity: "idle" | "responding") =>
    new Set(watch(direct({ ...sleepy, activity }), 0, 5).map((frame) => frame.pose.jaw)).size;
  assert.equal(direct(sleepy).frame(0).pose.eyes, 0);
  assert.equal(direct({ ...sleepy, activity: "listening" }).frame(0).pose.eyes, 1);
  assert.equal(jaws("idle"), 1);
  assert.ok(jaws("responding") > 50);
});

test("with reduced motion the picture never changes by itself", () => {
  const director = direct({ activity: "responding" });
  director.still = true;
  assert.equal(watch(director, 0, HOUR).length, 1);
});

test("at rest she is redrawn for under a third of the time", () => {
  assert.ok(watch(direct(), 0, 300).length < (300 * 30) / 3);
});

test("her mouth follows a sound that can be measured", () => {
  const director = direct({ activity: "responding" });
  const jaw = (from: number, loudness: number) =>
    [0, 1, 2, 3].map((frame) => director.frame(from + frame / 30, loudness).pose.jaw).at(-1) ?? NaN;
  assert.ok(jaw(0, 0) === 0 && jaw(1, 1) > 0.8 && jaw(2, 0) < 0.02);
});
