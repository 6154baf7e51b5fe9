/** The parts of Home Assistant's frontend that the cards use. */

import type { Connection } from "home-assistant-js-websocket";

export interface HomeAssistant {
  connection: Connection;
  config: { time_zone: string; language: string };
  user?: { is_admin: boolean };
  states: Record<string, { state: string; attributes: Record<string, unknown> } | undefined>;
  entities: Record<string, { entity_id: string; platform?: string; translation_key?: string }>;
  locale: { language: string; time_format?: string; time_zone?: string };
}

export interface CardListing {
  type: string;
  name: string;
  description: string;
  preview: boolean;
  documentationURL: string;
  getEntitySuggestion(hass: HomeAssistant, entity: string): { config: object } | null;
}

declare global {
  interface Window {
    customCards?: CardListing[];
  }
}

export function isMoodSensor(hass: HomeAssistant, entity: string): boolean {
  const entry = hass.entities[entity];
  return entry?.platform === "assist_moods" && entry.translation_key === "mood";
}

/** Formats times in the zone and the clock style that the user's profile asks for. */
export function timeFormat(hass: HomeAssistant, options: Intl.DateTimeFormatOptions) {
  const { language, time_format: style, time_zone: zone } = hass.locale;
  return new Intl.DateTimeFormat(style === "system" ? undefined : language, {
    hourCycle: style === "12" ? "h12" : style === "24" ? "h23" : undefined,
    timeZone: zone === "server" ? hass.config.time_zone : undefined,
    ...options,
  });
}

export const errorText = (error: unknown): string =>
  String((error as { message?: string } | undefined)?.message ?? error);
