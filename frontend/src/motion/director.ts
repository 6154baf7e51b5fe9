/** Decides what she does when. Time, in seconds, and randomness are arguments. */

import { JOINTS, type Joint, type Pose, towards } from "../figure/pose";
import { clamp, mix, ramp } from "../maths";
import type { Feeling } from "../types";
import { EmoteTimer, type ShownEmote } from "./emote-timer";
import { COMMON_IDLE, findMove, type Move } from "./moves";
import { gesturing, type Scene, target } from "./scene";

export const FEELING_SECONDS = 6;
const BLEND_SECONDS = 0.17;
const BLINK_SECONDS = 0.2;
const BLINK_GAP = [2.5, 6] as const;
/** How much of the way to the sound her mouth goes in one frame. */
const MOUTH_SPEED = 0.7;
const WIDEST_SPEECH = 0.85;
const GLANCE_SECONDS = 3;
const GLANCE_GAP = [8, 20] as const;
const IDLE_GAP = [20, 40] as const;

export interface Frame {
  pose: Pose;
  move?: Move;
  emote?: ShownEmote;
  /** When the picture next changes. Between moves that is seconds away, and nothing need run. */
  wakeAt: number;
}

export class Director {
  /** Reduced motion: she changes pose, but nothing moves. */
  still = false;

  private scene: Scene;
  private pose?: Pose;
  private drawnAt = 0;
  private mouth = 0;
  private feeling?: { face: Feeling["face"]; until: number };
  private playing?: { move: Move; from: number; until: number };
  private blinkAt: number;
  private glanceAt: number;
  private idleAt: number;
  private readonly emotes: EmoteTimer;

  constructor(
    scene: Scene,
    now: number,
    private readonly random: () => number = Math.random,
  ) {
    this.scene = scene;
    this.blinkAt = now + this.between(...BLINK_GAP);
    this.glanceAt = now + this.between(...GLANCE_GAP);
    this.idleAt = now + this.between(...IDLE_GAP);
    this.emotes = new EmoteTimer((low, high) => this.between(low, high));
  }

  setScene(scene: Scene): void {
    if (scene.sulk && !this.scene.sulk) {
      this.feeling = this.playing = undefined;
      this.emotes.interrupt();
    }
    if (this.scene.emotes && !scene.emotes) this.emotes.interrupt();
    this.scene = scene;
  }

  feel({ face, gesture }: Feeling, now: number): void {
    if (this.scene.sulk) return;
    this.feeling = { face, until: now + FEELING_SECONDS };
    this.play(gesture, now);
  }

  play(name: string | null | undefined, now: number): void {
    const move = findMove(name);
    this.playing = move && { move, from: now, until: now + move.seconds };
    this.idleAt = now + this.between(...IDLE_GAP);
  }

  emote(name: string, now: number, force = false): void {
    if (force) this.emotes.force(name, now);
    else if (this.emoting && !this.scene.sulk) this.emotes.offer(name, now);
  }

  /** `loudness`, from 0 to 1, is that of her voice, if it can be measured. */
  frame(now: number, loudness?: number): Frame {
    const { scene, still } = this;
    this.advance(now);
    const move = gesturing(scene) && !scene.sulk ? this.playing?.move : undefined;
    const glancing = !still && now >= this.glanceAt;
    const goal = target(scene, { face: this.feeling?.face, move, glancing });

    // After a pause the blend starts from one frame ago, not from when she last moved.
    const step = Math.min(now - this.drawnAt, 0.05);
    const eased = towards(this.pose ?? goal, goal, 1 - Math.exp(-step / BLEND_SECONDS));
    const settled = still || JOINTS.every((joint) => Math.abs(eased[joint] - goal[joint]) < 0.02);
    this.pose = settled ? goal : eased;
    this.drawnAt = now;

    const standing = this.emoting ? (scene.sulk ?? scene.mood).emote : null;
    const { emote, wakeAt } = this.emotes.frame(standing, now);
    const ends = [wakeAt, this.feeling?.until ?? Infinity, this.playing?.until ?? Infinity];
    if (still) return { pose: goal, move, emote, wakeAt: Math.min(...ends) };

    const moving = !settled || move?.swing || scene.activity === "responding";
    const glance = this.glanceAt + (glancing ? GLANCE_SECONDS : 0);
    return {
      pose: this.enliven(this.pose, move, now, loudness),
      move,
      emote,
      wakeAt: moving ? now : Math.min(...ends, this.blinkAt, this.idleAt, glance),
    };
  }

  private get emoting(): boolean {
    return this.scene.emotes && this.scene.intensity > 0;
  }

  private between(low: number, high: number): number {
    return mix(low, high, this.random());
  }

  private advance(now: number): void {
    if (now >= (this.feeling?.until ?? Infinity)) this.feeling = undefined;
    if (now >= (this.playing?.until ?? Infinity)) this.playing = undefined;
    if (now >= this.blinkAt + BLINK_SECONDS) this.blinkAt = now + this.between(...BLINK_GAP);
    if (now >= this.glanceAt + GLANCE_SECONDS) {
      this.glanceAt = now - GLANCE_SECONDS + this.between(...GLANCE_GAP);
    }
    if (now >= this.idleAt) {
      const { mood, activity } = this.scene;
      const names = mood.idle.length && this.random() < 0.5 ? mood.idle : COMMON_IDLE;
      const free = !this.still && activity === "idle";
      this.play(free ? names[Math.floor(this.random() * names.length)] : null, now);
    }
  }

  /** Adds what is too quick to blend: swings, speech and blinks. */
  private enliven(base: Pose, move: Move | undefined, now: number, loudness?: number): Pose {
    const pose = { ...base };
    if (move?.swing && this.playing) {
      const elapsed = now - this.playing.from;
      const size = ramp(elapsed, 0, 0.4) * ramp(elapsed, move.seconds, move.seconds - 0.5);
      for (const [joint, [reach, hertz]] of Object.entries(move.swing)) {
        pose[joint as Joint] += size * reach * Math.sin(2 * Math.PI * hertz * elapsed);
      }
    }
    if (this.scene.activity === "responding") {
      // A satellite's sound is not here to measure. Two rates that never line up pass for syllables.
      const open = loudness ?? clamp(0.4 + 0.35 * Math.sin(now * 23) + 0.25 * Math.sin(now * 8.7));
      this.mouth = mix(this.mouth, open, MOUTH_SPEED);
      pose.jaw = this.mouth * WIDEST_SPEECH;
      pose.mouthWidth *= 1 - 0.3 * this.mouth;
      pose.chin += 0.12 * this.mouth;
    }
    if (now >= this.blinkAt) {
      pose.eyes *= 1 - Math.sin((Math.PI * (now - this.blinkAt)) / BLINK_SECONDS);
    }
    return pose;
  }
}
