/** Home Assistant's own form editor would show a colour that was left out, or typed, as black. */

import { html, LitElement } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { DEFAULT_COLOURS, parseColour } from "../figure/colours";
import type { HomeAssistant } from "../home-assistant";
import { editorForm } from "./card";

type Config = Record<string, unknown>;

const COLOURS = Object.entries(DEFAULT_COLOURS).map(
  ([part, usual]) => [`${part}_color`, usual] as const,
);

@customElement("assist-moods-portrait-editor")
export class PortraitEditor extends LitElement {
  @property({ attribute: false }) hass?: HomeAssistant;
  @state() private config: Config = {};

  private readonly form = editorForm(
    {
      name: "",
      type: "grid",
      schema: COLOURS.map(([name]) => ({ name, selector: { color_rgb: {} } })),
    },
    { name: "pictures", selector: { text: {} } },
    { name: "preview", selector: { boolean: {} } },
  );

  setConfig(config: Config): void {
    this.config = config;
  }

  private changed(event: CustomEvent<{ value: Config }>): void {
    const config = { ...event.detail.value };
    for (const [name, usual] of COLOURS) if (`${config[name]}` === `${usual}`) delete config[name];
    this.dispatchEvent(
      new CustomEvent("config-changed", { detail: { config }, bubbles: true, composed: true }),
    );
  }

  protected override render() {
    const { config, form } = this;
    const colours = COLOURS.map(([name, usual]) => [name, parseColour(config[name]) ?? usual]);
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
