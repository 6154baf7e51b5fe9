/** Keeps a period of her history loaded, through the `assist_moods.history` action. */

import type { Connection } from "home-assistant-js-websocket";
import { errorText } from "../home-assistant";
import type { Change } from "../types";

const DAY = 86_400_000;
/** A turn brings several updates in a row, and one fetch serves them all. */
const SETTLE_MS = 400;
/** The chart slides on even when she does not move. */
const REFRESH_MS = 5 * 60_000;
const RETRY_MS = 3000;
/** Fewer failures in a row than this are usually a restart or a reload, and are not shown. */
const FAILURES_SHOWN_FROM = 3;

export interface Wanted {
  connection: Connection;
  agent: string;
  days: number;
  /** Changes when what was loaded may have been erased. */
  edition: string;
  /** Changes when there is something new. */
  latest: string;
  now(): number;
}

export class HistoryLoader {
  /** Undefined until the first answer. */
  changes?: Change[];
  failure?: string;

  private wanted?: Wanted;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly changed: () => void) {}

  /** Undefined stops loading. */
  want(wanted: Wanted | undefined): void {
    const old = this.wanted;
    const same = (key: keyof Wanted) => old?.[key] === wanted?.[key];
    const reusable = same("agent") && same("days") && same("edition");
    if (reusable && same("latest")) return;
    this.wanted = wanted;
    if (!reusable) [this.changes, this.failure, this.failures] = [undefined, undefined, 0];
    this.fetchIn(reusable ? SETTLE_MS : 0);
  }

  private fetchIn(delay: number): void {
    const { wanted } = this;
    clearTimeout(this.timer);
    if (wanted) this.timer = setTimeout(() => this.fetch(wanted), delay);
  }

  private async fetch(wanted: Wanted): Promise<void> {
    const { connection, agent, days } = wanted;
    // Ask only for what is new, since a month is thousands of changes.
    const known = this.changes ?? [];
    const first = wanted.now() - (days + 0.5) * DAY;
    const from = Date.parse(known.at(-1)?.time ?? "") || first;
    try {
      const { response } = await connection.sendMessagePromise<{
        response: Record<string, { changes: Change[] } | undefined>;
      }>({
        type: "call_service",
        domain: "assist_moods",
        service: "history",
        target: { entity_id: agent },
        service_data: { start: new Date(from).toISOString() },
        return_response: true,
      });
      if (wanted !== this.wanted) return;
      const kept = known.filter(({ time }) => Date.parse(time) >= first && Date.parse(time) < from);
      this.changes = [...kept, ...(response[agent]?.changes ?? [])];
      [this.failure, this.failures] = [undefined, 0];
    } catch (error) {
      if (wanted !== this.wanted) return;
      if (++this.failures >= FAILURES_SHOWN_FROM) this.failure = errorText(error);
    }
    this.fetchIn(this.failures ? Math.min(this.failures, 5) * RETRY_MS : REFRESH_MS);
    this.changed();
  }
}
