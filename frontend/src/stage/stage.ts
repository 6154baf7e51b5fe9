/** Her, in front of her backdrop. It runs the director, and only while someone can see it. */

import { css, html, LitElement, nothing, type PropertyValues, svg } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { type Colours, inks, moodColour, paint } from "../figure/colours";
import { figure } from "../figure/figure";
import { STAR } from "../figure/shapes";
import { LOOKS, type LookName } from "../looks/looks";
import { Director, type Frame } from "../motion/director";
import type { Scene } from "../motion/scene";
import type { Feeling, Sprite } from "../types";
import { emote, emoteStyles } from "./emotes";

/** Thirty frames a second is smooth enough for her, and half the work for an old tablet. */
const FRAME_SECONDS = 1 / 30;
// biome-ignore format: x, y and size
const STARS = [[-146, 34, 0.8], [-164, 168, 0.55], [-60, -24, 0.6], [132, 20, 0.6], [162, 150, 0.8], [84, -44, 0.9], [-250, 60, 0.5], [256, 226, 0.6]];

const seconds = () => performance.now() / 1000;

@customElement("assist-moods-stage")
export class Stage extends LitElement {
  @property({ attribute: false }) scene?: Scene;
  @property({ attribute: false }) look: LookName = "woman";
  /** The colours that differ from the look's own. */
  @property({ attribute: false }) colours: Partial<Colours> = {};
  @property({ attribute: false }) sprites: Record<string, Sprite> = {};
  /** The address of a picture to show in place of the drawing. */
  @property({ attribute: false }) picture?: string;
  /** Measures the sound of her voice, where it plays in this browser. */
  @property({ attribute: false }) loudness?: () => number;

  @state() private frame?: Frame;

  private director?: Director;
  private inView = true;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly observer = new IntersectionObserver((entries) => {
    this.inView = entries.at(-1)?.isIntersecting ?? true;
    this.tick();
  });

  feel(feeling: Feeling): void {
    this.director?.feel(feeling, seconds());
    this.tick();
  }

  play(move: string): void {
    this.director?.play(move, seconds());
    this.tick();
  }

  emote(name: string, force = false): void {
    this.director?.emote(name, seconds(), force);
    this.tick();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
    document.addEventListener("visibilitychange", this.tick);
    this.reducedMotion.addEventListener("change", this.tick);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    document.removeEventListener("visibilitychange", this.tick);
    this.reducedMotion.removeEventListener("change", this.tick);
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has("scene") || !this.scene) return;
    this.director ??= new Director(this.scene, seconds());
    this.director.setScene(this.scene);
    this.tick();
  }

  private readonly tick = (): void => {
    clearTimeout(this.timer);
    const seen = this.isConnected && this.inView && !document.hidden;
    this.toggleAttribute("paused", !seen);
    if (!this.director || (!seen && this.frame)) return;
    const now = seconds();
    this.director.still = this.reducedMotion.matches;
    this.frame = this.director.frame(now, this.loudness?.());
    const wait = Math.max(this.frame.wakeAt - now, FRAME_SECONDS);
    if (seen && wait < Infinity) this.timer = setTimeout(this.tick, wait * 1000);
  };

  private reportBroken(url: string): void {
    this.dispatchEvent(new CustomEvent("broken-image", { detail: url }));
  }

  protected override render() {
    const { scene, frame, picture } = this;
    if (!scene || !frame) return nothing;
    const shown = frame.emote;
    const look = LOOKS[this.look];
    const mood = moodColour(scene.dials);
    return html`
      <div class="backdrop" style=${styleMap({ color: paint(mood) })}></div>
      <div class="square">
        <svg class="halo" viewBox="-180 0 360 360" aria-hidden="true">
          <circle cy="190" r="176" /><circle cy="190" r="138" />
          ${STARS.map(
            ([x, y, size]) =>
              svg`<path d=${STAR} transform="translate(${x} ${y}) scale(${size})" />`,
          )}
        </svg>
        ${picture ? nothing : figure(look.draw(frame.pose, inks({ ...look.colours, ...this.colours }, mood)))}
      </div>
      ${
        picture
          ? html`<img class="picture" src=${picture} alt="" @error=${() => this.reportBroken(picture)} />`
          : nothing
      }
      <div class="square emotes">
        ${
          shown
            ? keyed(
                shown.at,
                emote(shown.name, this.sprites, (url) => this.reportBroken(url)),
              )
            : nothing
        }
      </div>`;
  }

  static override styles = [
    emoteStyles,
    css`
      :host { display: block; position: relative; overflow: hidden; container-type: size; }
      .backdrop, .picture, svg.halo, svg.figure { position: absolute; inset: 0; width: 100%; height: 100%; }
      .backdrop { background: currentColor; opacity: 0.42; transition: color 1.5s; }
      /* In a tall card she grows past its sides, as far as her outstretched hands allow. */
      .square { --side: min(100cqh, 118cqw); position: absolute; bottom: 0; left: calc(50% - var(--side) / 2); width: var(--side); height: var(--side); }
      .emotes { left: calc(50% - 50cqmin); width: 100cqmin; }
      .halo, .figure { overflow: visible; }
      .halo { fill: #fff; }
      .halo circle { opacity: 0.16; }
      .halo path { opacity: 0.75; }
      .picture { object-fit: contain; object-position: bottom; }
      /* Steps this small cannot be seen, and spare a tablet sixty repaints a second. */
      .figure { transform-origin: bottom; animation: breathe 2.4s alternate infinite steps(18); }
      @keyframes breathe { to { transform: scale(1.004, 1.012); } }
      :host([paused]) * { animation-play-state: paused !important; }
      @media (prefers-reduced-motion: reduce) {
        * { animation: none !important; transition: none !important; }
      }
    `,
  ];
}
