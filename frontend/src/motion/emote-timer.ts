/** Keeps emotes rare. Times are in seconds. */

export const EMOTE_SECONDS = 4;
const GAP = 30;
const MOOD_GAP = [180, 360] as const;

export interface ShownEmote {
  name: string;
  at: number;
}

export class EmoteTimer {
  private last?: ShownEmote;
  private standingDue = 0;

  constructor(private readonly between: (low: number, high: number) => number) {}

  /** Shows an emote whatever came before, as the preview's buttons do. */
  force(name: string, now: number): void {
    this.last = { name, at: now };
  }

  offer(name: string, now: number): void {
    if (now >= this.freeAt) this.force(name, now);
  }

  /** Takes down what is showing, and lets the next standing emote come as soon as it may. */
  interrupt(): void {
    this.standingDue = 0;
    if (this.last) this.last = { name: "", at: this.last.at };
  }

  /** `standing` is the emote of her mood, or of the sulk. */
  frame(standing: string | null, now: number): { emote?: ShownEmote; wakeAt: number } {
    if (standing && now >= Math.max(this.standingDue, this.freeAt)) {
      this.force(standing, now);
      this.standingDue = now + this.between(...MOOD_GAP);
    }
    const ends = (this.last?.at ?? -Infinity) + EMOTE_SECONDS;
    if (this.last?.name && now < ends) return { emote: this.last, wakeAt: ends };
    return { wakeAt: standing ? Math.max(this.standingDue, this.freeAt) : Infinity };
  }

  private get freeAt(): number {
    return (this.last?.at ?? -Infinity) + GAP;
  }
}
