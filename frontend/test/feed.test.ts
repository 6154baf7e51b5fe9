import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import type { Connection } from "home-assistant-js-websocket";
import { Feed } from "../src/feed";

class FakeConnection extends EventTarget {
  loaded = true;
  readonly open = new Set<(update: object) => void>();

  async subscribeMessage(callback: (update: object) => void) {
    if (!this.loaded) throw { code: "unknown_command" };
    this.open.add(callback);
    callback({ sent: Date.now() + 60_000, activity: "idle", recent: [] });
    return async () => this.open.delete(callback);
  }

  get feed(): Feed {
    return Feed.of(this as unknown as Connection, "sensor.nova_mood");
  }
}

test("cards share one subscription, which ends with the last of them", async () => {
  const connection = new FakeConnection();
  const stops = [connection.feed.listen(() => {}), connection.feed.listen(() => {})];
  const open = [];
  for (const stop of stops) {
    stop();
    await settle();
    open.push(connection.open.size);
  }
  assert.deepEqual(open, [1, 0]);
});

test("an update changes only its own parts, and the clock is the server's", () => {
  const connection = new FakeConnection();
  connection.feed.listen(() => {});
  assert.ok(connection.feed.time - Date.now() > 59_000);
  for (const send of connection.open) send({ sent: 0, activity: "listening" });
  assert.deepEqual(connection.feed.view, { activity: "listening", recent: [] });
});

test("after a restart it keeps trying until the integration has loaded", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const connection = new FakeConnection();
  connection.feed.listen(() => {});
  connection.loaded = false;
  connection.dispatchEvent(new Event("ready"));
  await settle();
  assert.ok(connection.feed.view, "a short outage leaves her on the screen");
  context.mock.timers.tick(5000);
  await settle();
  assert.equal(connection.feed.problem, "not_loaded");
  connection.loaded = true;
  context.mock.timers.tick(2000);
  await settle();
  assert.deepEqual([connection.feed.problem, connection.open.size], [undefined, 1]);
});
