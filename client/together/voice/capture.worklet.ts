// Runs on the audio thread, whose globals TypeScript does not describe.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** About 40 ms, and a whole number of the thread's blocks. */
const CHUNK_SAMPLES = 2048;

/** Hands the page the microphone's samples. */
class Capture extends AudioWorkletProcessor {
  readonly #chunk = new Float32Array(CHUNK_SAMPLES);
  #filled = 0;

  process([[block]]: (Float32Array | undefined)[][]): boolean {
    for (const sample of block ?? []) {
      this.#chunk[this.#filled++] = sample;
      if (this.#filled < CHUNK_SAMPLES) continue;
      this.port.postMessage(this.#chunk);
      this.#filled = 0;
    }
    return true;
  }
}

registerProcessor('capture', Capture);
