/** Shapes her history for drawing. Times are in milliseconds. */

import { clamp } from "../maths";
import type { Change } from "../types";

export type Point = Change & { at: number; shift: number };

/** Events that are too close together for a marker each. */
export interface Group {
  points: Point[];
  first: Point;
  last: Point;
}

export interface Stretch {
  mood: string;
  from: number;
  to: number;
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
/** These move her all day, and would bury what happened. */
const BACKGROUND = ["time", "drift", "now"];

export const isEvent = (change: Change): boolean => !BACKGROUND.includes(change.cause);

export const toPoints = (changes: Change[]): Point[] =>
  changes.map((change, index) => ({
    ...change,
    at: Date.parse(change.time),
    shift: change.shift ?? change.score - (changes[index - 1] ?? change).score,
  }));

/** The points from `start` on. The last one before it moves up to it, so the lines fill the chart. */
export function since(points: Point[], start: number): Point[] {
  const before = points.findLast((point) => point.at < start);
  const inside = points.filter((point) => point.at >= start);
  return before ? [{ ...before, at: start, cause: "time" }, ...inside] : inside;
}

/** An event is a jump: without this, a line would start towards it from the point before. */
export const stepped = (points: Point[]): Point[] =>
  points.flatMap((point, index) => {
    const before = points[index - 1];
    return before && isEvent(point) ? [{ ...before, at: point.at }, point] : [point];
  });

/** Where the chart begins. On her first day it covers only her life so far, or it would look empty. */
export function chartStart(points: Point[], end: number, days: number): number {
  const age = end - (points[0]?.at ?? end);
  return end - (days === 1 ? clamp(age, 10 * MINUTE, DAY) : days * DAY);
}

export function stretches(points: Point[], end: number): Stretch[] {
  const starts = points.filter((point, index) => point.mood !== points[index - 1]?.mood);
  return starts.map(({ mood, at }, index) => ({
    mood,
    from: at,
    to: starts[index + 1]?.at ?? end,
  }));
}

/** Keeps the lowest and highest point of each slot, so that a month is quick to draw and loses no peak. */
export function thin(points: Point[], slot: number, value: (point: Point) => number): Point[] {
  const slots = new Map<number, [Point, Point]>();
  for (const point of points) {
    const key = Math.floor(point.at / slot);
    const [low, high] = slots.get(key) ?? [point, point];
    slots.set(key, [
      value(point) < value(low) ? point : low,
      value(point) >= value(high) ? point : high,
    ]);
  }
  const kept = new Set([points[0], points.at(-1), ...[...slots.values()].flat()]);
  return points.filter((point) => kept.has(point));
}

/** Every event, gathered into groups whose first events are at least `gap` apart. */
export function groups(points: Point[], gap: number): Group[] {
  const found: Group[] = [];
  for (const point of points.filter(isEvent)) {
    const group = found.at(-1);
    if (group && point.at - group.first.at < gap) {
      group.points.push(point);
      group.last = point;
    } else {
      found.push({ points: [point], first: point, last: point });
    }
  }
  return found;
}

/** The moods that she was in, the one with the most time first. */
export function moodsByTime(points: Point[], end: number): string[] {
  const times = new Map<string, number>();
  for (const { mood, from, to } of stretches(points, end)) {
    if (mood) times.set(mood, (times.get(mood) ?? 0) + to - from);
  }
  return [...times].sort((a, b) => b[1] - a[1]).map(([mood]) => mood);
}

/** Round times or midnights between two times, at most `most` of them, by the clock of `clock`. */
export function ticks(
  start: number,
  end: number,
  most: number,
  clock: Intl.DateTimeFormat,
): number[] {
  const hours = (end - start) / HOUR;
  const minutes = [5, 15, 30].find((size) => (hours * 60) / size <= most && hours < 3);
  if (minutes) {
    const size = minutes * MINUTE;
    const first = Math.ceil(start / size);
    return Array.from({ length: Math.floor(end / size) - first + 1 }, (_, n) => (first + n) * size);
  }
  const step = [1, 2, 3, 4, 6, 12].find((size) => hours / size <= most) ?? 24;
  const found: number[] = [];
  const part = (at: number, type: string) =>
    Number(clock.formatToParts(at).find((piece) => piece.type === type)?.value);
  // Some zones are a half or a quarter of an hour off the others.
  const first = Math.ceil(start / HOUR) * HOUR;
  for (let at = first - part(first, "minute") * MINUTE; at <= end; at += HOUR) {
    if (at >= start && part(at, "hour") % (hours > 48 ? 24 : step) === 0) found.push(at);
  }
  const every = Math.ceil(found.length / most);
  return found.filter((_, index) => (found.length - 1 - index) % every === 0);
}
