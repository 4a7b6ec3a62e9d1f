import { setImmediate } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import type { Caption } from '#client/audio/captions.ts';
import { createAudio } from '#client/audio/game-audio.ts';
import type { Surroundings } from '#client/audio/surroundings.ts';
import { MARKER_SECONDS, type SoundBank } from '#common/space/sound.ts';
import { SAMPLE_RATE, stubAudio } from './fake-audio.ts';

/** What the fake decoder adds in front of every sprite. */
export const SHIFT = 0.04;
export const ORIGIN = { x: 0, y: 0, z: 0 };
export const NOON: Surroundings = {
  biome: 'meadow',
  hour: 12,
  weather: 'clear',
  nearWater: 0,
  underwater: false,
};

function sound(starts: number[], extra = {}) {
  const takes = starts.map((start) => ({ start, seconds: 0.5 }));
  return { takes, loops: false, volume: 1, range: 100, detune: 0, priority: 1, ...extra };
}

const bank = (file: string, rest): SoundBank => ({
  file,
  essential: false,
  ambience: [],
  music: [],
  ...rest,
});
export const MURMURS = Array.from({ length: 8 }, (_, index) => `murmur-${index}`);

const BANKS = [
  bank('beast', { sounds: { roar: sound([1], { caption: 'A roar', priority: 9 }) } }),
  bank('basics', {
    essential: true,
    sounds: {
      step: sound([1, 2, 3], { detune: 2 }),
      bang: sound([4], { priority: 8 }),
      flames: sound([5], { loops: true }),
      ...Object.fromEntries(MURMURS.map((name) => [name, sound([6], { priority: 2 })])),
    },
    music: [
      { file: 'calm', volume: 1, danger: 0, rest: 100 },
      { file: 'fight', volume: 1, danger: 0.7, rest: 0 },
    ],
  }),
  bank('outdoors', {
    sounds: { breeze: sound([1], { loops: true }), owl: sound([2]) },
    ambience: [
      { sound: 'breeze', volume: 1, biomes: ['meadow'] },
      { sound: 'owl', volume: 1, hours: [20, 4], every: [5, 5] },
    ],
  }),
];

/** The player over three small banks, on fake Web Audio. */
export function createRig() {
  const fake = stubAudio();
  const fetched: string[] = [];
  const captions: Caption[] = [];
  const troubles: string[] = [];
  const network = { isDown: false };

  async function loadFile(file: string) {
    fetched.push(file);
    if (network.isDown) throw new Error(`No ${file}`);
    const samples = new Float32Array(8 * SAMPLE_RATE);
    samples[Math.round((MARKER_SECONDS + SHIFT) * SAMPLE_RATE)] = 1;
    return new Uint8Array(samples.buffer);
  }

  const audio = createAudio(BANKS, loadFile, {
    onCaption: (caption) => captions.push(caption),
    onTrouble: (message) => troubles.push(message),
  });
  onTestFinished(() => {
    audio.dispose();
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  // The fakes use promises alone, so one turn of the event loop finishes all that they have begun.
  return { ...fake, audio, fetched, captions, troubles, network, settle: () => setImmediate() };
}

export async function createRunningRig() {
  const rig = createRig();
  rig.tap();
  rig.audio.listenFrom(ORIGIN, 0);
  await rig.settle();
  return rig;
}
