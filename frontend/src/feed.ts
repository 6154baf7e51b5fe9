/** One WebSocket subscription for each character, shared by the cards that show her. */

import type { Connection } from "home-assistant-js-websocket";
import type { Moment, Problem, Update, View } from "./types";

const RETRY_MS = 2000;
/** A reload of the integration is over sooner, and should not flash a warning. */
const GRACE_MS = 5000;

export type Listener = (moment?: Moment) => void;

const feeds = new WeakMap<Connection, Map<string, Feed>>();

export class Feed {
  view?: View;
  problem?: Problem | null;
  /** Counts the times that she has been found, so it rises after a restart or a reload. */
  connections = 0;

  private skew = 0;
  private grace?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<Listener>();
  /** Ends the current attempt, however far it has got. */
  private cancel?: () => void;

  static of(connection: Connection, entity: string): Feed {
    const byEntity = feeds.get(connection) ?? new Map<string, Feed>();
    const feed = byEntity.get(entity) ?? new Feed(connection, entity);
    feeds.set(connection, byEntity.set(entity, feed));
    return feed;
  }

  private constructor(
    private readonly connection: Connection,
    private readonly entity: string,
  ) {}

  /** The server's time. A wall tablet's own clock may be minutes out. */
  get time(): number {
    return Date.now() + this.skew;
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    if (!this.cancel) {
      this.connection.addEventListener("ready", this.reconnected);
      this.subscribe();
    }
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size) return;
      this.connection.removeEventListener("ready", this.reconnected);
      this.cancel?.();
      this.cancel = undefined;
    };
  }

  private readonly reconnected = () => this.subscribe();

  /**
   * The connection's own resubscribing tries once, and after a restart that is before the
   * integration has loaded.
   */
  private subscribe(): void {
    this.cancel?.();
    let current = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const subscription = this.connection.subscribeMessage<Update>(
      (update) => current && this.receive(update),
      { type: "assist_moods/subscribe", entity_id: this.entity },
      { resubscribe: false },
    );
    this.cancel = () => {
      current = false;
      clearTimeout(retry);
      subscription.then((unsubscribe) => unsubscribe()).catch(() => undefined);
    };
    subscription.catch((error?: { code?: string }) => {
      if (!current) return;
      const hopeless = error?.code === "invalid_format" || error?.code === "unauthorized";
      this.receive({ sent: this.time, problem: hopeless ? "missing" : "not_loaded" });
      if (!hopeless) retry = setTimeout(() => this.subscribe(), RETRY_MS);
    });
  }

  private receive({ sent, problem, moment, ...parts }: Update): void {
    this.skew = sent - Date.now();
    if (problem === "not_loaded" && this.view) {
      this.grace ??= setTimeout(() => this.show(problem), GRACE_MS);
    } else {
      this.show(problem, parts, moment);
    }
  }

  private show(problem: Update["problem"], parts?: Partial<View>, moment?: Moment): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.problem = problem;
    // The first update after subscribing, or after a problem, holds every part.
    if (parts?.art && parts.character) this.connections++;
    this.view = problem ? undefined : ({ ...this.view, ...parts } as View);
    for (const listener of this.listeners) listener(moment);
  }
}
