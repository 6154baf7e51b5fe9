/** The portrait's buttons for trying each mood, feeling, gesture and emote. */

import { html, nothing } from "lit";
import { MOVES } from "../motion/moves";
import type { Stage } from "../stage/stage";
import { moodName, type Text, word } from "../text/text";
import type { Activity, View } from "../types";
import { AWAY, emoteNames } from "./art";
import type { Pretence } from "./staging";

const ACTIVITIES: Activity[] = ["listening", "processing", "responding"];

interface Previewed {
  pretence: Pretence;
  readonly stage?: Stage;
}

const button = (label: string, press: () => void, pressed?: boolean) =>
  html`<button aria-pressed=${pressed ?? nothing} @click=${press}>${label}</button>`;

export function preview(card: Previewed, view: View, text: Text) {
  const { pretence } = card;
  const { moods, feelings } = view.character;
  const pretend = (label: string, next: Pretence, pressed: boolean) =>
    button(label, () => (card.pretence = next), pressed);
  const groups = {
    moods: [
      pretend(text.preview.live, {}, !Object.values(pretence).some(Boolean)),
      ...Object.keys(moods).map((mood) =>
        pretend(moodName(text, mood), { mood }, pretence.mood === mood),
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
        card.stage?.feel(feeling);
        if (feeling.emote) card.stage?.emote(feeling.emote, true);
      }),
    ),
    // These keep the names that the moods file uses for them.
    gestures: Object.keys(MOVES).map((name) => button(name, () => card.stage?.play(name))),
    emotes: emoteNames(view).map((name) => button(name, () => card.stage?.emote(name, true))),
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
