/** Records from the browser's microphone as 16-bit samples. */

/** Runs on the audio thread, and hands over about 40 ms of sound at a time. */
const WORKLET = `registerProcessor("recorder", class extends AudioWorkletProcessor {
  chunk = new Int16Array(2048);
  filled = 0;
  process([[samples = []]]) {
    for (const sample of samples) {
      this.chunk[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled < this.chunk.length) continue;
      this.port.postMessage(this.chunk);
      this.filled = 0;
    }
    return true;
  }
});`;

export type MicrophoneTrouble = "insecure" | "refused" | "no_microphone";

export interface Recording {
  sampleRate: number;
  /** Releases the microphone, so that the browser's recording light goes out. */
  stop(): void;
}

export function microphoneTrouble(error: unknown): MicrophoneTrouble {
  if (!isSecureContext) return "insecure";
  return (error as Error).name === "NotAllowedError" ? "refused" : "no_microphone";
}

export async function record(onChunk: (samples: Int16Array) => void): Promise<Recording> {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
  const context = new AudioContext();
  const stop = () => {
    for (const track of stream.getTracks()) track.stop();
    if (context.state !== "closed") context.close();
  };
  const code = URL.createObjectURL(new Blob([WORKLET], { type: "text/javascript" }));
  try {
    await context.audioWorklet.addModule(code);
    const recorder = new AudioWorkletNode(context, "recorder");
    recorder.port.onmessage = (event) => onChunk(event.data);
    context.createMediaStreamSource(stream).connect(recorder).connect(context.destination);
  } catch (error) {
    stop();
    throw error;
  } finally {
    URL.revokeObjectURL(code);
  }
  return { sampleRate: context.sampleRate, stop };
}
