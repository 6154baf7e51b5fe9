/** A conversation with her from this browser: listening, her reply, and listening again. */

import type { Connection } from "home-assistant-js-websocket";
import type { Activity, Caption, Pipeline } from "../types";
import { type MicrophoneTrouble, microphoneTrouble, type Recording, record } from "./microphone";
import type { Player } from "./player";
import { type Delta, Run, type RunError, type RunEvent } from "./run";

export type Trouble =
  | MicrophoneTrouble
  | "no_pipeline"
  | "no_speech_to_text"
  | "not_heard"
  | "no_sound"
  | "offline"
  | "failed";

const TROUBLES = new Map<unknown, Trouble>([
  ["stt-no-text-recognized", "not_heard"],
  ["stt-provider-missing", "no_speech_to_text"],
  ["pipeline-not-found", "no_pipeline"],
  ["offline", "offline"],
]);

/** While she is away, a screen gets a notice in brackets in place of her silence. */
const NOTICE = /^\[[^\]]*\]$/;

export interface Line {
  connection: Connection;
  pipeline: Pipeline | null;
}

/** What belongs to one question and its answer. */
interface Turn {
  line: Line;
  run?: Run;
  recording?: Recording;
  /** It came by microphone, not by keyboard. */
  spoken?: boolean;
  /** Home Assistant has noticed speech. */
  speechBegan?: boolean;
  /** She started this turn by asking a question. */
  followUp?: boolean;
  /** Who is writing the streamed reply. */
  role?: string;
  soundUrl?: string;
  playing?: Promise<void>;
  asksBack?: boolean;
}

export class Conversation {
  activity: Activity = "idle";
  caption: Caption = {};
  /** The reply could not be heard, so it must be shown even with captions off. */
  unspoken = false;
  trouble?: Trouble;
  /** Home Assistant's own words for a failure. */
  detail = "";

  private turn?: Turn;
  private id: string | null = null;

  constructor(
    private readonly changed: () => void,
    private readonly player: Pick<Player, "unlock" | "play" | "stop">,
    private readonly startRecording = record,
  ) {}

  /** Starts listening, ends a sentence early, or stops her. */
  tap(line: Line): void {
    const { turn } = this;
    if (!turn) {
      this.player.unlock();
      this.listen({ line, spoken: true });
    } else if (turn.recording && turn.speechBegan) {
      turn.run?.send(new Int16Array());
      this.stopListening(turn);
      this.changed();
    } else {
      this.stop();
    }
  }

  type(line: Line, text: string): void {
    this.stop();
    this.player.unlock();
    const turn = { line };
    if (!this.begin(turn)) return;
    this.caption = { heard: text };
    this.activity = "processing";
    this.run(turn, { start_stage: "intent", input: { text } });
  }

  stop(trouble?: Trouble): void {
    this.turn?.recording?.stop();
    this.turn?.run?.cancel();
    this.player.stop();
    this.turn = undefined;
    this.activity = "idle";
    this.trouble = trouble;
    this.changed();
  }

  private begin(turn: Turn): boolean {
    if (!turn.line.pipeline) this.stop("no_pipeline");
    else if (!turn.line.connection.connected) this.stop("offline");
    else {
      this.turn = turn;
      this.trouble = undefined;
      // Her question stays up while she waits for its answer.
      if (!turn.followUp) [this.caption, this.unspoken] = [{}, false];
    }
    return this.turn === turn;
  }

  private async listen(turn: Turn): Promise<void> {
    if (!this.begin(turn)) return;
    if (!turn.line.pipeline?.listens) return this.stop("no_speech_to_text");
    let recording: Recording;
    try {
      recording = await this.startRecording((samples) => turn.recording && turn.run?.send(samples));
    } catch (error) {
      if (this.turn === turn) this.stop(microphoneTrouble(error));
      return;
    }
    // The browser may have asked for permission, and the turn been stopped meanwhile.
    if (this.turn !== turn) return recording.stop();
    turn.recording = recording;
    this.activity = "listening";
    this.run(turn, { start_stage: "stt", input: { sample_rate: recording.sampleRate } });
  }

  private run(turn: Turn, start: object): void {
    const { connection, pipeline } = turn.line;
    const end_stage = pipeline?.speaks ? "tts" : "intent";
    const request = { ...start, end_stage, pipeline: pipeline?.id, conversation_id: this.id };
    turn.run = new Run(connection, request, (event) => {
      this.receive(turn, event);
      this.changed();
    });
    this.changed();
  }

  private stopListening(turn: Turn): void {
    turn.recording?.stop();
    turn.recording = undefined;
    this.activity = "processing";
  }

  private receive(turn: Turn, event: RunEvent): void {
    switch (event.type) {
      case "run-start":
        turn.soundUrl = event.data.tts_output?.url;
        break;
      case "stt-vad-start":
        turn.speechBegan = true;
        break;
      case "stt-vad-end":
        this.stopListening(turn);
        break;
      case "stt-end":
        this.stopListening(turn);
        this.caption = { heard: event.data.stt_output.text.trim() };
        break;
      case "intent-progress":
        this.stream(turn, event.data.chat_log_delta ?? {});
        if (event.data.tts_start_streaming) this.play(turn, turn.soundUrl);
        break;
      case "intent-end": {
        const { conversation_id, continue_conversation, response } = event.data.intent_output;
        this.id = conversation_id;
        turn.asksBack = continue_conversation;
        this.caption = { ...this.caption, said: response.speech.plain?.speech };
        break;
      }
      case "tts-end":
        this.play(turn, event.data.tts_output.url);
        break;
      case "error":
        this.fail(turn, event.data);
        break;
      case "run-end":
        this.finish(turn);
    }
  }

  private stream(turn: Turn, { role, content }: Delta): void {
    turn.role = role ?? turn.role;
    if (turn.role !== "assistant") return;
    const said = (role ? "" : (this.caption.said ?? "")) + (content ?? "");
    this.caption = { ...this.caption, said };
  }

  private play(turn: Turn, url: string | undefined): void {
    if (!url || turn.playing || NOTICE.test(this.caption.said ?? "")) return;
    const started = () => {
      if (this.turn !== turn) return;
      this.activity = "responding";
      this.changed();
    };
    turn.playing = this.player.play(url, started).catch(() => {
      if (this.turn === turn) [this.trouble, this.unspoken] = ["no_sound", true];
    });
  }

  private fail(turn: Turn, { code, message = "" }: RunError): void {
    const trouble = TROUBLES.get(code) ?? "failed";
    this.detail = message;
    this.unspoken = true;
    // Nobody has to answer her question.
    this.stop(trouble === "not_heard" && turn.followUp ? undefined : trouble);
  }

  private async finish(turn: Turn): Promise<void> {
    turn.run?.cancel();
    this.unspoken ||= !turn.playing;
    await turn.playing;
    if (this.turn !== turn) return;
    if (turn.asksBack && turn.spoken && !this.trouble) {
      this.listen({ line: turn.line, spoken: true, followUp: true });
    } else {
      this.stop(this.trouble);
    }
  }
}
