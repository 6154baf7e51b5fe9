import { css, html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { styleMap } from "lit/directives/style-map.js";
import { errorText } from "../home-assistant";
import { moodName, signed, word } from "../text/text";
import type { Details, Dials, View } from "../types";
import { Card, type CardConfig, editorForm, notice } from "./card";
import { along, gridStyles, moodGrid } from "./grid";
import { clock, ledger, shiftList, shiftStyles } from "./shifts";

const DIALS = ["energy", "warmth"] as const;

@customElement("assist-moods-dials")
export class DialsCard extends Card<CardConfig> {
  @state() private failure?: string;

  static getConfigForm() {
    return editorForm();
  }

  getCardSize(): number {
    return 9;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 6 };
  }

  protected renderView(view: View) {
    const { text } = this;
    const { character, settings, now, details } = view;
    const mood = now.back_at ? word(text, "walked_away") : moodName(text, now.mood);
    const score = details && `${details.score}, ${word(text, details.score_band)}`;
    const summary = [mood, score].filter(Boolean).join(" · ");
    return html`
      <header>
        <div>
          <h2>${this.config.name || character.name}</h2>
          <p class="quiet" role="status">${settings.moods ? summary : text.moodsOff}</p>
        </div>
        ${details ? html`<button @click=${() => this.reset(character.agent)}>${text.reset}</button>` : nothing}
      </header>
      ${details ? nothing : notice(text.guests.dials, "info")}
      ${details?.file_error ? notice(text.problems.file(details.file_error), "error") : nothing}
      ${this.failure ? notice(this.failure, "error") : nothing}
      ${
        settings.moods && details
          ? html`<div class="body">
              <div class="map">${moodGrid(view, details, text)}</div>
              <div class="dials">${DIALS.map((dial) => this.renderDial(view, details, dial))}</div>
              <section class="reading">${this.renderReading(view, details)}</section>
              <section class="lately">${this.renderLately(view, details)}</section>
            </div>`
          : nothing
      }`;
  }

  private renderDial({ character }: View, details: Details, dial: keyof Dials) {
    const { text } = this;
    const bands = character[dial];
    const band = details[`${dial}_band`];
    const value = signed(details[dial], 2, this.hass.locale.language);
    return html`
      <div class="dial ${dial}" role="meter" aria-label=${text[dial]} aria-valuemin="-1" aria-valuemax="1"
        aria-valuenow=${details[dial]} aria-valuetext="${value}, ${word(text, bands.words[band] ?? "")}">
        <h3>${text[dial]}<span>${value}</span></h3>
        <div class="bands">
          ${bands.words.map(
            (name, index) =>
              html`<span class=${index === band ? "current" : ""}>${word(text, name)}</span>`,
          )}
          <i class="here" style=${styleMap({ left: `${along(bands, details[dial])}%` })}></i>
        </div>
      </div>`;
  }

  private renderReading({ settings }: View, { reading }: Details) {
    const { text } = this;
    if (!settings.affection || !reading) {
      const why = settings.affection ? text.noReading : text.notReading;
      return html`<h3>${text.lastMessage}</h3><p class="quiet">${why}</p>`;
    }
    const findings = [
      reading.hostile ? text.hostile : text.ratings[reading.rating],
      reading.amends && text.amends,
      reading.feeling && word(text, reading.feeling),
    ];
    const when = clock(this.hass, this.feed?.time ?? 0)(reading.time);
    return html`<h3>${text.lastMessage}<time>${when}</time></h3><p>
      <span class="hearts" role="img" aria-label="${reading.rating}/3">${[1, 2, 3].map(
        (step) =>
          html`<ha-icon icon=${step <= reading.rating ? "mdi:heart" : "mdi:heart-outline"}></ha-icon>`,
      )}</span>
      ${findings.filter(Boolean).join(" · ")} <span class="quiet">(${text.readers[reading.source]})</span>
    </p>`;
  }

  private renderLately({ character, recent }: View, { score }: Details) {
    const { text, hass, feed } = this;
    const title = text.lately(character.name);
    const shifts = ledger(recent, score);
    const oldest = shifts.at(-1);
    if (!oldest) return html`<h3>${title}</h3><p class="quiet">${text.noShifts}</p>`;
    return html`
      <h3>${title}<span>${oldest.from} → ${score}</span></h3>
      <div class="shifts" role="group" tabindex="0" aria-label=${title}>
        ${shiftList(shifts, hass, text, feed?.time ?? 0)}
      </div>`;
  }

  private async reset(agent: string): Promise<void> {
    this.failure = undefined;
    try {
      await this.hass.connection.sendMessagePromise({
        type: "call_service",
        domain: "assist_moods",
        service: "reset",
        target: { entity_id: agent },
      });
    } catch (error) {
      this.failure = errorText(error);
    }
  }

  static override styles = [
    Card.sharedStyles,
    gridStyles,
    shiftStyles,
    css`
      @container (min-width: 241px) { header { flex-wrap: nowrap; } }
      @container (max-width: 240px) { .cell { padding: 3px; font-size: 0.72em; } }
      .body { display: grid; grid-template-columns: minmax(0, 1fr); flex: 1; gap: 10px 20px; padding: 0 16px 14px; overflow-y: auto; }
      .map { display: flex; flex-direction: column; }
      .dials { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(190px, 100%), 1fr)); gap: 10px 16px; }
      @container (min-width: 620px) {
        .body { grid-template-columns: 1fr 1fr; }
        .map { grid-row: span 3; }
      }
      h3 { display: flex; justify-content: space-between; gap: 8px; }
      h3 > * { white-space: nowrap; }
      .dial h3 span { color: var(--primary-text-color); font-variant-numeric: tabular-nums; }
      .energy { --dial: var(--orange-color); }
      .warmth { --dial: var(--pink-color); }
      .bands { position: relative; display: flex; gap: 2px; font-size: 0.76em; direction: ltr; }
      .bands span { flex: 1; min-width: 0; overflow: hidden; text-align: center; text-overflow: ellipsis; white-space: nowrap; }
      .bands span::before { content: ""; display: block; height: 8px; margin-bottom: 3px; border-radius: 4px; background: var(--dial); opacity: 0.25; }
      .bands .current::before { opacity: 1; }
      .bands i { position: absolute; top: -3px; translate: -50%; transition: left 0.6s; }
      .hearts { color: var(--pink-color); --mdc-icon-size: 17px; }
      .shifts { max-height: 8.8em; overflow-y: auto; }
    `,
  ];
}
