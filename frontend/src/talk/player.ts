/** Plays her replies, and measures them as they play. */

import { clamp } from "../maths";

/** Sound below this level, as a share of full scale, counts as silence. */
const SILENCE = 0.008;
/** What is left of the loudest level after each measurement, so that a soft voice opens her mouth too. */
const PEAK_KEPT = 0.99;
const LOWEST_PEAK = 0.04;

export class Player {
  private readonly audio = new Audio();
  private readonly samples = new Float32Array(1024);
  private context?: AudioContext;
  private analyser?: AnalyserNode;
  private peak = LOWEST_PEAK;

  /** Call this during a tap or a key press. Browsers allow sound only after one. */
  unlock(): void {
    if (!this.context) {
      this.context = new AudioContext();
      this.analyser = new AnalyserNode(this.context, { fftSize: this.samples.length });
      this.context
        .createMediaElementSource(this.audio)
        .connect(this.analyser)
        .connect(this.context.destination);
    }
    this.context.resume();
    this.audio.load();
  }

  /** Resolves when the sound has ended. After `stop`, it never settles or it rejects. */
  play(url: string, onStart: () => void): Promise<void> {
    const { audio } = this;
    return new Promise((resolve, reject) => {
      audio.onended = () => resolve();
      audio.onerror = () => reject(audio.error);
      audio.src = url;
      audio.play().then(onStart, reject);
    });
  }

  /** Also lets the tablet's audio hardware sleep. */
  stop(): void {
    this.audio.removeAttribute("src");
    this.audio.load();
    this.context?.suspend();
  }

  /** How loud the sound is right now, from 0 to 1. */
  readonly loudness = (): number => {
    const { samples } = this;
    this.analyser?.getFloatTimeDomainData(samples);
    const level = Math.sqrt(samples.reduce((sum, value) => sum + value ** 2, 0) / samples.length);
    this.peak = Math.max(level, this.peak * PEAK_KEPT, LOWEST_PEAK);
    return clamp((level - SILENCE) / (this.peak - SILENCE));
  };
}
