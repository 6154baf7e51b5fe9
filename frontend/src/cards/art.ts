/** Finds the household's pictures, and says what is wrong with their art. */

import { DRAWN_EMOTES } from "../stage/emotes";
import { moodName, type Text } from "../text/text";
import type { View } from "../types";
import { emotesUsed, unknownNames } from "./staging";

export const AWAY = "walked_away";

const key = (name: string) => name.normalize("NFC").toLowerCase();

export const emoteNames = (view: View) => Object.keys({ ...DRAWN_EMOTES, ...view.art.sprites });

/** People type the folder with slashes, or with the path that leads to it. */
export const folderName = (option: unknown): string =>
  key(String(option ?? ""))
    .split(/[/\\]/)
    .map((part) => part.trim())
    .findLast(Boolean) ?? "";

/** A picture may be named for the mood's id, or for what the cards call the mood. */
const fileNames = (text: Text, mood: string) => [key(mood), key(moodName(text, mood))];

export function pictureOf(view: View, text: Text, folder: string, mood: string) {
  const pictures = new Map(Object.entries(view.art.pictures[folder] ?? {}));
  return fileNames(text, mood)
    .map((name) => pictures.get(name))
    .find(Boolean);
}

const fileOf = (url: string) => decodeURIComponent(url.replace(/^.*?\/emotes\/|\?.*$/g, ""));

/** `broken` holds the addresses that the browser could not decode. */
export function artWarnings(view: View, text: Text, folder: string, broken: string[]): string[] {
  const { art, character } = view;
  const { problems } = text;
  const unknown = unknownNames(character, emoteNames(view));
  const moods = [...Object.keys(character.moods), AWAY].flatMap((mood) => fileNames(text, mood));
  const pictures = Object.entries(art.pictures[folder] ?? {});
  const strays = pictures.filter(([name]) => !moods.includes(name));
  return [
    ...art.errors,
    ...broken.map((url) => problems.image(`emotes/${fileOf(url)}`)),
    ...(unknown.length ? [problems.unknown(unknown.join(", "))] : []),
    ...(folder && !pictures.length ? [problems.pictures(folder)] : []),
    ...(strays.length ? [problems.strays(strays.map(([, url]) => fileOf(url)).join(", "))] : []),
  ];
}

/** Sprites that the moods file never asks for. A mistyped name is the usual cause. */
export function unusedSprites({ art, character }: View): string[] {
  const used = [...Object.keys(DRAWN_EMOTES), ...emotesUsed(character).map(key)];
  return Object.entries(art.sprites)
    .filter(([name]) => !used.includes(name))
    .map(([, sprite]) => fileOf(sprite.url));
}
