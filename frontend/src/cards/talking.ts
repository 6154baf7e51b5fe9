/** The portrait's conversation: its buttons, its text box and its captions. */

import { css, html, nothing, type ReactiveController, type ReactiveElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { followCaptions } from "../talk/captions";
import { Conversation, type Line, type Trouble } from "../talk/conversation";
import { Player } from "../talk/player";
import type { Text } from "../text/text";
import type { Caption } from "../types";

/** A finished caption stays for this long, and a little longer for each letter. */
const CAPTION_MS = 8000;
const LETTER_MS = 70;
const LONGEST_MESSAGE = 1000;
/** With these, typing is the only way to talk. */
const DEAF: (Trouble | undefined)[] = ["insecure", "refused", "no_microphone", "no_speech_to_text"];

export class Talking implements ReactiveController {
  readonly player = new Player();
  readonly conversation = new Conversation(() => this.conversationChanged(), this.player);

  private typing = false;
  private wantsFocus = false;
  private overheard?: Caption;
  private following?: { key: string; stop: () => void };
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly host: ReactiveElement & { redraw(): void }) {
    host.addController(this);
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this.leave);
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this.leave);
    this.leave();
    this.overhear();
  }

  hostUpdated(): void {
    if (this.wantsFocus) this.host.renderRoot.querySelector("input")?.focus();
    this.wantsFocus = false;
    const said = this.host.renderRoot.querySelector(".said");
    // A reply that is still being written would grow out of sight.
    if (said && this.conversation.activity === "processing") said.scrollTop = said.scrollHeight;
  }

  /** Follows the chosen satellite's captions, afresh whenever `key` changes. No `source` stops. */
  overhear(source?: { connection: Line["connection"]; entity: string; key: string }): void {
    if (source?.key === this.following?.key) return;
    this.following?.stop();
    this.overheard = undefined;
    this.following = source && {
      key: source.key,
      stop: followCaptions(source.connection, source.entity, (caption) => {
        if (this.conversation.activity !== "idle") return;
        this.overheard = caption;
        this.clearLater(caption);
      }),
    };
  }

  /** The microphone never stays open on a page that nobody sees. */
  private readonly leave = (): void => {
    if (document.hidden || !this.host.isConnected) this.conversation.stop();
  };

  private conversationChanged(): void {
    const { trouble, caption } = this.conversation;
    if (DEAF.includes(trouble)) this.typing = this.wantsFocus = true;
    this.overheard = undefined;
    this.clearLater(caption);
  }

  /** What was said does not stay on a wall for the next person to read. */
  private clearLater({ said = "" }: Caption): void {
    const { conversation, host } = this;
    clearTimeout(this.timer);
    host.redraw();
    if (conversation.activity !== "idle") return;
    this.timer = setTimeout(
      () => {
        this.overheard = undefined;
        conversation.caption = {};
        if (!DEAF.includes(conversation.trouble)) conversation.trouble = undefined;
        host.redraw();
      },
      CAPTION_MS + said.length * LETTER_MS,
    );
  }

  /** Covers the picture, so that a tap anywhere on her counts. */
  renderButton(line: Line, text: Text, name: string) {
    const { conversation } = this;
    const { activity } = conversation;
    const label = { idle: text.talk.start(name), listening: text.talk.stopListening }[
      activity as string
    ];
    return html`
      <button class="talk ${activity}" aria-label=${label ?? text.talk.interrupt(name)}
        @click=${() => conversation.tap(line)}
        @keydown=${(event: KeyboardEvent) => event.key === "Escape" && conversation.stop()}>
        <span><ha-icon icon=${label ? "mdi:microphone" : "mdi:stop"}></ha-icon></span>
      </button>`;
  }

  renderCaptions(text: Text, name: string, wanted: boolean) {
    const { caption, unspoken } = this.conversation;
    const shown = wanted || unspoken || this.typing;
    const { heard, said } = this.overheard ?? (shown ? caption : {});
    // A screen reader would talk over her, so it reads only a reply that has no sound.
    return html`
      <div class="captions" role="log" aria-label=${text.labels.captions} aria-live=${unspoken ? "polite" : "off"}>
        ${heard ? html`<p class="heard"><b class="unseen">${text.talk.heard}: </b>${heard}</p>` : nothing}
        ${said ? keyed(heard, html`<p class="said" tabindex="0"><b class="unseen">${name}: </b>${said}</p>`) : nothing}
      </div>`;
  }

  renderKeyboardButton(text: Text) {
    const toggle = () => {
      this.typing = this.wantsFocus = !this.typing;
      if (!this.typing) this.conversation.trouble = undefined;
      this.host.redraw();
    };
    return html`<button class="icon" aria-label=${text.talk.type} aria-pressed=${this.typing} @click=${toggle}>
      <ha-icon icon="mdi:keyboard-outline"></ha-icon>
    </button>`;
  }

  renderTyping(line: Line, text: Text, name: string) {
    const { trouble, detail } = this.conversation;
    const send = (event: SubmitEvent) => {
      event.preventDefault();
      const form = event.target as HTMLFormElement;
      const message = String(new FormData(form).get("message")).trim();
      if (!message) return;
      this.conversation.type(line, message);
      // Words that could not be sent stay in the box.
      if (!this.conversation.trouble) form.reset();
    };
    const why =
      trouble && `${text.talk.troubles[trouble]}${trouble === "failed" ? ` ${detail}` : ""}`;
    return html`
      <div role="alert">${why ? html`<p class="trouble quiet">${why}</p>` : nothing}</div>
      ${
        this.typing
          ? html`<form @submit=${send}>
              <input name="message" autocomplete="off" enterkeyhint="send" maxlength=${LONGEST_MESSAGE}
                aria-label=${text.talk.message(name)} placeholder=${text.talk.message(name)} />
              <button class="icon" aria-label=${text.talk.send}><ha-icon icon="mdi:send"></ha-icon></button>
            </form>`
          : nothing
      }`;
  }
}

