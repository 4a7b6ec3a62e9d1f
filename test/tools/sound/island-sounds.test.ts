import { describe, expect, test } from 'vitest';
import { allBanks } from '#tools/baking/sounds-step.ts';
import { MARKER_SEARCH_SECONDS } from '#common/space/sound.ts';
import { Filter } from '#tools/sound/filter.ts';
import { loudestStretch, loudnessOf, peakOf } from '#tools/sound/levels.ts';
import { toSamples } from '#tools/sound/signal.ts';
import { layOutSprite, synthesiseAll } from '#tools/sound/sprite-sheet.ts';

const sheets = allBanks.map((bank) => ({ bank, ...layOutSprite(synthesiseAll(bank.sounds)) }));
const takes = sheets.flatMap(({ bank, samples, sounds }) =>
  Object.entries(sounds).flatMap(([name, sound]) =>
    sound.takes.map(({ start, seconds }) => ({
      name,
      sound,
      source: bank.sounds[name],
      samples: samples.subarray(toSamples(start), toSamples(start + seconds)),
    })),
  ),
);
const decibels = (gain: number) => 20 * Math.log10(gain);
const namesWhere = (isBad: (take: (typeof takes)[number]) => boolean) =>
  takes.filter(isBad).map((take) => take.name);

/** Decibels in each octave from 100 Hz up, less their mean: a sound's colour, whatever its level. */
function colourOf(name: string) {
  const { samples } = takes.find((take) => take.name === name)!;
  const bands = [100, 200, 400, 800, 1600, 3200, 6400].map((hertz) => {
    const filter = new Filter(hertz, 3);
    return decibels(
      loudestStretch(
        samples.map((sample) => filter.feed(sample).band),
        3,
      ),
    );
  });
  const mean = bands.reduce((sum, band) => sum + band) / bands.length;
  return bands.map((band) => band - mean);
}

function expectDistinct(names: string[], leastDecibels: number) {
  const colours = names.map(colourOf);
  for (const [index, colour] of colours.entries()) {
    for (let other = 0; other < index; other++) {
      const gap = Math.hypot(...colour.map((band, octave) => band - colours[other][octave]));
      expect(gap, `${names[index]} and ${names[other]}`).toBeGreaterThan(leastDecibels);
    }
  }
}

describe("the island's sounds", () => {
  test('no name is used twice', () => {
    const names = allBanks.flatMap((bank) => Object.keys(bank.sounds));
    expect(new Set(names).size).toBe(names.length);
  });

  test('every take is as loud as its data asks, with headroom in the sprite', () => {
    expect(
      namesWhere(
        ({ samples, sound, source }) =>
          !(Math.abs(decibels(loudnessOf(samples) * sound.volume) - source.loudness) < 0.2),
      ),
    ).toEqual([]);
    expect(namesWhere(({ samples }) => peakOf(samples) > 0.71)).toEqual([]);
  });

  test('nothing starts or stops with a click', () => {
    expect(
      namesWhere(
        ({ samples, sound }) =>
          !sound.loops && (Math.abs(samples[0]) > 0.002 || peakOf(samples.subarray(-32)) > 0.002),
      ),
    ).toEqual([]);
  });

  test('a loop steps no further at its seam than it commonly does', () => {
    const jumps = ({ samples }) => {
      const steps = samples.subarray(1, 3000).map((sample, index) => sample - samples[index]);
      return Math.abs(samples[0] - samples.at(-1)) > peakOf(steps);
    };
    expect(namesWhere((take) => take.sound.loops && jumps(take))).toEqual([]);
  });

  test('takes lie apart, behind the marker', () => {
    for (const { sounds } of sheets) {
      let end = MARKER_SEARCH_SECONDS;
      for (const take of Object.values(sounds).flatMap((sound) => sound.takes)) {
        expect(take.start - end).toBeGreaterThan(0.06);
        end = take.start + take.seconds;
      }
    }
  });

  test('each species, and each surface, has a colour of its own', () => {
    const names = [...new Set(takes.map((take) => take.name))];
    expectDistinct(
      names.filter((name) => name.endsWith('-call')),
      6,
    );
    expectDistinct(
      ['grass', 'sand', 'rock', 'snow', 'mud', 'water'].map((surface) => `step-${surface}`),
      4,
    );
  });
});
