import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import type { Connection } from "home-assistant-js-websocket";
import { Conversation } from "../src/talk/conversation";

Object.assign(globalThis, { isSecureContext: true });

/** A conversation, with the microphone, the loudspeaker and Home Assistant played by this class. */
class Room extends EventTarget {
  connected = true;
  microphones = 0;
  refusal?: Error;
  speak = (_samples: Int16Array) => {};
  endSound = () => {};
  sound?: string;
  readonly sent: number[][] = [];
  readonly runs: { request: Record<string, unknown>; send(event: object): void; open: boolean }[] =
    [];
  readonly socket = { send: (bytes: Uint8Array) => this.sent.push([...bytes]) };
  readonly line = {
    connection: this as unknown as Connection,
    pipeline: { id: "hers", listens: true, speaks: true },
  };
  readonly conversation = new Conversation(
    () => {},
    {
      unlock: () => {},
      stop: () => (this.sound = undefined),
      play: (url, started) => {
        this.sound = url;
        started();
        return new Promise((resolve) => (this.endSound = resolve));
      },
    },
    async (onChunk) => {
      if (this.refusal) throw this.refusal;
      this.microphones++;
      this.speak = onChunk;
      return { sampleRate: 48000, stop: () => this.microphones-- };
    },
  );

  async subscribeMessage(send: (event: object) => void, request: Record<string, unknown>) {
    const run = { request, send, open: true };
    this.runs.push(run);
    return async () => (run.open = false);
  }

  async tap() {
    this.conversation.tap(this.line);
    await settle();
  }

  async send(type: string, data?: object) {
    this.runs.at(-1)?.send({ type, data });
    await settle();
  }

  start() {
    return this.send("run-start", {
      runner_data: { stt_binary_handler_id: 7 },
      tts_output: { url: "/reply" },
    });
  }

  async answer(speech: string, spoken = true) {
    const continue_conversation = speech.endsWith("?");
    const response = { speech: { plain: { speech } } };
    await this.send("intent-end", {
      intent_output: { conversation_id: "c", continue_conversation, response },
    });
    if (spoken) await this.send("tts-end", { tts_output: { url: "/reply" } });
    await this.send("run-end");
  }

  async hear(text: string) {
    await this.tap();
    await this.start();
    await this.send("stt-end", { stt_output: { text } });
  }
}

test("the first syllable is kept until Home Assistant is ready for it", async () => {
  const room = new Room();
  await room.tap();
  room.speak(Int16Array.of(258));
  await room.start();
  assert.deepEqual(room.sent, [[7, 2, 1]]);
});

test("the microphone is closed while she speaks, and opens again after a question", async () => {
  const room = new Room();
  await room.hear("Hello");
  await room.answer("Tea?");
  assert.deepEqual([room.conversation.activity, room.microphones], ["responding", 0]);
  room.endSound();
  await settle();
  assert.deepEqual([room.conversation.activity, room.microphones], ["listening", 1]);
  assert.equal(room.runs[1]?.request.conversation_id, "c");
  assert.deepEqual(room.conversation.caption, { heard: "Hello", said: "Tea?" });

  await room.send("error", { code: "stt-no-text-recognized" });
  assert.deepEqual([room.conversation.trouble, room.microphones], [undefined, 0]);
});

test("a question in a typed conversation never opens the microphone", async () => {
  const room = new Room();
  room.conversation.type(room.line, "Hello");
  await room.answer("Tea?");
  room.endSound();
  await settle();
  assert.deepEqual([room.conversation.activity, room.microphones], ["idle", 0]);
});

test("a tap silences her, and drops her question", async () => {
  const room = new Room();
  await room.hear("Hello");
  await room.answer("Tea?");
  await room.tap();
  room.endSound();
  await settle();
  assert.deepEqual(
    [room.conversation.activity, room.sound, room.microphones],
    ["idle", undefined, 0],
  );
});

test("a tap while she listens sends what was said, or cancels if nothing was", async () => {
  const room = new Room();
  await room.tap();
  await room.tap();
  assert.deepEqual([room.runs[0]?.open, room.microphones], [false, 0]);

  await room.tap();
  await room.start();
  await room.send("stt-vad-start");
  await room.tap();
  assert.deepEqual(
    [room.sent, room.conversation.activity, room.microphones],
    [[[7]], "processing", 0],
  );
});

test("a microphone that opens after the turn was stopped is closed at once", async () => {
  const room = new Room();
  room.conversation.tap(room.line);
  await room.tap();
  assert.deepEqual([room.runs.length, room.microphones], [0, 0]);
});

test("a streamed reply plays and shows before it is complete, without its tool calls", async () => {
  const room = new Room();
  await room.hear("A story");
  for (const chat_log_delta of [
    { role: "tool_result", content: "x" },
    { role: "assistant" },
    { content: "Once" },
  ]) {
    await room.send("intent-progress", { chat_log_delta });
  }
  await room.send("intent-progress", { tts_start_streaming: true });
  assert.deepEqual([room.sound, room.conversation.caption.said], ["/reply", "Once"]);
});

test("a reply with no sound is shown, captions or not", async () => {
  const room = new Room();
  await room.hear("Hello");
  await room.answer("Hi.", false);
  assert.deepEqual([room.conversation.activity, room.conversation.unspoken], ["idle", true]);
});

test("the notice that she is away is shown, and not read out", async () => {
  const room = new Room();
  await room.hear("Hello");
  await room.answer("[Nova has walked away.]");
  assert.deepEqual([room.conversation.activity, room.conversation.unspoken], ["idle", true]);
});

test("each trouble is named, and leaves the microphone closed", async () => {
  const cases: Record<string, (room: Room) => unknown> = {
    refused: (room) => (room.refusal = new DOMException("", "NotAllowedError")),
    no_microphone: (room) => (room.refusal = new DOMException("", "NotFoundError")),
    no_speech_to_text: (room) => (room.line.pipeline.listens = false),
    no_pipeline: (room) => Object.assign(room.line, { pipeline: null }),
    offline: (room) => (room.connected = false),
  };
  for (const [trouble, arrange] of Object.entries(cases)) {
    const room = new Room();
    arrange(room);
    await room.tap();
    assert.deepEqual([room.conversation.trouble, room.microphones], [trouble, 0]);
  }
  const room = new Room();
  await room.tap();
  room.dispatchEvent(new Event("disconnected"));
  assert.deepEqual([room.conversation.trouble, room.microphones], ["offline", 0]);
});
