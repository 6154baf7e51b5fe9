/** Who she is, as her mood sensor's attributes say. Each of them may be missing. */

import type { HomeAssistant } from "./home-assistant";

export interface Persona {
  preset?: unknown;
  pronouns?: unknown;
  /** What the household calls each mood, where that is not the usual word. */
  labels?: Record<string, string>;
}

/** Undefined while the sensor is unavailable, when it has no attributes to go by. */
export function personaOf(hass: HomeAssistant, entity = ""): Persona | undefined {
  const sensor = hass.states[entity];
  if (!sensor || sensor.state === "unavailable") return undefined;
  const { character, pronouns, labels } = sensor.attributes;
  return { preset: character, pronouns, labels: (labels ?? undefined) as Persona["labels"] };
}
