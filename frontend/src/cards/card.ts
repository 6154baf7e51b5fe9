/** What the three cards share: her feed, their words, their editor, and saying what is wrong. */

import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { Feed } from "../feed";
import { type HomeAssistant, isMoodSensor } from "../home-assistant";
import { pageText, type Text, textFor } from "../text/text";
import type { Moment, View } from "../types";

export interface CardConfig {
  entity?: string;
  name?: string;
}

interface Field {
  name: string;
  [option: string]: unknown;
}

/** Home Assistant draws the visual editor from this. */
export function editorForm(...fields: Field[]) {
  const mood = { filter: { integration: "assist_moods", domain: "sensor", device_class: "enum" } };
  const lookUp = (table: Record<string, string>) => (field: Field) => table[field.name];
  return {
    schema: [
      { name: "entity", required: true, selector: { entity: mood } },
      { name: "name", selector: { text: {} } },
      ...fields,
    ],
    computeLabel: lookUp(pageText().labels),
    computeHelper: lookUp(pageText().helpers),
  };
}

export const notice = (message: string, type = "warning") =>
  html`<ha-alert alert-type=${type}>${message}</ha-alert>`;

export abstract class Card<Config extends CardConfig> extends LitElement {
  @property({ attribute: false }) hass!: HomeAssistant;
  @property({ attribute: false }) config!: Config;

  @state() protected redraws = 0;

  protected feed?: Feed;
  private stopListening?: () => void;

  static getStubConfig(hass: HomeAssistant): CardConfig {
    return { entity: Object.keys(hass.entities).find((id) => isMoodSensor(hass, id)) ?? "" };
  }

  setConfig(config: Config): void {
    this.config = config;
  }

  protected get text(): Text {
    return textFor(
      this.hass.locale.language,
      this.feed?.view?.character,
      this.hass.config.language,
    );
  }

  protected abstract renderView(view: View): TemplateResult;

  /** Called for each update from her, with whatever it brought to show once. */
  protected received(_moment?: Moment): void {
    this.redraw();
  }

  /** Unlike a bare `requestUpdate`, this is not dropped when a new `hass` comes with it. */
  readonly redraw = (): void => {
    this.redraws++;
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.redraw();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.follow(undefined);
  }

  /** `hass` is replaced whenever anything in the house changes, and the cards need little of it. */
  protected override shouldUpdate(changed: PropertyValues): boolean {
    if (!this.hass || !this.config) return false;
    const old = changed.get("hass") as HomeAssistant | undefined;
    if (!old || changed.size > 1) return true;
    return old.locale !== this.hass.locale || old.connection !== this.hass.connection;
  }

  protected override willUpdate(_changed: PropertyValues): void {
    const { entity } = this.config;
    this.follow(entity && this.isConnected ? Feed.of(this.hass.connection, entity) : undefined);
  }

  private follow(feed: Feed | undefined): void {
    if (feed === this.feed) return;
    this.stopListening?.();
    this.feed = feed;
    this.stopListening = feed?.listen((moment) => this.received(moment));
  }

  protected override render() {
    const { view, problem } = this.feed ?? {};
    const { entity } = this.config;
    const { problems } = this.text;
    if (!entity) return html`<ha-card>${notice(problems.no_entity, "info")}</ha-card>`;
    if (problem) return html`<ha-card>${notice(problems[problem](entity))}</ha-card>`;
    return html`<ha-card aria-busy=${!view}>${view ? this.renderView(view) : nothing}</ha-card>`;
  }

  protected static readonly sharedStyles = css`
    :host { display: block; height: 100%; }
    ha-card {
      display: flex;
      flex-direction: column;
      height: 100%;
      overflow: hidden;
      container-type: inline-size;
    }
    ha-card[aria-busy="true"] { min-height: 200px; }
    ha-alert { display: block; margin: 8px; overflow-wrap: anywhere; }
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: space-between;
      gap: 4px 12px;
      padding: 12px 16px;
    }
    h2 { margin: 0; font-size: 1.25em; font-weight: 500; overflow-wrap: anywhere; }
    h3 { margin: 0 0 4px; font-size: 0.86em; font-weight: 500; color: var(--secondary-text-color); }
    p { margin: 0; }
    .quiet { color: var(--secondary-text-color); }
    .buttons { display: flex; flex-wrap: wrap; gap: 6px; }
    button {
      min-height: 36px;
      padding: 0 14px;
      border: 1px solid var(--divider-color);
      border-radius: 18px;
      background: none;
      color: var(--primary-text-color);
      font: inherit;
      cursor: pointer;
    }
    button.icon { display: grid; flex: none; place-items: center; width: 44px; height: 44px; padding: 0; border-radius: 22px; }
    .unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
    button:hover { background: var(--secondary-background-color); }
    button[aria-pressed="true"] {
      border-color: var(--primary-color);
      background: rgba(var(--rgb-primary-color), 0.16);
    }
    :focus-visible { outline: 2px solid var(--primary-color); outline-offset: 1px; }
    @media (prefers-reduced-motion: reduce) { * { transition: none !important; } }
  `;
}
