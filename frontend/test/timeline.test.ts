import assert from "node:assert/strict";
import { test } from "node:test";
import { along } from "../src/cards/grid";
import {
  chartStart,
  markers,
  type Point,
  since,
  stepped,
  stretches,
  thin,
  ticks,
} from "../src/cards/timeline";

const point = (at: number, more: Partial<Point> = {}) =>
  ({ at, mood: "calm", cause: "nudge", score: 50, shift: 0, ...more }) as Point;

test("the grid draws each band the same size", () => {
  const bands = { edges: [-0.5, 0.5, 0.75], words: [] };
  assert.deepEqual(
    [-1, -0.5, 0, 0.75, 1].map((value) => along(bands, value)),
    [0, 25, 37.5, 75, 100],
  );
});

test("the mood from before the window fills its start, with no marker", () => {
  const points = since([point(1), point(5, { mood: "sad" }), point(15), point(17)], 10);
  assert.deepEqual(stretches(points, 20), [
    { mood: "sad", from: 10, to: 15 },
    { mood: "calm", from: 15, to: 20 },
  ]);
  assert.deepEqual(
    markers(points, 1).map(({ at }) => at),
    [15, 17],
  );
});

test("where markers crowd, walking away and then the largest shift win", () => {
  const points = [
    point(0, { shift: 2 }),
    point(1, { shift: -9 }),
    point(50, { shift: 9 }),
    point(51, { cause: "walked_away" }),
    point(90, { shift: 20, cause: "time" }),
  ];
  assert.deepEqual(
    markers(points, 10).map(({ at }) => at),
    [1, 51],
  );
});

test("an event is drawn as a jump, and time as a slope", () => {
  const points = [point(0), point(5, { score: 40, cause: "time" }), point(9, { score: 60 })];
  assert.deepEqual(
    stepped(points).map(({ at, score }) => `${at}:${score}`),
    ["0:50", "5:40", "9:40", "9:60"],
  );
});

test("on her first day the chart covers her life so far, with ticks in minutes", () => {
  const minute = 60_000;
  const span = (age: number, days = 1) => -chartStart([point(-age * minute)], 0, days) / minute;
  assert.deepEqual([span(1), span(90), span(2000), span(90, 7)], [10, 90, 1440, 7 * 1440]);
  const found = ticks(2 * minute, 12 * minute, 5, new Intl.DateTimeFormat());
  assert.deepEqual(found, [5 * minute, 10 * minute]);
});

test("thinning keeps the peaks", () => {
  const points = Array.from({ length: 10_000 }, (_, at) =>
    point(at, { score: at === 777 ? 99 : 50 }),
  );
  const kept = thin(points, 100, ({ score }) => score);
  assert.ok(kept.length <= 202 && kept.some(({ score }) => score === 99));
});

test("ticks fall on the home's own midnights, across a change of the clocks", () => {
  for (const timeZone of ["Europe/Berlin", "Asia/Kathmandu"]) {
    const clock = new Intl.DateTimeFormat("en", { timeZone, timeStyle: "short", hourCycle: "h23" });
    const found = ticks(Date.parse("2026-10-22T09:10Z"), Date.parse("2026-10-29T09:10Z"), 7, clock);
    assert.deepEqual(
      found.map((at) => clock.format(at)),
      Array(7).fill("00:00"),
    );
  }
});
