import { css, html, nothing } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { DEFAULT_COLOURS } from "../figure/colours";
import { MOVES } from "../motion/moves";
import { DRAWN_EMOTES } from "../stage/emotes";
import type { Stage } from "../stage/stage";
import "../stage/stage";
import { pageText, word } from "../text/text";
import type { Activity, Moment, View } from "../types";
import { Card, type CardConfig, notice } from "./card";
import "./portrait-editor";
import {
  type ColourOptions,
  coloursOf,
  countdown,
  type Pretence,
  sceneOf,
  unknownNames,
} from "./staging";

interface PortraitConfig extends CardConfig, ColourOptions {
  /** A folder in `emotes/` with a picture for each mood. */
  pictures?: string;
  preview?: boolean;
}

const AWAY = "walked_away";
const ACTIVITIES: Activity[] = ["listening", "processing", "responding"];

const emoteNames = (view: View) => Object.keys({ ...DRAWN_EMOTES, ...view.art.sprites });

@customElement("assist-moods-portrait")
export class PortraitCard extends Card<PortraitConfig> {
  @state() private pretence: Pretence = {};
  /** Emote names and picture addresses that the browser could not decode. */
  @state() private broken: string[] = [];
  @query("assist-moods-stage") private stage?: Stage;

  private colours = DEFAULT_COLOURS;
  private art?: View["art"];
  private timer?: ReturnType<typeof setTimeout>;

  static getConfigElement(): HTMLElement {
    return document.createElement("assist-moods-portrait-editor");
  }

  override setConfig(config: PortraitConfig): void {
    this.colours = coloursOf(config, pageText().problems.colour);
    this.pretence = {};
    super.setConfig(config);
  }

  getCardSize(): number {
    return this.config.preview ? 18 : 9;
  }

  getGridOptions() {
    return { columns: 12, min_columns: 4, min_rows: 3 };
  }

  protected override received(moment?: Moment): void {
    super.received();
    const view = this.feed?.view;
    if (view?.art !== this.art) [this.art, this.broken] = [view?.art, []];
    if (!moment) return;
    // The stage must first learn of the update that the moment came with: she may be back.
    this.updateComplete
      .then(() => this.stage?.updateComplete)
      .then(() => {
        const feeling = moment.feeling && view?.character.feelings[moment.feeling];
        if (moment.emote) this.stage?.emote(moment.emote);
        if (feeling) this.stage?.feel(feeling);
      });
  }

  protected override updated(): void {
    clearTimeout(this.timer);
    if (this.feed?.view?.now.back_at) this.timer = setTimeout(() => this.requestUpdate(), 1000);
  }

  protected renderView(view: View) {
    const { text, pretence } = this;
    const scene = sceneOf(view, pretence);
    const name = this.config.name || view.character.name;
    const mood = pretence.mood ?? view.now.shown_mood;
    const pictures = view.art.pictures[this.folder];
    const picture = (scene.sulk && pictures?.[AWAY]) || pictures?.[mood.toLowerCase()];
    let label = word(text, scene.sulk ? AWAY : mood);
    if (!view.settings.moods) label = text.moodsOff;
    else if (view.now.focused) label = text.focusing;
    const status = scene.sulk ? text.activity.away : `${text.activity[scene.activity]} · ${label}`;
    const backAt = scene.sulk && view.now.back_at;
    const left = backAt && countdown(Date.parse(backAt) - (this.feed?.time ?? 0));
    return html`
      <assist-moods-stage
        role="img"
        aria-label="${name}: ${label}"
        .scene=${scene}
        .colours=${this.colours}
        .sprites=${view.art.sprites}
        .picture=${picture && !this.broken.includes(picture) ? picture : undefined}
        @broken-image=${(event: CustomEvent<string>) => {
          this.broken = [...new Set([...this.broken, event.detail])];
        }}
      ></assist-moods-stage>
      <header>
        <h2>${name}</h2>
        <p class="status quiet ${scene.sulk ? "away" : scene.activity}">
          <span role="status">${status}</span>${
            left ? html` · <span role="timer">${text.backIn(left)}</span>` : nothing
          }
        </p>
      </header>
      ${this.warnings(view).map((warning) => notice(warning))}
      ${this.config.preview ? this.renderPreview(view) : nothing}`;
  }

  private get folder(): string {
    return String(this.config.pictures ?? "")
      .trim()
      .toLowerCase();
  }

  private warnings(view: View): string[] {
    const { problems } = this.text;
    const unknown = unknownNames(view.character, emoteNames(view));
    const fileName = (name: string) =>
      name.startsWith("/")
        ? decodeURIComponent(name.replace(/^.*\/emotes\/|\?.*$/g, ""))
        : `${name}.png`;
    return [
      ...view.art.errors,
      ...this.broken.map((name) => problems.image(`emotes/${fileName(name)}`)),
      ...(unknown.length ? [problems.unknown(unknown.join(", "))] : []),
      ...(this.folder && !view.art.pictures[this.folder] ? [problems.pictures(this.folder)] : []),
    ];
  }

  private renderPreview(view: View) {
    const { text, pretence } = this;
    const { moods, feelings } = view.character;
    const button = (label: string, press: () => void, pressed?: boolean) =>
      html`<button aria-pressed=${pressed ?? nothing} @click=${press}>${label}</button>`;
    const pretend = (label: string, next: Pretence, pressed: boolean) =>
      button(label, () => (this.pretence = next), pressed);
    const groups = {
      moods: [
        pretend(text.preview.live, {}, !Object.values(pretence).some(Boolean)),
        ...Object.keys(moods).map((mood) =>
          pretend(word(text, mood), { mood }, pretence.mood === mood),
        ),
        pretend(word(text, AWAY), { away: true }, !!pretence.away),
      ],
      activity: ACTIVITIES.map((activity) => {
        const on = pretence.activity === activity;
        return pretend(
          text.activity[activity],
          { ...pretence, activity: on ? undefined : activity },
          on,
        );
      }),
      feelings: Object.entries(feelings).map(([name, feeling]) =>
        button(word(text, name), () => {
          this.stage?.feel(feeling);
          if (feeling.emote) this.stage?.emote(feeling.emote, true);
        }),
      ),
      // These keep the names that the moods file uses for them.
      gestures: Object.keys(MOVES).map((name) => button(name, () => this.stage?.play(name))),
      emotes: emoteNames(view).map((name) => button(name, () => this.stage?.emote(name, true))),
    };
    return html`<div class="preview">
      ${Object.entries(groups).map(
        ([group, buttons]) => html`
          <div role="group" aria-labelledby=${group}>
            <h3 id=${group}>${text.preview[group as keyof typeof groups]}</h3>
            <div class="buttons">${buttons}</div>
          </div>`,
      )}
    </div>`;
  }

  static override styles = [
    Card.sharedStyles,
    css`
      assist-moods-stage { flex: 1 1 auto; width: 100%; min-height: 0; max-height: 85vh; aspect-ratio: 1.08; }
      @container (max-width: 240px) {
        header { gap: 0 8px; padding: 6px 10px; font-size: 0.86em; }
      }
      .status::before {
        content: "";
        display: inline-block;
        width: 8px;
        height: 8px;
        margin-inline-end: 4px;
        border-radius: 50%;
        background: var(--primary-color);
      }
      .status.idle::before { background: var(--success-color); }
      .status.away::before { background: var(--error-color); }
      [role="timer"] { font-variant-numeric: tabular-nums; }
      .preview { display: grid; gap: 12px; max-height: 300px; padding: 4px 16px 16px; overflow-y: auto; }
    `,
  ];
}
