import { clamp, mix } from "../maths";
import type { Dials } from "../types";

export type Rgb = readonly [number, number, number];

export interface Colours {
  hair: Rgb;
  skin: Rgb;
  eye: Rgb;
  sweater: Rgb;
}

export const DEFAULT_COLOURS: Colours = {
  hair: [124, 92, 200],
  skin: [253, 219, 193],
  eye: [32, 168, 170],
  sweater: [248, 186, 70],
};

/** Shadows lean to plum and lights to cream, which keeps any choice of colours in one picture. */
const INK: Rgb = [48, 22, 58];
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

export function inks({ hair, skin, eye, sweater }: Colours) {
  return {
    hair: paint(hair),
    hairLight: paint(blend(hair, CREAM, 0.38)),
    hairTips: paint(blend(hair, [255, 150, 200], 0.42)),
    hairShade: paint(blend(hair, INK, 0.38)),
    hairLine: paint(blend(hair, INK, 0.68)),
    skin: paint(skin),
    skinShade: paint(darken(skin, [0.95, 0.86, 0.86])),
    skinCrease: paint(darken(skin, [0.86, 0.68, 0.68])),
    skinLine: paint(darken(skin, [0.6, 0.43, 0.5])),
    eye: paint(eye),
    eyeLight: paint(blend(eye, CREAM, 0.55)),
    eyeShade: paint(blend(eye, INK, 0.7)),
    sweater: paint(sweater),
    sweaterLight: paint(blend(sweater, CREAM, 0.72)),
    sweaterShade: paint(darken(sweater, [0.93, 0.83, 0.88])),
    sweaterLine: paint(blend(darken(sweater, [0.64, 0.52, 0.66]), INK, 0.15)),
    line: paint(INK),
  };
}

export type Inks = ReturnType<typeof inks>;

/** Tired, even and wired, from the coolest row to the warmest. */
// biome-ignore format: a grid
const MOOD_COLOURS: Rgb[][] = [
  [[84, 124, 196], [196, 136, 104], [232, 72, 64]],
  [[132, 142, 170], [78, 190, 176], [58, 160, 236]],
  [[122, 116, 226], [150, 206, 92], [255, 164, 44]],
  [[196, 130, 226], [250, 124, 160], [244, 84, 176]],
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
