import { css, html, nothing, type PropertyValues } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import type { Colours } from "../figure/colours";
import { LOOK_NAMES, lookFor, namedLook } from "../looks/looks";
import type { Stage } from "../stage/stage";
import "../stage/stage";
import { moodName, pageText, word } from "../text/text";
import type { Moment, View } from "../types";
import { AWAY, artWarnings, folderName, pictureOf, unusedSprites } from "./art";
import { Card, type CardConfig, notice } from "./card";
import "./portrait-editor";
import { preview } from "./preview";
import { type ColourOptions, coloursOf, countdown, type Pretence, sceneOf } from "./staging";
import { Talking, talkingStyles } from "./talking";

interface PortraitConfig extends CardConfig, ColourOptions {
  look?: string;
  talk?: boolean;
  captions?: boolean;
  satellite_captions?: boolean;
  /** A folder in `emotes/` with a picture for each mood. */
  pictures?: string;
  preview?: boolean;
}

@customElement("assist-moods-portrait")
export class PortraitCard extends Card<PortraitConfig> {
  /** Home Assistant sets this to "panel" when the card has a view to itself. */
  @property({ reflect: true }) layout?: string;
  @state() pretence: Pretence = {};
  @query("assist-moods-stage") stage?: Stage;
  /** The addresses of images that the browser could not decode. */
  @state() private broken: string[] = [];

  private readonly talking = new Talking(this);
  private colours: Partial<Colours> = {};
  private art?: View["art"];
  private timer?: ReturnType<typeof setTimeout>;

  static getConfigElement(): HTMLElement {
    return document.createElement("assist-moods-portrait-editor");
  }

  override setConfig(config: PortraitConfig): void {
    const { problems } = pageText();
    if (config.look && !namedLook(config.look))
      throw new Error(problems.look(LOOK_NAMES.join(", ")));
    this.colours = coloursOf(config, problems.colour);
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

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { feed, hass } = this;
    const { entity = "", satellite_captions, talk } = this.config;
    const source = { connection: hass.connection, entity, key: `${entity} ${feed?.connections}` };
    this.talking.overhear(satellite_captions && feed?.view?.captions ? source : undefined);
    // Without her picture there is no button to stop the microphone with.
    const { conversation } = this.talking;
    if (!(talk && feed?.view) && conversation.activity !== "idle") conversation.stop();
  }

  protected override updated(): void {
    clearTimeout(this.timer);
    if (this.feed?.view?.now.back_at) this.timer = setTimeout(this.redraw, 1000);
  }

  protected renderView(view: View) {
    const { text, pretence, config, talking } = this;
    const own = talking.conversation.activity;
    const scene = sceneOf(own === "idle" ? view : { ...view, activity: own }, pretence);
    const name = config.name || view.character.name;
    const mood = pretence.mood ?? view.now.mood;
    const find = (shown: string) => pictureOf(view, text, folderName(config.pictures), shown);
    const picture = (scene.sulk && find(AWAY)) || find(mood);
    let label = scene.sulk ? word(text, AWAY) : moodName(text, mood);
    if (!view.settings.moods) label = text.moodsOff;
    else if (view.now.focused) label = text.focusing;
    // She can still be spoken to while she is away, and an open microphone must show.
    const doing = scene.sulk && own === "idle" ? "away" : scene.activity;
    const status = [text.activity[doing], doing !== "away" && label].filter(Boolean).join(" · ");
    const backAt = scene.sulk && view.now.back_at;
    const left = backAt && countdown(Date.parse(backAt) - (this.feed?.time ?? 0));
    const line = { connection: this.hass.connection, pipeline: view.character.pipeline };
    return html`
      <div class="scene">
        <assist-moods-stage
          role="img"
          aria-label="${name}: ${label}"
          .scene=${scene}
          .look=${lookFor(config.look, view.character.preset)}
          .colours=${this.colours}
          .sprites=${view.art.sprites}
          .picture=${picture && !this.broken.includes(picture) ? picture : undefined}
          .loudness=${own === "responding" ? talking.player.loudness : undefined}
          @broken-image=${(event: CustomEvent<string>) => {
            this.broken = [...new Set([...this.broken, event.detail])];
          }}
        ></assist-moods-stage>
        ${config.talk ? talking.renderButton(line, text, name) : nothing}
        ${config.talk || config.satellite_captions ? talking.renderCaptions(text, name, !!config.captions) : nothing}
      </div>
      <header>
        <h2>${name}</h2>
        <p class="status quiet ${doing}">
          <span role="status">${status}</span>${
            left ? html` · <span role="timer">${text.backIn(left)}</span>` : nothing
          }
        </p>
        ${config.talk ? talking.renderKeyboardButton(text) : nothing}
      </header>
      ${config.talk ? talking.renderTyping(line, text, name) : nothing}
      <div class="warnings">${this.warnings(view).map((warning) => notice(warning))}</div>
      ${config.preview ? preview(this, view, text) : nothing}`;
  }

  private warnings(view: View): string[] {
    const { text, config } = this;
    // A guest can put none of it right.
    if (!view.details) return [];
    const warnings = artWarnings(view, text, folderName(config.pictures), this.broken);
    // These harm nothing, so only someone who can put them right is told.
    if (this.hass.user?.is_admin) {
      const unused = unusedSprites(view);
      if (unused.length) warnings.push(text.problems.unused(unused.join(", ")));
      if (config.satellite_captions && !view.captions) warnings.push(text.problems.no_satellite);
    }
    return warnings;
  }

  static override styles = [
    Card.sharedStyles,
    talkingStyles,
    css`
      .scene {
        position: relative;
        flex: 1 1 auto;
        width: 100%;
        min-height: 0;
        max-height: 85vh;
        aspect-ratio: 1.08;
        container-type: size;
        --badge: clamp(44px, 12cqmin, 84px);
      }
      assist-moods-stage { position: absolute; inset: 0; }
      :host([layout="panel"]) .scene { flex-basis: 0; max-height: none; aspect-ratio: auto; }
      h2 { margin-inline-end: auto; }
      header .icon { margin-block: -6px; }
      .warnings { flex: none; max-height: min(40vh, 240px); overflow-y: auto; }
      @container (max-width: 240px) {
        header { gap: 0 8px; padding: 6px 10px; font-size: 0.86em; }
        header .icon[aria-pressed="false"] { display: none; }
        .scene { --badge: 30px; }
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
