import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { folderName } from "../src/cards/art";
import { coloursOf, countdown, unknownNames } from "../src/cards/staging";
import { inks } from "../src/figure/colours";
import { expression } from "../src/figure/expression";
import { LOOKS, lookFor } from "../src/looks/looks";
import { DRAWN_EMOTES } from "../src/stage/emotes";
import { LANGUAGES, moodName, reason, textFor, word } from "../src/text/text";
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

test("every extreme of the face values can be drawn in every look", () => {
  const keys = ["happy", "relaxed", "sad", "angry", "surprised", "blush", "lids"];
  for (let bits = 0; bits < 2 ** keys.length; bits++) {
    const face = Object.fromEntries(keys.map((key, index) => [key, (bits >> index) & 1]));
    for (const energy of [-1, 0, 1]) {
      const pose = expression(face, { energy, warmth: 0 });
      assert.ok(Object.values(pose).every(Number.isFinite) && pose.iris > 0.2);
      for (const look of Object.values(LOOKS)) {
        const drawing = look.draw(pose, inks(look.colours, [0, 0, 0]));
        const text = JSON.stringify(drawing, (_, value) =>
          typeof value === "object" ? value : String(value),
        );
        assert.equal(/NaN|Infinity|undefined/.exec(text)?.[0], undefined);
      }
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
  const [members = ""] = readFileSync(file, "utf8").match(/^class Cause\b.*?\n\n\n/ms) ?? [];
  const causes = members.match(/(?<=^ {4}[A-Z_]+ = ")\w+/gm) ?? [];
  for (const [language, text] of Object.entries(LANGUAGES)) {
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

test("each colour option changes every look", () => {
  const pose = expression({ happy: 0.6 }, { energy: 0, warmth: 0 });
  for (const [name, look] of Object.entries(LOOKS)) {
    for (const part of Object.keys(look.colours)) {
      const draw = (own: object) =>
        JSON.stringify(look.draw(pose, inks({ ...look.colours, ...own }, [0, 0, 0])));
      assert.notEqual(draw({ [part]: [1, 200, 3] }), draw({}), `${name} ${part}`);
    }
  }
});

test("the card's look comes first, and then the preset's", () => {
  const presets = [undefined, "classic", "butler", "grump", "ship", "constructor"];
  assert.deepEqual(
    presets.map((preset) => lookFor(undefined, preset)),
    ["woman", "woman", "man", "robot", "orb", "woman"],
  );
  assert.equal(lookFor(" Robot", "butler"), "robot");
});

test("a mood's label renames the mood, and not the feeling of the same name", () => {
  const text = textFor("en", { labels: { happy: "chipper" } });
  assert.deepEqual(
    [moodName(text, "happy"), word(text, "happy"), moodName(text, "flirty")],
    ["chipper", "happy", "cheeky"],
  );
});

test("adjectives follow the pronouns, and no English text has any", () => {
  const tired = (pronouns?: string) => moodName(textFor("es", { pronouns }), "tired");
  assert.deepEqual([tired(), tired("she"), tired("he")], ["cansada", "cansada", "cansado"]);
  const everything = JSON.stringify(LANGUAGES.en, (_, value) =>
    typeof value === "function" ? value("x") : value,
  );
  assert.doesNotMatch(everything, /\b(she|her|he|him|his)\b/i);
});

test("a reason is given in the user's language, whatever the home's", () => {
  const english = textFor("en", {}, "de");
  assert.equal(reason(english, { cause: "kindness", reason: "liebe Worte" }), "Kind words");
  assert.equal(reason(english, { cause: "nudge", reason: "ein Anstoß" }), "A nudge");
});

test("the integration's fuller reason shows where its language and pronouns fit", () => {
  const both = { cause: "kindness", reason: "liebe Worte, ein Anstoß" };
  assert.equal(reason(textFor("de", {}, "de"), both), "Liebe Worte, ein Anstoß");
  const set = { cause: "set_mood", reason: "her mood was set" };
  assert.equal(reason(textFor("en", { pronouns: "he" }), set), "The mood was set");
});

test("a folder of pictures may be typed with slashes or its whole path", () => {
  const typed = ["fox", " Fox/ ", "/fox", "emotes/fox/", "assist_moods\\emotes\\fox"];
  assert.deepEqual(new Set(typed.map(folderName)), new Set(["fox"]));
  assert.equal(folderName(undefined), "");
});
