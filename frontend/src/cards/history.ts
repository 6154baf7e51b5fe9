import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { ref } from "lit/directives/ref.js";
import { errorText, timeFormat } from "../home-assistant";
import { pageText, reason, signed, word } from "../text/text";
import type { Change, View } from "../types";
import { Card, type CardConfig, editorForm, notice } from "./card";
import { chart, chartStyles } from "./chart";
import { chartStart, type Point, since, toPoints } from "./timeline";

interface HistoryConfig extends CardConfig {
  /** The editor saves it as text. */
  days?: number | string;
}

const RANGES = [1, 7, 30];
const MIN_SIZE = 100;
const DAY = 86_400_000;
/** A turn brings several updates in a row, and one fetch serves them all. */
const SETTLE_MS = 400;
/** The chart slides on even when she does not move. */
const REFRESH_MS = 5 * 60_000;

@customElement("assist-moods-history")
export class HistoryCard extends Card<HistoryConfig> {
  @state() private days = 1;
  @state() private size = { width: 0, height: 0 };
  @state() private chosen?: number;
  @state() private failure?: string;
  @state() private loaded?: { agent: string; days: number; changes: Change[] };

  /** What the latest fetch was for. */
  private wanted?: string;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly observer = new ResizeObserver(([entry]) => {
    if (entry?.contentRect.width) this.size = entry.contentRect;
  });
  private readonly measure = (plot?: Element) =>
    plot ? this.observer.observe(plot) : this.observer.disconnect();

  static getConfigForm() {
    const options = RANGES.map((days) => ({ value: String(days), label: pageText().range(days) }));
    return editorForm({
      name: "days",
      default: "1",
      selector: { select: { options, mode: "dropdown" } },
    });
  }

  override setConfig(config: HistoryConfig): void {
    const days = Number(config.days ?? 1);
    if (!RANGES.includes(days)) throw new Error(pageText().problems.days);
    this.days = days;
    super.setConfig(config);
  }

  getCardSize(): number {
    return 9;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6, min_rows: 6 };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
    this.wanted = undefined;
  }

  protected override updated(): void {
    const view = this.feed?.view;
    const wanted = view && [view.character.agent, this.days, view.recent.at(-1)?.time].join();
    if (wanted === this.wanted) return;
    this.wanted = wanted;
    this.fetchIn(this.loaded?.days === this.days ? SETTLE_MS : 0);
  }

  private fetchIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.fetch(), delay);
  }

  private async fetch(): Promise<void> {
    const { feed, days, loaded, wanted } = this;
    const agent = feed?.view?.character.agent;
    if (!feed || !agent) return;
    this.fetchIn(REFRESH_MS);
    // Ask only for what is new, since a month is thousands of changes.
    // With nothing recent, her history may have been erased.
    const current = loaded?.agent === agent && loaded.days === days && feed.view?.recent.length;
    const known = current ? loaded.changes : [];
    const first = feed.time - (days + 0.5) * DAY;
    const from = Date.parse(known.at(-1)?.time ?? "") || first;
    try {
      const { response } = await this.hass.connection.sendMessagePromise<{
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
      this.loaded = { agent, days, changes: [...kept, ...(response[agent]?.changes ?? [])] };
      this.failure = undefined;
    } catch (error) {
      if (wanted === this.wanted) this.failure = errorText(error);
    }
  }

  protected renderView(view: View) {
    const { text } = this;
    return html`
      <header>
        <h2>${this.config.name || text.historyOf(view.character.name)}</h2>
        <div class="buttons" role="group" aria-label=${text.labels.days}>
          ${RANGES.map(
            (
              days,
            ) => html`<button aria-pressed=${days === this.days} @click=${() => (this.days = days)}>
              ${text.range(days)}
            </button>`,
          )}
        </div>
      </header>
      ${view.settings.moods ? nothing : notice(text.moodsOff, "info")}
      ${this.failure && view.settings.moods ? notice(text.problems.history(this.failure)) : nothing}
      <div class="body">${this.renderChart(view)}</div>`;
  }

  private renderChart({ character, now }: View) {
    const { text, hass } = this;
    const end = this.feed?.time ?? 0;
    const present = { ...now, time: new Date(end).toISOString(), cause: "now", reason: "" };
    const changes = this.loaded?.agent === character.agent ? this.loaded.changes : [];
    const points = toPoints([...changes, present]);
    const start = chartStart(points, end, this.days);
    const date = this.days > 1 ? ({ day: "numeric", month: "short" } as const) : {};
    const clock = timeFormat(hass, { ...date, hour: "numeric", minute: "2-digit" });
    const describe = (point: Point) =>
      [
        clock.format(point.at),
        `${reason(text, point)} (${signed(point.shift, 0, hass.locale.language)})`,
        point.area,
        word(text, point.mood),
      ]
        .filter(Boolean)
        .join(" · ");
    const { drawing, chosen } = chart(
      {
        points: since(points, start),
        start,
        end,
        width: Math.max(this.size.width, MIN_SIZE),
        height: Math.max(this.size.height, MIN_SIZE),
        character,
        chosen: this.chosen,
        describe,
        choose: (point) => (this.chosen = point.at),
      },
      hass,
      text,
    );
    return html`
      <div class="plot" ${ref(this.measure)}>${this.size.width ? drawing : nothing}</div>
      <p class="key" aria-hidden="true">
        ${(["score", "energy", "warmth"] as const).map(
          (key) => html`<span><i class=${key}></i>${text[key]}</span>`,
        )}
      </p>
      <p class="caption">${chosen ? describe(chosen) : text.nothingLately}</p>`;
  }

  static override styles = [
    Card.sharedStyles,
    chartStyles,
    css`
      button { padding: 0 11px; }
      .body { display: flex; flex: 1; flex-direction: column; gap: 8px; padding: 0 16px 16px; overflow-y: auto; }
      .plot { position: relative; flex: 1 1 320px; min-height: 180px; }
      .key { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 16px; font-size: 0.8em; color: var(--secondary-text-color); }
      .key i { display: inline-block; width: 14px; margin-inline-end: 5px; border-top: 2px solid; vertical-align: middle; }
      .caption { padding: 8px 12px; border-radius: 10px; background: var(--secondary-background-color); overflow-wrap: anywhere; }
    `,
  ];
}
