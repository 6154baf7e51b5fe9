/** What the integration sends. `dashboard/view.py` builds it. */

export interface Dials {
  energy: number;
  warmth: number;
}

export type Face = Partial<
  Record<"happy" | "relaxed" | "sad" | "angry" | "surprised" | "blush" | "lids", number>
>;

export interface Bands {
  edges: number[];
  words: string[];
}

export interface Mood {
  face: Face;
  idle: string[];
  emote: string | null;
  /** The middle of its cell. */
  middle: Dials;
}

export interface Feeling {
  face: Face;
  gesture: string | null;
  emote: string | null;
}

export interface Sulk {
  face: Face;
  hold: string | null;
  emote: string | null;
}

export interface Pipeline {
  id: string;
  /** It has speech-to-text. */
  listens: boolean;
  /** It has text-to-speech. */
  speaks: boolean;
}

export interface Caption {
  heard?: string;
  said?: string;
}

export interface Character {
  name: string;
  preset: string;
  pronouns: string;
  /** What the household calls each mood, where that is not the usual word. */
  labels: Record<string, string>;
  /** Her conversation entity, which the actions target. */
  agent: string;
  /** The pipeline that the portrait talks through. */
  pipeline: Pipeline | null;
  /** What each private mood shows as, while private moods are not shown. "" is no mood. */
  shown_as: Record<string, string>;
  energy: Bands;
  warmth: Bands;
  grid: string[][];
  moods: Record<string, Mood>;
  feelings: Record<string, Feeling>;
  walk_away: Sulk;
  compliment: { emote: string | null };
}

export interface Settings {
  moods: boolean;
  affection: boolean;
  face: boolean;
  gestures: boolean;
  emotes: boolean;
  intensity: number;
}

export type Activity = "idle" | "listening" | "processing" | "responding";

export interface Change extends Dials {
  time: string;
  score: number;
  mood: string;
  cause: string;
  reason: string;
  /** How far the score moved. */
  shift?: number;
  feeling?: string | null;
  area?: string | null;
}

export interface Reading {
  time: string;
  rating: number;
  hostile: boolean;
  amends: boolean;
  feeling: string | null;
  source: "builtin" | "model";
}

export interface Now {
  /** Her public mood for a guest, and while private moods are switched off. "" is no mood. */
  mood: string;
  back_at: string | null;
  focused: boolean;
}

/** Where she is and why. Guests are not sent this. */
export interface Details extends Dials {
  energy_band: number;
  warmth_band: number;
  score: number;
  score_band: string;
  rest: Dials;
  reading: Reading | null;
  file_error: string | null;
}

export type EmoteMotion = "float" | "slide" | "throb" | "bob";

export interface Sprite {
  url: string;
  frames: number;
  fps: number;
  count: number;
  motion: EmoteMotion;
  size: number;
}

export interface Art {
  sprites: Record<string, Sprite>;
  /** Addresses by folder, then by mood. Both are in lower case. */
  pictures: Record<string, Record<string, string>>;
  errors: string[];
}

export interface View {
  character: Character;
  settings: Settings;
  now: Now;
  /** Null for a guest. */
  details: Details | null;
  /** Her latest shifts, oldest first. */
  recent: Change[];
  /** The time of the oldest entry in her history, which changes when the history is erased. */
  history_from: number | null;
  /** An administrator has chosen a satellite whose captions this user may see. */
  captions: boolean;
  activity: Activity;
  art: Art;
}

/** Something to show once. */
export interface Moment {
  feeling: string | null;
  emote: string | null;
}

export type Problem = "missing" | "not_ours" | "not_loaded";

/** Holds only the parts that changed. */
export interface Update extends Partial<View> {
  /** The server's clock, in milliseconds. */
  sent: number;
  problem?: Problem | null;
  moment?: Moment;
}
