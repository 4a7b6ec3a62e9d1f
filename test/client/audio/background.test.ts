import { describe, expect, test } from 'vitest';
import { CALMING_SECONDS } from '#client/audio/music.ts';
import { volumeOfRule } from '#client/audio/surroundings.ts';
import { createRunningRig, NOON } from './audio-rig.ts';

describe('ambience', () => {
  test.each([
    [{}, {}, 1],
    [{ biomes: ['marsh'] }, {}, 0],
    [{ weathers: ['rain'] }, {}, 0],
    [{ weathers: ['rain'] }, { weather: 'rain' }, 1],
    [{ hours: [20, 4] }, {}, 0],
    [{ hours: [20, 4] }, { hour: 20.5 }, 0.5],
    [{ hours: [20, 4] }, { hour: 1 }, 1],
    [{ water: 'near' }, { nearWater: 0.4 }, 0.4],
    [{ water: 'under' }, {}, 0],
    [{ water: 'under' }, { underwater: true }, 1],
    [{}, { underwater: true }, 0.25],
  ])('the rule %j in %j has volume %f', (rule, surroundings, volume) => {
    expect(volumeOfRule({ sound: 'any', volume: 1, ...rule }, { ...NOON, ...surroundings })).toBeCloseTo(
      volume,
    );
  });

  test('a loop ends with its biome, and calls come at their hours and pace', async () => {
    const { audio, sounding, sources, pass, settle } = await createRunningRig();
    audio.setAmbience(NOON);
    await settle();
    audio.setAmbience(NOON);
    expect(sounding().map((source) => Math.sign(source.heard.pan))).toEqual([-1, 1]);
    audio.setAmbience({ ...NOON, biome: 'marsh' });
    expect(sounding()).toEqual([]);
    for (let second = 0; second <= 20; second++) {
      audio.setAmbience({ ...NOON, biome: 'marsh', hour: 0 });
      pass(1);
    }
    expect(sources.filter((source) => !source.options.loop)).toHaveLength(4);
  });
});

describe('music', () => {
  async function createMusicRig() {
    const rig = await createRunningRig();
    return {
      ...rig,
      playing: () => rig.elements.filter((element) => !element.paused),
      async feel(danger: number, seconds: number) {
        for (let second = 0; second < seconds; second++) {
          rig.audio.setDanger(danger);
          await rig.settle();
          rig.pass(1);
        }
      },
    };
  }

  test('calm music waits, plays once, and rests', async () => {
    const { feel, playing, fetched } = await createMusicRig();
    await feel(0, 20);
    expect(fetched).toEqual(['basics']);
    await feel(0, 10);
    playing()[0].dispatchEvent(new Event('ended'));
    await feel(0, 95);
    expect(playing()).toHaveLength(0);
    await feel(0, 10);
    expect(playing()).toHaveLength(1);
    expect(fetched).toEqual(['basics', 'calm']);
  });

  test('a fight takes over at once, outlasts a lull, and then fades', async () => {
    const { feel, playing, fetched } = await createMusicRig();
    await feel(0, 30);
    await feel(1, 2);
    expect(fetched.at(-1)).toBe('fight');
    expect(playing()).toHaveLength(2);
    await feel(1, 5);
    await feel(0, CALMING_SECONDS - 1);
    await feel(1, 1);
    await feel(0, CALMING_SECONDS - 1);
    expect(playing()).toHaveLength(1);
    await feel(0, 8);
    expect(playing()).toHaveLength(0);
  });

  test('a piece that the browser held back starts on the next tap, and an interruption stops it', async () => {
    const { feel, playing, browser, context, tap } = await createMusicRig();
    browser.allowsMedia = false;
    await feel(1, 3);
    expect(playing()).toHaveLength(0);
    browser.allowsMedia = true;
    tap();
    expect(playing()).toHaveLength(1);
    context.become('interrupted');
    expect(playing()).toHaveLength(0);
    tap();
    await feel(1, 1);
    expect(playing()).toHaveLength(1);
  });
});