export const talkingStyles = css`
  button.talk, button.talk:hover {
    position: absolute;
    inset: 0;
    width: 100%;
    border: none;
    border-radius: 0;
    background: none;
    outline-offset: -3px;
    -webkit-tap-highlight-color: transparent;
  }
  .talk span {
    position: absolute;
    inset: auto 3cqmin 3cqmin auto;
    display: grid;
    place-items: center;
    width: var(--badge);
    height: var(--badge);
    border-radius: 50%;
    background: var(--primary-color);
    box-shadow: 0 2px 8px #0004;
    color: var(--text-primary-color);
    --mdc-icon-size: calc(var(--badge) * 0.54);
  }
  .talk.listening span { background: var(--error-color); outline: 5px solid #fff9; }
  ha-icon { display: flex; }
  .captions {
    position: absolute;
    inset: auto calc(var(--badge) + 6cqmin) 3cqmin 3cqmin;
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    max-height: 42%;
    font-size: clamp(13px, 3.4cqmin, 28px);
    line-height: 1.3;
    pointer-events: none;
  }
  .captions p { padding: 0.45em 0.8em; border-radius: 0.9em; overflow-wrap: anywhere; box-shadow: 0 1px 6px #0003; }
  .heard { flex: none; align-self: end; max-height: 2.6em; overflow: hidden; background: #26303ce6; color: #fff; }
  .said { align-self: start; overflow-y: auto; background: var(--card-background-color); pointer-events: auto; }
  /* A wide card has room for them beside her. */
  @container (min-aspect-ratio: 1.5) {
    .captions { inset: 8% 3cqmin calc(var(--badge) + 6cqmin) calc(50% + 30cqh); justify-content: center; max-height: none; }
    .heard { max-height: 5.2em; }
  }
  /* A tall one has room above her. */
  @container (max-aspect-ratio: 0.76) {
    .captions { inset: 3cqmin 3cqmin 104cqw; max-height: none; font-size: clamp(15px, 3.4cqmin, 28px); }
  }
  .trouble { padding: 0 16px 10px; overflow-wrap: anywhere; }
  form { display: flex; gap: 8px; padding: 0 16px 12px; }
  input {
    flex: 1;
    min-width: 0;
    padding: 0 16px;
    border: 1px solid var(--divider-color);
    border-radius: 22px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: max(1em, 16px);
  }
`;
