/** From her view to what the portrait shows. */

import { COLOUR_PARTS, type Colours, parseColour } from "../figure/colours";
import { mix } from "../maths";
import { findMove } from "../motion/moves";
import type { Scene } from "../motion/scene";
import type { Activity, Character, View } from "../types";

/** What the preview's buttons have put in place of her real state. */
export interface Pretence {
  mood?: string;
  away?: boolean;
  activity?: Activity;
}

export type ColourOptions = Partial<Record<`${keyof Colours}_color`, unknown>>;

/**
 * How much her place inside a cell shows. The rest comes from the cell's middle, so that she
 * looks like her label even at its very edge.
 */
const NUANCE = 0.15;
const PLAIN = { face: {}, idle: [], emote: null, middle: { energy: 0.1, warmth: 0.1 } };

export function sceneOf(view: View, pretence: Pretence): Scene {
  const { character, settings, now, details } = view;
  const plain = !pretence.mood && (!settings.moods || now.focused);
  const mood = (!plain && character.moods[pretence.mood ?? now.mood]) || PLAIN;
  const live = mood === PLAIN || pretence.mood ? mood.middle : (details ?? mood.middle);
  const away = pretence.away ?? (!pretence.mood && now.back_at !== null);
  return {
    ...settings,
    mood,
    dials: {
      energy: mix(mood.middle.energy, live.energy, NUANCE),
      warmth: mix(mood.middle.warmth, live.warmth, NUANCE),
    },
    sulk: away ? character.walk_away : undefined,
    activity: pretence.activity ?? view.activity,
  };
}

/** Throws if an option is not a colour, which Home Assistant shows as a configuration error. */
export function coloursOf(
  options: ColourOptions,
  complain: (option: string) => string,
): Partial<Colours> {
  const colours: Partial<Colours> = {};
  for (const part of COLOUR_PARTS) {
    const value = options[`${part}_color`];
    if (value === undefined) continue;
    const colour = parseColour(value);
    if (!colour) throw new Error(complain(`${part}_color`));
    colours[part] = colour;
  }
  return colours;
}

export const emotesUsed = ({ moods, feelings, walk_away, compliment }: Character): string[] =>
  [...Object.values(moods), ...Object.values(feelings), walk_away, compliment].flatMap(
    ({ emote }) => emote ?? [],
  );

/** The moves and emotes that the moods file asks for and nobody has drawn. */
export function unknownNames(character: Character, emotes: string[]): string[] {
  const { moods, feelings, walk_away } = character;
  const moves = [
    ...Object.values(moods).flatMap((mood) => mood.idle),
    ...Object.values(feelings).map((feeling) => feeling.gesture),
    walk_away.hold,
  ];
  const unknown = [
    ...moves.filter((name) => !findMove(name)),
    ...emotesUsed(character).filter((name) => !emotes.includes(name.toLowerCase())),
  ];
  return [...new Set(unknown)].filter((name) => name !== null);
}

/** As m:ss, or h:mm:ss. */
export function countdown(milliseconds: number): string {
  const total = Math.max(0, Math.ceil(milliseconds / 1000));
  const [hours, minutes] = [Math.floor(total / 3600), Math.floor(total / 60) % 60];
  const pad = (value: number) => String(value).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(total % 60)}`;
}
