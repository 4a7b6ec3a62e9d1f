import { expect, test } from 'vitest';
import { SETTINGS_KEY } from '#client/settings.ts';
import type { SoundBank } from '#common/space/sound.ts';
import { useHarness } from './harness/harness.ts';
import { installSoundProbe, type SoundProbe } from './sound-probe.ts';

const harness = useHarness();

test('walking plays steps from a sprite, and no sound is fetched before play starts', async () => {
  const player = await harness.play('?world=sound&creatures=0', {
    async prepare(tab) {
      await tab.addInitScript(installSoundProbe);
      // With the background off, whatever is heard is the walking.
      const settings = JSON.stringify({ ambienceVolume: 0, musicVolume: 0 });
      await tab.addInitScript(([key, value]) => localStorage.setItem(key, value), [SETTINGS_KEY, settings]);
    },
  });
  const { page } = player;
  const { sounds: banks }: { sounds: SoundBank[] } = await (
    await page.request.get((await player.status()).space)
  ).json();
  const stepTakes = banks
    .flatMap((bank) => Object.entries(bank.sounds))
    .flatMap(([name, sound]) => (name.startsWith('step-') ? sound.takes : []));
  const isStep = (shot: SoundProbe['shots'][number]) =>
    stepTakes.some((take) => take.seconds === shot.seconds && Math.abs(shot.offset - take.start) < 0.06);
  const probe = () => page.evaluate<SoundProbe>('soundProbe');

  await page.keyboard.down('KeyW');
  await expect.poll(async () => (await probe()).shots.filter(isStep).length).toBeGreaterThan(2);
  await expect.poll(async () => (await probe()).peak).toBeGreaterThan(0.02);
  await page.keyboard.up('KeyW');
  expect((await probe()).peak).toBeLessThan(1);

  const { playableAt, fetches } = await page.evaluate(() => ({
    playableAt: performance.getEntriesByName('playable')[0].startTime,
    fetches: performance.getEntriesByType('resource').map(({ name, startTime }) => ({ name, startTime })),
  }));
  const [first] = fetches.filter(({ name }) => name.endsWith('.mp3'));
  expect(first.name).toContain('sounds/essentials');
  expect(first.startTime).toBeGreaterThanOrEqual(playableAt);
});
