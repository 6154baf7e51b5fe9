import { clamp, mix } from "../maths";
import type { Dials } from "../types";

export type Rgb = readonly [number, number, number];

export const COLOUR_PARTS = ["hair", "skin", "eye", "sweater"] as const;

export type Colours = Record<(typeof COLOUR_PARTS)[number], Rgb>;

/** Shadows lean to plum and lights to cream, which keeps any choice of colours in one picture. */
const INK: Rgb = [42, 24, 40];
const CREAM: Rgb = [255, 248, 240];

export const blend = (a: Rgb, b: Rgb, share: number): Rgb => [
  mix(a[0], b[0], share),
  mix(a[1], b[1], share),
  mix(a[2], b[2], share),
];

/** Multiplying keeps an outline darker than its fill, however dark that is. */
const darken = (a: Rgb, by: Rgb): Rgb => [a[0] * by[0], a[1] * by[1], a[2] * by[2]];

export const paint = (colour: Rgb, alpha = 1): string =>
  `rgba(${colour.map(Math.round).join(",")},${alpha})`;

/** Reads the editor's `[r, g, b]` or a typed `#rrggbb`. */
export function parseColour(value: unknown): Rgb | undefined {
  const hex = typeof value === "string" && /^#?(\w\w)(\w\w)(\w\w)$/.exec(value.trim());
  const parts = hex ? hex.slice(1).map((pair) => Number(`0x${pair}`)) : value;
  const isByte = (part: unknown) => typeof part === "number" && part >= 0 && part <= 255;
  return Array.isArray(parts) && parts.length === 3 && parts.every(isByte)
    ? (parts as unknown as Rgb)
    : undefined;
}

function tones(colour: Rgb) {
  return {
    base: paint(colour),
    light: paint(blend(colour, CREAM, 0.22)),
    pale: paint(blend(colour, CREAM, 0.65)),
    shade: paint(darken(colour, [0.88, 0.79, 0.8])),
    deep: paint(darken(colour, [0.72, 0.58, 0.62])),
    line: paint(blend(darken(colour, [0.56, 0.42, 0.46]), INK, 0.15)),
  };
}

export type Tones = ReturnType<typeof tones>;

/** Every tone that a look may draw with. `mood` is the colour of her place on the grid. */
export function inks({ hair, skin, eye, sweater }: Colours, mood: Rgb) {
  return {
    hair: { ...tones(hair), sheen: paint(blend(darken(hair, [1.7, 1.6, 1.5]), CREAM, 0.06)) },
    skin: tones(skin),
    lips: tones(blend(darken(skin, [0.9, 0.62, 0.66]), [190, 70, 80], 0.25)),
    eye: tones(eye),
    sweater: tones(sweater),
    mood: tones(mood),
    line: paint(INK),
    cream: paint(CREAM),
  };
}

export type Inks = ReturnType<typeof inks>;

/** Tired, even and wired, from the coolest row to the warmest. */
// biome-ignore format: a grid
const MOOD_COLOURS: Rgb[][] = [
  [[84, 124, 196], [196, 136, 104], [232, 72, 64]],
  [[132, 142, 170], [78, 190, 176], [58, 160, 236]],
  [[122, 116, 226], [150, 206, 92], [255, 164, 44]],
  [[186, 132, 220], [252, 138, 122], [236, 104, 164]],
];
const ENERGY_STOPS = [-0.45, 0.08, 0.55];
const WARMTH_STOPS = [-0.45, 0.08, 0.5, 0.8];

function along(stops: number[], colours: Rgb[], value: number): Rgb {
  return colours.reduce((colour, next, index) => {
    const [from = 0, to = 1] = stops.slice(index - 1);
    return blend(colour, next, clamp((value - from) / (to - from)));
  });
}

/** The colour of a place on the grid. It follows the dials, so it suits a grid of any size. */
export const moodColour = ({ energy, warmth }: Dials): Rgb =>
  along(
    WARMTH_STOPS,
    MOOD_COLOURS.map((row) => along(ENERGY_STOPS, row, energy)),
    warmth,
  );
