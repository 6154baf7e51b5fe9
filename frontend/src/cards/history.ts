import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { styleMap } from "lit/directives/style-map.js";
import { moodName, pageText, reason, signed } from "../text/text";
import type { Details, View } from "../types";
import { Card, type CardConfig, editorForm, notice } from "./card";
import { bandColour, chart, chartStyles, groupGap } from "./chart";
import { HistoryLoader } from "./history-loader";
import { clock, groupLedger, shiftList, shiftStyles } from "./shifts";
import { chartStart, type Group, groups, moodsByTime, since, toPoints } from "./timeline";

interface HistoryConfig extends CardConfig {
  /** The editor saves it as text. */
  days?: number | string;
}

const RANGES = [1, 7, 30];
const SMALLEST_PLOT = { width: 100, height: 60 };

@customElement("assist-moods-history")
export class HistoryCard extends Card<HistoryConfig> {
  @state() private days = 1;
  @state() private size = { width: 0, height: 0 };
  /** The time of a shift in the group that is being read. Without one, the newest group shows. */
  @state() private chosen?: number;

  private latest?: string;
  private readonly loader = new HistoryLoader(this.redraw);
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
    return 11;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6, min_rows: 6 };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loader.want(undefined);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { feed, days } = this;
    const view = feed?.view;
    const latest = JSON.stringify(view?.recent.at(-1) ?? null);
    if (latest !== this.latest || changed.has("days")) this.chosen = undefined;
    this.latest = latest;
    this.loader.want(
      feed && view?.details
        ? {
            connection: this.hass.connection,
            agent: view.character.agent,
            days,
            edition: `${feed.connections} ${view.history_from}`,
            latest: `${latest} ${view.now.mood}`,
            now: () => feed.time,
          }
        : undefined,
    );
  }

  protected renderView(view: View) {
    const { text } = this;
    const { failure } = this.loader;
    const title = html`<h2>${this.config.name || text.historyOf(view.character.name)}</h2>`;
    if (!view.details) return html`<header>${title}</header>${notice(text.guests.history, "info")}`;
    return html`
      <header>
        ${title}
        <div class="buttons" role="group" aria-label=${text.labels.days}>
          ${RANGES.map(
            (days) =>
              html`<button aria-pressed=${days === this.days} @click=${() => (this.days = days)}>${text.range(days)}</button>`,
          )}
        </div>
      </header>
      ${view.settings.moods ? nothing : notice(text.moodsOff, "info")}
      ${failure && view.settings.moods ? notice(text.problems.history(failure)) : nothing}
      <div class="body">${this.renderChart(view, view.details)}</div>`;
  }

  private renderChart({ character, now }: View, details: Details) {
    const { text, hass, size } = this;
    const { score } = details;
    const end = this.feed?.time ?? 0;
    const present = {
      ...now,
      ...details,
      time: new Date(end).toISOString(),
      cause: "now",
      reason: "",
    };
    const changes = (this.loader.changes ?? []).map((change) => ({
      ...change,
      mood: character.shown_as[change.mood] ?? change.mood,
    }));
    const all = toPoints([...changes, present]);
    const start = chartStart(all, end, this.days);
    const points = since(all, start);
    const width = Math.max(size.width, SMALLEST_PLOT.width);
    const height = Math.max(size.height, SMALLEST_PLOT.height);
    const found = groups(points, groupGap(end - start, width));
    const chosen =
      found.find((group) => group.last.at >= (this.chosen ?? Infinity)) ?? found.at(-1);
    const drawing = {
      points,
      start,
      end,
      width,
      height,
      character,
      score,
      groups: found,
      chosen,
      describe: (group: Group) => this.describe(group, score),
      choose: (group: Group) => (this.chosen = group.first.at),
    };
    return html`
      <div class="plot" ${ref(this.measure)}>${size.width ? chart(drawing, hass, text) : nothing}</div>
      <p class="key moods">
        ${moodsByTime(points, end).map(
          (mood) =>
            html`<span><i style=${styleMap({ background: bandColour(character, mood) })}></i>${moodName(text, mood)}</span>`,
        )}
      </p>
      ${chosen ? this.renderGroup(found, chosen, score) : html`<p class="caption">${this.loader.changes ? text.noShifts : "…"}</p>`}`;
  }

  private describe(group: Group, score: number): string {
    const { points, first, last } = group;
    const { text, hass } = this;
    const when = clock(hass, this.feed?.time ?? 0);
    const { from, to } = groupLedger(group, score);
    const what = first === last ? reason(text, first) : text.shifts(points.length);
    return `${when(first.time)} · ${what} (${signed(to - from, 0, hass.locale.language)}) · ${from}\u00a0→\u00a0${to}`;
  }

  private renderGroup(all: Group[], group: Group, score: number) {
    const { text, hass } = this;
    const step = (by: number, label: string, icon: string) => {
      const next = all[all.indexOf(group) + by];
      return html`<button class="icon" aria-label=${label} aria-disabled=${!next}
        @click=${() => (this.chosen = (next ?? group).first.at)}><ha-icon icon=${icon}></ha-icon></button>`;
    };
    const { shifts } = groupLedger(group, score);
    return html`
      <div class="reader">
        ${step(-1, text.earlier, "mdi:chevron-left")}
        <p class="caption" role="status">${this.describe(group, score)}</p>
        ${step(1, text.later, "mdi:chevron-right")}
      </div>
      ${keyed(
        group.first.at,
        html`<div class="shifts" role="group" tabindex="0" aria-label=${text.shifts(group.points.length)}>
          ${shiftList(shifts, hass, text, this.feed?.time ?? 0, true)}
        </div>`,
      )}`;
  }

  static override styles = [
    Card.sharedStyles,
    chartStyles,
    shiftStyles,
    css`
      .buttons button { padding: 0 11px; }
      .body { display: flex; flex: 1 1 auto; flex-direction: column; gap: 6px; min-height: 0; padding: 0 16px 12px; overflow-y: auto; }
      /* In a short card the plot gives way first, so that the caption and the list stay in view. */
      .plot { position: relative; flex: 1 4 300px; min-height: ${SMALLEST_PLOT.height}px; }
      .key { display: flex; flex: none; flex-wrap: wrap; justify-content: center; gap: 0 10px; font-size: 0.8em; color: var(--secondary-text-color); }
      .key i { display: inline-block; width: 10px; height: 10px; margin-inline-end: 4px; border-radius: 3px; }
      .reader { display: flex; align-items: center; gap: 6px; }
      .reader, .body > .caption { flex: none; border-radius: 22px; background: var(--secondary-background-color); }
      .reader button { border: none; }
      .reader button[aria-disabled="true"] { opacity: 0.3; cursor: default; }
      .caption { flex: 1; min-width: 0; text-align: center; overflow-wrap: anywhere; }
      .body > .caption { padding: 10px 12px; }
      .shifts { flex: 0 3 145px; min-height: 36px; overflow-y: auto; }
      @container (max-width: 260px) {
        header { padding: 8px; font-size: 0.86em; }
        h2 { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
        .buttons { flex-wrap: nowrap; gap: 2px; }
        .buttons button { min-height: 30px; padding: 0 5px; font-size: 0.86em; white-space: nowrap; }
        .body { gap: 3px; padding: 0 8px 8px; }
        .key { gap: 0 6px; font-size: 0.7em; line-height: 1.25; }
        .reader { gap: 0; font-size: 0.78em; line-height: 1.25; }
        .reader button { width: 30px; }
      }
    `,
  ];
}
