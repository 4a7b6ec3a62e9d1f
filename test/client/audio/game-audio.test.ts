import { describe, expect, test } from 'vitest';
import { overrideSilentSwitch } from '#client/audio/keep-awake.ts';
import { MAX_LOOPS } from '#client/audio/loops.ts';
import { MAX_VOICES, MAX_VOICES_PER_SOUND } from '#client/audio/one-shots.ts';
import { createRig, createRunningRig, MURMURS, NOON, ORIGIN, SHIFT } from './audio-rig.ts';

const at = (x: number, z: number) => ({ x, y: 0, z });

describe('fetching', () => {
  test('nothing before the first frame, the essential sprite first, and the others on demand', async () => {
    const { audio, fetched, tap, settle } = createRig();
    tap();
    expect(fetched).toEqual([]);
    audio.listenFrom(ORIGIN, 0);
    audio.setAmbience(NOON);
    expect(fetched).toEqual(['basics']);
    await settle();
    audio.setAmbience(NOON);
    audio.play('roar', at(500, 0));
    expect(fetched).toEqual(['basics', 'outdoors']);
    audio.prepare('roar');
    expect(fetched).toEqual(['basics', 'outdoors', 'beast']);
  });

  test.each([
    [0.1, 1],
    [2, 0],
  ])('a sound whose sprite takes %f s to arrive plays %i times', async (seconds, count) => {
    const { audio, sources, pass, settle } = await createRunningRig();
    audio.play('roar');
    pass(seconds);
    await settle();
    expect(sources).toHaveLength(count);
  });

  test('a failed download is reported once, and tried again after a pause', async () => {
    const { audio, network, fetched, troubles, sources, pass, settle } = await createRunningRig();
    const roarAfter = async (seconds: number) => {
      pass(seconds);
      audio.play('roar');
      await settle();
    };
    network.isDown = true;
    for (const seconds of [0, 1, 1, 10]) await roarAfter(seconds);
    expect(fetched).toEqual(['basics', 'beast', 'beast']);
    expect(troubles).toEqual(['No beast']);
    network.isDown = false;
    await roarAfter(10);
    expect(sources).toHaveLength(1);
  });
});

describe('gestures and interruptions', () => {
  test('the next tap brings back the ambience, and nothing that was missed', async () => {
    const { audio, context, sounding, tap, settle } = createRig();
    const frame = async () => {
      audio.listenFrom(ORIGIN, 0);
      audio.setAmbience(NOON);
      await settle();
    };
    for (const state of ['suspended', 'interrupted']) {
      audio.play('bang');
      context.become(state);
      await frame();
      audio.play('bang');
      expect(sounding()).toEqual([]);
      tap();
      await frame();
      await frame();
      expect(sounding().map((source) => source.options.loop)).toEqual([true, true]);
    }
  });

  test("a gamepad's button wakes it, and a hidden page is silent", () => {
    const { audio, context, browser, page } = createRig();
    audio.listenFrom(ORIGIN, 0);
    expect(context.state).toBe('suspended');
    browser.userActivation.isActive = true;
    audio.listenFrom(ORIGIN, 0);
    expect(context.state).toBe('running');
    for (const hidden of [true, false]) {
      page.hidden = hidden;
      page.dispatchEvent(new Event('visibilitychange'));
      expect(context.state).toBe(hidden ? 'suspended' : 'running');
    }
  });

  test('the silent switch setting reaches the audio session, where there is one', () => {
    const { browser } = createRig();
    expect(() => overrideSilentSwitch(true)).not.toThrow();
    const { audioSession } = Object.assign(browser, { audioSession: { type: 'auto' } });
    overrideSilentSwitch(true);
    expect(audioSession.type).toBe('playback');
    overrideSilentSwitch(false);
    expect(audioSession.type).toBe('ambient');
  });
});

describe('playing', () => {
  test('takes start where the marker says, never repeat at once, and vary in pitch', async () => {
    const { audio, sources, pass } = await createRunningRig();
    for (let count = 0; count < 100; count++) {
      audio.play('step');
      pass(1);
    }
    const starts = sources.map((source) => Number((source.offset - SHIFT).toFixed(4)));
    expect(new Set(starts)).toEqual(new Set([1, 2, 3]));
    expect(starts.filter((start, index) => start === starts[index - 1])).toEqual([]);
    const semitones = sources.map((source) => Math.abs(12 * Math.log2(source.options.playbackRate)));
    expect(Math.max(...semitones)).toBeGreaterThan(1);
    expect(Math.max(...semitones)).toBeLessThanOrEqual(2);
  });

  test('far is quieter and duller, behind is duller, and out of range is silent', async () => {
    const { audio, sources } = await createRunningRig();
    for (const z of [-10, -60, 10, -101]) audio.play('bang', at(0, z));
    expect(sources).toHaveLength(3);
    const [near, far, behind] = sources.map((source) => source.heard);
    expect(far.gain).toBeLessThan(near.gain / 4);
    expect(far.hertz).toBeLessThan(near.hertz / 3);
    expect(behind.gain).toBe(near.gain);
    expect(behind.hertz).toBeLessThan(near.hertz / 2);
  });

  test('a sound stays in its place while the listener turns', async () => {
    const { audio, sources } = await createRunningRig();
    audio.play('bang', at(10, 0));
    expect(sources[0].heard.pan).toBeGreaterThan(0.8);
    audio.listenFrom(ORIGIN, Math.PI);
    expect(sources[0].heard.pan).toBeLessThan(-0.8);
  });

  test('when voices run out, the least important gives way', async () => {
    const { audio, sources, sounding } = await createRunningRig();
    for (let count = 0; count < 10; count++) audio.play(MURMURS[0]);
    expect(sounding()).toHaveLength(MAX_VOICES_PER_SOUND);
    for (let count = 0; count < 40; count++) audio.play(MURMURS[count % MURMURS.length]);
    const started = sources.length;
    audio.play('step');
    expect(sources).toHaveLength(started);
    audio.play('bang');
    expect(sources).toHaveLength(started + 1);
    expect(sounding()).toHaveLength(MAX_VOICES);
  });

  test('the nearest loops play, each once, until they leave the list', async () => {
    const { audio, sources, sounding } = await createRunningRig();
    const fires = Array.from({ length: 10 }, (_, key) => ({
      key,
      name: 'flames',
      at: at(50 - key * 5, 0),
      volume: 1,
    }));
    audio.setLoops(fires);
    audio.setLoops(fires);
    expect(sources).toHaveLength(MAX_LOOPS);
    audio.setLoops(fires.slice(-1));
    expect(sounding()).toEqual([sources[0]]);
    expect(sources[0].heard.gain).toBe(1);
  });

  test('with sound off, a predator behind still gives a caption and its direction', async () => {
    const { audio, captions, fetched, sources, tap, settle } = createRig();
    audio.setVolumes({ master: 0, effects: 1, ambience: 1, music: 1 });
    tap();
    audio.listenFrom(ORIGIN, 0);
    audio.play('roar', at(-10, 10));
    audio.play('roar', at(-10, 10));
    await settle();
    expect(captions).toEqual([{ text: 'A roar', bearing: expect.closeTo(0.75 * Math.PI) }]);
    expect([...fetched, ...sources]).toEqual([]);
  });
});
