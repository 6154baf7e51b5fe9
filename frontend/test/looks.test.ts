import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { coloursOf, countdown, unknownNames } from "../src/cards/staging";
import { expression } from "../src/figure/expression";
import { DRAWN_EMOTES } from "../src/stage/emotes";
import { LANGUAGES, reason, textFor, word } from "../src/text/text";
import type { Change } from "../src/types";
import { moodsFile } from "./scenes";

const character = { ...moodsFile, moods: moodsFile.states };

test("the default character asks only for moves and emotes that are drawn", () => {
  assert.deepEqual(unknownNames(character, Object.keys(DRAWN_EMOTES)), []);
});

test("a mistyped move or emote is named", () => {
  const feelings = { odd: { face: {}, gesture: "constructor", emote: "harts" } };
  const unknown = unknownNames({ ...character, feelings }, Object.keys(DRAWN_EMOTES));
  assert.deepEqual(unknown, ["constructor", "harts"]);
});

test("every extreme of the face values gives a drawable pose", () => {
  const keys = ["happy", "relaxed", "sad", "angry", "surprised", "blush", "lids"];
  for (let bits = 0; bits < 2 ** keys.length; bits++) {
    const face = Object.fromEntries(keys.map((key, index) => [key, (bits >> index) & 1]));
    for (const energy of [-1, 0, 1]) {
      const pose = expression(face, { energy, warmth: 0 });
      assert.ok(Object.values(pose).every(Number.isFinite) && pose.iris > 0.2);
    }
  }
});

test("colours may be typed or picked, and anything else names its option", () => {
  const colours = coloursOf({ hair_color: " #FF8000", eye_color: [1, 2, 3] }, String);
  assert.deepEqual(
    [colours.hair, colours.eye],
    [
      [255, 128, 0],
      [1, 2, 3],
    ],
  );
  for (const bad of ["red; background: url(x)", "#gg0000", null, [1, 2], [1, 2, 300]]) {
    assert.throws(() => coloursOf({ skin_color: bad }, String), /skin_color/);
  }
});

test("the countdown reads like a clock and stops at zero", () => {
  assert.deepEqual([599_001, 61_000, 3_600_000, -5].map(countdown), [
    "10:00",
    "1:01",
    "1:00:00",
    "0:00",
  ]);
});

test("every language names the default character's moods, feelings and bands", () => {
  const { states, feelings, energy, warmth } = moodsFile;
  const names = [...Object.keys({ ...states, ...feelings }), ...energy.words, ...warmth.words];
  for (const [language, text] of Object.entries(LANGUAGES).filter(([code]) => code !== "en")) {
    assert.deepEqual(
      names.filter((name) => !(name in text.words)),
      [],
      language,
    );
  }
});

test("every language names each of the engine's causes", () => {
  const file = new URL("../../custom_components/assist_moods/mood/change.py", import.meta.url);
  const causes = readFileSync(file, "utf8").match(/(?<=^ {4}[A-Z_]+ = ")\w+/gm) ?? [];
  for (const [language, text] of Object.entries(LANGUAGES).filter(([code]) => code !== "en")) {
    assert.deepEqual(Object.keys(text.causes).sort(), [...causes].sort(), language);
  }
});

test("the household's own words are not translated", () => {
  const german = textFor("de-CH");
  assert.deepEqual(
    ["sleepy", "constructor"].map((name) => word(german, name)),
    ["schläfrig", "constructor"],
  );
  assert.equal(
    reason(german, { cause: "kindness", reason: "kind words" } as Change),
    "Liebe Worte",
  );
  assert.equal(reason(german, { cause: "nudge", reason: "iPad found" } as Change), "iPad found");
});
