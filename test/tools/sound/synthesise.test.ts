import { describe, expect, test } from 'vitest';
import type { Layer } from '#common/space/sound-source.ts';
import { bakeBank } from '#tools/sound/bake-bank.ts';
import { Filter } from '#tools/sound/filter.ts';
import { loudestStretch } from '#tools/sound/levels.ts';
import { contourAt, SAMPLE_RATE } from '#tools/sound/signal.ts';
import { synthesise } from '#tools/sound/synthesise.ts';

const LAYERS: Layer[] = [
  { kind: 'noise', pitch: [400, 900], seconds: 0.1 },
  { kind: 'modes', pitch: 300, ratios: [1, 2.7], seconds: 0.1 },
  { kind: 'grains', grain: 'crack', rate: 200, pitches: [900, 4000], ring: 9, seconds: 0.1 },
  { kind: 'voice', pitch: [100, 140], formants: [500, 1500], roughness: 0.5, seconds: 0.1 },
];
const SOUND = { layers: LAYERS, loudness: -20, range: 30, priority: 1, takes: 2 };

/** The slow, obvious Fourier transform at one frequency. */
function amplitudeAt(samples: Float32Array, hertz: number) {
  const turn = (2 * Math.PI * hertz) / SAMPLE_RATE;
  const real = samples.reduce((sum, sample, index) => sum + sample * Math.cos(turn * index), 0);
  const imaginary = samples.reduce((sum, sample, index) => sum + sample * Math.sin(turn * index), 0);
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

async function bake(source) {
  const files: Uint8Array[] = [];
  const bank = await bakeBank({ name: 'test', fidelity: 'middle', ...source }, (label, bytes) => {
    files.push(bytes);
    return label;
  });
  return { bank, files };
}

describe('synthesis', () => {
  test('the same data bakes to the same bytes', async () => {
    const first = await bake({ sounds: { thing: SOUND } });
    expect(first.files[0].length).toBeGreaterThan(1000);
    expect(await bake({ sounds: { thing: SOUND } })).toEqual(first);
  });

  test('takes differ', () => {
    expect(synthesise('thing', SOUND, 0).subarray(0, 500)).not.toEqual(
      synthesise('thing', SOUND, 1).subarray(0, 500),
    );
  });

  test('modes ring at their ratios and nowhere between', () => {
    const samples = synthesise(
      'bar',
      {
        layers: [{ kind: 'modes', pitch: 300, ratios: [1, 2.7], slope: 6, damping: 0, seconds: 0.3 }],
        variety: 0,
      },
      0,
    );
    expect(amplitudeAt(samples, 810) / amplitudeAt(samples, 300)).toBeCloseTo(0.5, 1);
    expect(amplitudeAt(samples, 555)).toBeLessThan(amplitudeAt(samples, 300) / 100);
  });

  test('a voice is strongest at the harmonic that its formant picks out', () => {
    const samples = synthesise(
      'hum',
      { layers: [{ kind: 'voice', pitch: 200, formants: [800], focus: 12, seconds: 0.08 }], variety: 0 },
      0,
    );
    const harmonics = [200, 400, 600, 800, 1000, 1200].map((hertz) => amplitudeAt(samples, hertz));
    expect(harmonics[3]).toBeGreaterThan(2 * Math.max(harmonics[2], harmonics[4]));
  });

  test('a filter passes its own pitch whole, and halves the power at its cutoff', () => {
    const tone = new Float32Array(3200).map((_, index) =>
      Math.sin((2 * Math.PI * 1000 * index) / SAMPLE_RATE),
    );
    const through = (output: 'low' | 'band') => {
      const filter = new Filter(1000);
      return amplitudeAt(tone.map((sample) => filter.feed(sample)[output]).subarray(1600), 1000);
    };
    expect(through('band')).toBeCloseTo(1, 3);
    expect(through('low')).toBeCloseTo(Math.SQRT1_2, 3);
  });

  test('a contour passes through its values', () => {
    expect([0, 0.5, 1].map((progress) => contourAt([3, 9, 4], progress))).toEqual([3, 9, 4]);
  });

  test('a layer that fills a loop keeps its strength across the seam', () => {
    const loop = synthesise('hiss', { layers: [{ kind: 'noise', pitch: 4000 }], loop: 2 }, 0);
    const tenth = SAMPLE_RATE / 10;
    const levels = Array.from({ length: 20 }, (_, index) =>
      loudestStretch(loop.subarray(index * tenth, (index + 1) * tenth), 0.1),
    );
    expect(loop.length).toBe(2 * SAMPLE_RATE);
    expect(Math.max(...levels) / Math.min(...levels)).toBeLessThan(1.15);
  });

  test('bad data is refused with its cause', async () => {
    expect(() => synthesise('endless', { layers: [{ kind: 'noise', pitch: 400 }] }, 0)).toThrow(
      'needs seconds',
    );
    expect(() => synthesise('mute', { layers: [{ ...LAYERS[0], swell: 0 }] }, 0)).toThrow(
      '"mute" has a layer that is silent',
    );
    expect(() => synthesise('short', { layers: [{ ...LAYERS[0], take: 0 }] }, 1)).toThrow(
      'Take 1 of the sound "short"',
    );
    await expect(
      bake({ sounds: { thing: SOUND }, ambience: [{ sound: 'other', volume: 1 }] }),
    ).rejects.toThrow('not in its bank');
  });
});
