/** One run of an Assist pipeline, over Home Assistant's WebSocket. */

import type { Connection } from "home-assistant-js-websocket";

interface IntentOutput {
  conversation_id: string | null;
  continue_conversation: boolean;
  response: { speech: { plain?: { speech: string } } };
}

/** A piece of a streamed reply. `role` starts a new message. */
export interface Delta {
  role?: string;
  content?: string | null;
}

export interface RunError {
  code?: string;
  message?: string;
}

export type RunEvent =
  | {
      type: "run-start";
      data: { runner_data: { stt_binary_handler_id: number | null }; tts_output?: { url: string } };
    }
  | { type: "stt-vad-start" | "stt-vad-end" | "run-end" }
  | { type: "stt-end"; data: { stt_output: { text: string } } }
  | {
      type: "intent-progress";
      data: { tts_start_streaming?: boolean; chat_log_delta?: Delta };
    }
  | { type: "intent-end"; data: { intent_output: IntentOutput } }
  | { type: "tts-end"; data: { tts_output: { url: string } } }
  | { type: "error"; data: RunError };

export class Run {
  private handler?: number | null;
  /** Sound that was recorded before Home Assistant was ready for it. */
  private readonly waiting: Int16Array[] = [];
  private cancelled = false;
  private readonly subscription: Promise<() => Promise<void>>;
  private readonly lost = () => this.receive({ type: "error", data: { code: "offline" } });

  constructor(
    private readonly connection: Connection,
    request: object,
    private readonly onEvent: (event: RunEvent) => void,
  ) {
    connection.addEventListener("disconnected", this.lost);
    // Subscribing again after a lost connection would carry out the command a second time.
    this.subscription = connection.subscribeMessage<RunEvent>(
      (event) => this.receive(event),
      { type: "assist_pipeline/run", ...request },
      { resubscribe: false },
    );
    this.subscription.catch((error: RunError) => this.receive({ type: "error", data: error }));
  }

  /** An empty chunk says that the speech is over. */
  send(samples: Int16Array): void {
    if (this.cancelled) return;
    if (typeof this.handler !== "number") {
      this.waiting.push(samples);
      return;
    }
    const message = new Uint8Array(1 + samples.byteLength);
    message[0] = this.handler;
    message.set(new Uint8Array(samples.buffer), 1);
    this.connection.socket?.send(message);
  }

  cancel(): void {
    if (this.cancelled) return;
    this.cancelled = true;
    this.connection.removeEventListener("disconnected", this.lost);
    this.subscription.then((unsubscribe) => unsubscribe()).catch(() => undefined);
  }

  private receive(event: RunEvent): void {
    if (this.cancelled) return;
    if (event.type === "run-start") {
      this.handler = event.data.runner_data.stt_binary_handler_id;
      for (const samples of this.waiting.splice(0)) this.send(samples);
    }
    this.onEvent(event);
  }
}
