import type { Character } from "../types";
import { de } from "./de";
import { en, type Translation } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { nl } from "./nl";

/** A translation, fitted to one character and one home. */
export interface Text extends Translation {
  moodLabels: Record<string, string>;
  /** The integration's reasons, which say more than the words for a cause, fit this user and character. */
  ownReasons: boolean;
}

export const LANGUAGES: Record<string, Translation> = { de, en, es, fr, nl };

const translation = (language: string) => LANGUAGES[language.slice(0, 2)] ?? en;

/** Sentences need no pronouns. Only the adjectives of some languages change with them. */
export function textFor(
  language: string,
  { pronouns, labels = {} }: Partial<Character> = {},
  home = "en",
): Text {
  const text = translation(language);
  const feminine = pronouns !== "he" && pronouns !== "they";
  return {
    ...text,
    words: feminine ? text.words : { ...text.words, ...text.masculineWords },
    moodLabels: labels,
    ownReasons: feminine && text === translation(home),
  };
}

/** For the picker and the editors, which are given no `hass`. */
export const pageText = (): Text => textFor(document.documentElement.lang);

const lookUp = (table: Record<string, string>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** A feeling or a band. A name that the household made up stays as they wrote it. */
export const word = (text: Text, name: string): string => lookUp(text.words, name) ?? name;

export const moodName = (text: Text, mood: string): string =>
  lookUp(text.moodLabels, mood) ?? word(text, mood);

/** A nudge's reason may be the household's own words, which stay as they are. */
export function reason(text: Text, change: { cause: string; reason?: string }): string {
  const { cause, reason: given = "" } = change;
  const usual = Object.values(LANGUAGES).some(({ causes }) => causes.nudge === given);
  if (cause === "nudge" && !usual) return given;
  const said = (text.ownReasons && given) || lookUp(text.causes, cause) || given;
  return said.charAt(0).toUpperCase() + said.slice(1);
}

export const signed = (value: number, digits: number, language: string): string =>
  value.toLocaleString(language, {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
