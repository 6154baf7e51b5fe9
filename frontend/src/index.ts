import "./cards/dials";
import "./cards/history";
import "./cards/portrait";
import { isMoodSensor } from "./home-assistant";
import { pageText } from "./text/text";

window.customCards ??= [];
for (const card of ["portrait", "dials", "history"] as const) {
  const type = `assist-moods-${card}`;
  window.customCards.push({
    type,
    // Read when the picker opens, by when the user's language is known.
    get name() {
      return `Assist Moods: ${pageText().cards[card].name}`;
    },
    get description() {
      return pageText().cards[card].description;
    },
    preview: true,
    documentationURL: "https://github.com/OWNER/assist-moods/blob/main/docs/cards.md",
    getEntitySuggestion: (hass, entity) =>
      isMoodSensor(hass, entity) ? { config: { type: `custom:${type}`, entity } } : null,
  });
}
