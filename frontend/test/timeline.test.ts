import assert from "node:assert/strict";
import { test } from "node:test";
import { along } from "../src/cards/grid";
import { direction, ledger } from "../src/cards/shifts";
import {
  chartStart,
  groups,
  moodsByTime,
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
    groups(points, 1).map(({ first }) => first.at),
    [15, 17],
  );
});

test("close shifts share a marker, and none is left out", () => {
  const points = [0, 1, 9, 10, 50, 51].map((at) => point(at));
  const found = groups([...points, point(90, { shift: 20, cause: "time" })], 10);
  assert.deepEqual(
    found.map((group) => group.points.map(({ at }) => at)),
    [[0, 1, 9], [10], [50, 51]],
  );
});

test("the listed points add up to the change in the score, drift and rounding included", () => {
  let score = 48.4;
  const changes = [7.4, 0.4, -9.4, -9.4, -9.4, 0, 6.4].map((shift, at) => {
    score += shift + (at === 5 ? 3 : 0);
    return point(at, { score, shift });
  });
  const shifts = ledger(changes, 40);
  assert.deepEqual(
    shifts.map(({ change, from, to }) => `${change ? "" : "drift "}${from}>${to}`).reverse(),
    ["48>56", "56>56", "56>47", "47>37", "37>28", "drift 28>31", "31>31", "31>37", "drift 37>40"],
  );
  assert.deepEqual(shifts.slice(1, 3).map(direction), ["up", "level"]);
});

test("the key names each mood of the period, the longest first", () => {
  const points = [point(0), point(2, { mood: "sad" }), point(5), point(7, { mood: "mad" })];
  assert.deepEqual(moodsByTime(points, 8), ["calm", "sad", "mad"]);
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
