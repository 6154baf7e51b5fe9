import assert from "node:assert/strict";
import { type TestContext, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import type { Connection } from "home-assistant-js-websocket";
import { HistoryLoader } from "../src/cards/history-loader";

function load(context: TestContext) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const server = {
    up: true,
    changes: [{ time: "2026-01-01T10:00:00Z" }, { time: "2026-01-01T11:00:00Z" }],
  };
  const connection = {
    async sendMessagePromise({ service_data }: { service_data: { start: string } }) {
      if (!server.up) throw { message: "Service not found" };
      const changes = server.changes.filter(
        ({ time }) => Date.parse(time) >= Date.parse(service_data.start),
      );
      return { response: { her: { changes } } };
    },
  } as unknown as Connection;
  const loader = new HistoryLoader(() => {});
  const now = () => Date.parse("2026-01-01T12:00:00Z");
  const want = (edition: string, latest: string) =>
    loader.want({ connection, agent: "her", days: 1, edition, latest, now });
  const wait = async (seconds: number) => {
    context.mock.timers.tick(seconds * 1000);
    await settle();
  };
  return { server, loader, want, wait };
}

test("a failure while Home Assistant starts is tried again within seconds, and not shown", async (context) => {
  const { server, loader, want, wait } = load(context);
  server.up = false;
  want("a", "a");
  await wait(0);
  assert.equal(loader.failure, undefined);
  server.up = true;
  await wait(3);
  assert.equal(loader.changes?.length, 2);
});

test("a lasting failure is shown until it ends", async (context) => {
  const { server, loader, want, wait } = load(context);
  server.up = false;
  want("a", "a");
  for (let tries = 0; tries < 9; tries++) await wait(15);
  assert.equal(loader.failure, "Service not found");
  server.up = true;
  await wait(15);
  assert.equal(loader.failure, undefined);
});

test("new shifts are added once, and erased ones go", async (context) => {
  const { server, loader, want, wait } = load(context);
  want("a", "a");
  await wait(0);
  server.changes.push({ time: "2026-01-01T11:30:00Z" });
  want("a", "b");
  await wait(1);
  assert.deepEqual(loader.changes, server.changes);
  server.changes = [{ time: "2026-01-01T11:59:00Z" }];
  want("b", "b");
  await wait(0);
  assert.deepEqual(loader.changes, server.changes);
});
