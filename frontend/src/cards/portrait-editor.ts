/** Home Assistant's own form editor would show a colour that was left out, or typed, as black. */

import { html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { COLOUR_PARTS, parseColour } from "../figure/colours";
import type { HomeAssistant } from "../home-assistant";
import { LOOK_NAMES, LOOKS, lookFor } from "../looks/looks";
import { pageText } from "../text/text";
import { editorForm } from "./card";

type Config = Record<string, unknown>;

const toggle = (name: string) => ({ name, selector: { boolean: {} } });

@customElement("assist-moods-portrait-editor")
export class PortraitEditor extends LitElement {
  @property({ attribute: false }) hass?: HomeAssistant;
  @state() private config: Config = {};

  private readonly form = editorForm(
    {
      name: "look",
      selector: {
        select: {
          mode: "dropdown",
          options: LOOK_NAMES.map((value) => ({ value, label: pageText().looks[value] })),
        },
      },
    },
    toggle("talk"),
    toggle("captions"),
    toggle("satellite_captions"),
    {
      name: "",
      type: "grid",
      schema: COLOUR_PARTS.map((part) => ({ name: `${part}_color`, selector: { color_rgb: {} } })),
    },
    { name: "pictures", selector: { text: {} } },
    toggle("preview"),
  );

  setConfig(config: Config): void {
    this.config = config;
  }

  /** Each colour option, with the colour that the look has without it. */
  private get usualColours() {
    const { hass, config } = this;
    const preset = hass?.states[String(config.entity)]?.attributes.character;
    const { colours } = LOOKS[lookFor(config.look, preset)];
    return COLOUR_PARTS.map((part) => [`${part}_color`, colours[part]] as const);
  }

  private changed(event: CustomEvent<{ value: Config }>): void {
    const config = { ...event.detail.value };
    for (const [name, usual] of this.usualColours)
      if (`${config[name]}` === `${usual}`) delete config[name];
    this.dispatchEvent(
      new CustomEvent("config-changed", { detail: { config }, bubbles: true, composed: true }),
    );
  }

  protected override render() {
    const { config, form } = this;
    const colours = this.usualColours.map(([name, usual]) => [
      name,
      parseColour(config[name]) ?? usual,
    ]);
    return html`<ha-form
      .hass=${this.hass}
      .data=${{ ...config, ...Object.fromEntries(colours) }}
      .schema=${form.schema}
      .computeLabel=${form.computeLabel}
      .computeHelper=${form.computeHelper}
      @value-changed=${this.changed}
    ></ha-form>`;
  }
}
