import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MAX_VOICES } from '#client/audio/one-shots.ts';
import type { SoundBank } from '#common/space/sound.ts';
import { bakeCached } from '#tools/baking/cache.ts';
import { allBanks, soundSteps } from '#tools/baking/sounds-step.ts';
import { CACHE_FOLDER } from '#tools/cli/paths.ts';
import { encodeMp3 } from '#tools/sound/mp3.ts';
import { SAMPLE_RATE, toSamples } from '#tools/sound/signal.ts';
import { layOutSprite, synthesiseAll } from '#tools/sound/sprite-sheet.ts';
import { buildFixtureSite } from './harness/fixture-site.ts';
import { useHarness } from './harness/harness.ts';
import type { SoundPage } from './sound-page/page.ts';
import { installSoundProbe } from './sound-probe.ts';

const site = await buildFixtureSite('test/browser/sound-page');
const banks: SoundBank[] = [];
let spriteBytes = 0;

function publish(name: string, bytes: Uint8Array) {
  mkdirSync(dirname(join(site, name)), { recursive: true });
  writeFileSync(join(site, name), bytes);
}

for (const step of soundSteps) {
  const { result, files } = await bakeCached(step, join(CACHE_FOLDER, 'bake'));
  banks.push(result);
  spriteBytes += files.get(result.file)!.length;
  for (const [name, bytes] of files) publish(name, bytes);
}

/** One bank of each fidelity, as it was before coding, and coded with silence added in front. */
const SHIFTED = { essentials: 0.05, tools: 0.023, raptor: 0.023, triceratops: 0.05 };
for (const [name, seconds] of Object.entries(SHIFTED)) {
  const { sounds, fidelity } = allBanks.find((bank) => bank.name === name)!;
  const { samples } = layOutSprite(synthesiseAll(sounds));
  const shifted = new Float32Array(samples.length + toSamples(seconds));
  shifted.set(samples, toSamples(seconds));
  publish(`${name}.samples`, new Uint8Array(samples.buffer));
  publish(`${name}.shifted.mp3`, await encodeMp3(shifted, fidelity));
}

const harness = useHarness(() => site);
const bankWith = (sound: string) => banks.find((bank) => sound in bank.sounds)!;

async function openSoundPage(initScript?: () => void) {
  const { page } = await harness.open('/', {
    prepare: async (tab) => initScript && tab.addInitScript(initScript),
  });
  const call = <Name extends keyof SoundPage>(name: Name, ...values: Parameters<SoundPage[Name]>) =>
    page.evaluate<Awaited<ReturnType<SoundPage[Name]>>>(`sound.${name}(...${JSON.stringify(values)})`);
  return { page, call };
}

test('all the sprites together stay under 900 KB', () => {
  expect(spriteBytes).toBeLessThan(900_000);
});

test('every take starts within 3 ms of its onset, at either rate, whatever silence comes first', async () => {
  const { call } = await openSoundPage();
  for (const name of Object.keys(SHIFTED)) {
    const bank = banks[allBanks.findIndex((source) => source.name === name)];
    for (const file of [bank.file, `${name}.shifted.mp3`]) {
      for (const rate of [44100, 48000]) {
        const errors = await call('onsetErrors', { ...bank, file }, rate, `${name}.samples`, SAMPLE_RATE);
        expect(errors).toHaveLength(Object.values(bank.sounds).flatMap((sound) => sound.takes).length);
        expect(Math.max(...errors), `${file} at ${rate}`).toBeLessThan(0.003);
      }
    }
  }
});

test('no loop ticks at its seam', async () => {
  const { call } = await openSoundPage();
  const loops = banks.flatMap((bank) => Object.keys(bank.sounds).filter((name) => bank.sounds[name].loops));
  expect(loops).toContain('wind');
  for (const name of loops) {
    expect(await call('seamKink', bankWith(name), name, 44100), name).toBeLessThan(1.2);
  }
});

test('the limiter keeps the worst pile of sounds from clipping, and water dulls them', async () => {
  const { call } = await openSoundPage();
  for (const name of ['hit-flesh', 'tyrannosaurus-attack']) {
    const peak = await call('peakOfPile', bankWith(name), name, MAX_VOICES, false);
    expect(peak).toBeGreaterThan(0.4);
    expect(peak).toBeLessThan(1);
  }
  const sizzle = (underwater: boolean) => call('peakOfPile', bankWith('sizzle'), 'sizzle', 1, underwater);
  expect(await sizzle(true)).toBeLessThan((await sizzle(false)) / 10);
});

test('music is heard in a fight, without being decoded whole', async () => {
  const { page, call } = await openSoundPage(installSoundProbe);
  await call('run', banks, 1);
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate('soundProbe.peak')).toBeGreaterThan(0.05);
  expect(await page.evaluate('soundProbe.decodes')).toBe(banks.filter((bank) => bank.essential).length);
});
