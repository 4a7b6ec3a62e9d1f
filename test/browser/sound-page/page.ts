import { createAudio } from '#client/audio/game-audio.ts';
import { createHearing } from '#client/audio/hearing.ts';
import { createMixer } from '#client/audio/mixer.ts';
import { decodeSprite, endOf, startOf } from '#client/audio/sprite.ts';
import { startVoice } from '#client/audio/voice.ts';
import type { SoundBank } from '#common/space/sound.ts';

const FIRST_SECONDS = 0.06;
const WIDEST_LAG_SECONDS = 0.01;

async function loadFile(name: string) {
  return new Uint8Array(await (await fetch(name)).arrayBuffer());
}

async function decode(bank: SoundBank, sampleRate: number, seconds = 1) {
  const context = new OfflineAudioContext(2, sampleRate * seconds, sampleRate);
  return { context, sprite: await decodeSprite(context, bank, await loadFile(bank.file)) };
}

const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

const sound = {
  /** For each take, the seconds by which the player's start misses the best match with the original samples. */
  async onsetErrors(bank: SoundBank, sampleRate: number, originalFile: string, originalRate: number) {
    const { sprite } = await decode(bank, sampleRate);
    const decoded = sprite.buffer.getChannelData(0);
    const original = new Float32Array((await loadFile(originalFile)).buffer);
    return Object.values(bank.sounds).flatMap(({ takes }) =>
      takes.map((take) => {
        const opening = new Float32Array(FIRST_SECONDS * sampleRate).map(
          (_, index) => original[Math.round((take.start + index / sampleRate) * originalRate)],
        );
        const start = Math.round(startOf(sprite, take) * sampleRate);
        let best = { lag: Infinity, misfit: Infinity };
        for (let lag = -WIDEST_LAG_SECONDS * sampleRate; lag <= WIDEST_LAG_SECONDS * sampleRate; lag++) {
          let misfit = 0;
          for (let index = 0; index < opening.length; index += 4)
            misfit += (opening[index] - decoded[start + lag + index]) ** 2;
          if (misfit < best.misfit) best = { lag, misfit };
        }
        return Math.abs(best.lag) / sampleRate;
      }),
    );
  },

  /** Plays across a loop's seam. The sharpest kink near it, over the sharpest in the tenth of a second before. */
  async seamKink(bank: SoundBank, name: string, sampleRate: number) {
    const { context, sprite } = await decode(bank, sampleRate);
    const [take] = bank.sounds[name].takes;
    const loopEnd = endOf(sprite, take);
    const source = new AudioBufferSourceNode(context, {
      buffer: sprite.buffer,
      loop: true,
      loopStart: startOf(sprite, take),
      loopEnd,
    });
    source.connect(context.destination);
    source.start(0, loopEnd - 0.5);
    const played = (await context.startRendering()).getChannelData(0);
    const kinks = played.map((sample, index) => played[index - 1] - 2 * sample + played[index + 1]);
    const seam = sampleRate / 2;
    return (
      peakOf(kinks.subarray(seam - 4, seam + 4)) / peakOf(kinks.subarray(seam - sampleRate / 10, seam - 4))
    );
  },

  /** The output's peak when copies of a sound all start in one ear. */
  async peakOfPile(bank: SoundBank, name: string, copies: number, underwater: boolean) {
    const { context, sprite } = await decode(bank, 48000, 2);
    const mixer = createMixer(context);
    mixer.setUnderwater(underwater);
    const clip = { sound: bank.sounds[name], sprite: null!, lastTake: 0 };
    const start = {
      clip,
      sprite,
      bus: mixer.buses.effects,
      hearing: { ...createHearing(), pan: -1 },
      volume: 1,
      pitch: 1,
    };
    void context.suspend(0.5).then(() => {
      for (let copy = 0; copy < copies; copy++) startVoice(context, start);
      return context.resume();
    });
    return peakOf((await context.startRendering()).getChannelData(0));
  },

  /** Runs the whole player, frame by frame. */
  run(banks: SoundBank[], danger: number) {
    const audio = createAudio(banks, loadFile, { onTrouble: (message) => console.error(message) });
    setInterval(() => {
      audio.listenFrom({ x: 0, y: 0, z: 0 }, 0);
      audio.setDanger(danger);
    }, 50);
  },
};

export type SoundPage = typeof sound;
Object.assign(window, { sound });
