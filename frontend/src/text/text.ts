import type { Change } from "../types";
import { de } from "./de";
import { en, type Text } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { nl } from "./nl";

export type { Text };

export const LANGUAGES: Record<string, Text> = { de, en, es, fr, nl };

export const textFor = (language: string): Text => LANGUAGES[language.slice(0, 2)] ?? en;

/** For the picker and the editors, which are given no `hass`. */
export const pageText = (): Text => textFor(document.documentElement.lang);

const lookUp = (table: Record<string, string>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

/** A mood, feeling or band. A name that the household made up stays as they wrote it. */
export const word = (text: Text, name: string): string => lookUp(text.words, name) ?? name;

/** The integration gives reasons in English. A nudge's may be the household's own words. */
export function reason(text: Text, change: Change): string {
  const own = change.cause === "nudge" && change.reason !== "a nudge";
  const said = (!own && lookUp(text.causes, change.cause)) || change.reason;
  return own ? said : said.charAt(0).toUpperCase() + said.slice(1);
}

export const signed = (value: number, digits: number, language: string): string =>
  value.toLocaleString(language, {
    signDisplay: "exceptZero",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
