import { expect, test } from 'vitest';
import { useHarness } from '../harness/harness.ts';
import type { Status } from '../harness/player.ts';
import { buttonNamed } from './hands.ts';
import { headsetOf, plugInHeadset } from './headset.ts';

const harness = useHarness();
const SMALL = { viewport: { width: 400, height: 200 } };

const metresBetween = (from: Status['player'], to: { x: number; z: number }) =>
  Math.hypot(to.x - from.x, to.z - from.z);
const turnBetween = (from: Status, to: Status) =>
  Math.round(((to.player.yaw - from.player.yaw + 540) % 360) - 180);

/** In the page: how far, in pixels, what is drawn low in the picture lies further right in the left eye. */
function nearDisparity() {
  return new Promise((resolve) =>
    headset.activeSession.requestAnimationFrame(() => {
      const gl = document.querySelector('#picture').getContext('webgl2');
      const width = Math.floor(gl.drawingBufferWidth / 2);
      const rows = Math.floor(gl.drawingBufferHeight / 2);
      const [left, right] = [0, width].map((x) => {
        const pixels = new Uint8Array(width * rows * 4);
        gl.readPixels(x, 0, width, rows, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        return pixels;
      });
      const mismatch = (shift) =>
        left.reduce((sum, value, at) => sum + Math.abs(value - (right[at - 4 * shift] ?? value)), 0);
      const shifts = Array.from({ length: 21 }, (_, index) => index - 10);
      resolve(shifts.toSorted((a, b) => mismatch(a) - mismatch(b))[0]);
    }),
  );
}

test('a guest in a headset sees in stereo, turns, and teleports where a host on a flat screen sees them go', async () => {
  const host = await harness.play('?world=mixed&creatures=0&host', { device: SMALL });
  const { invite } = await host.waitFor((status) => status.invite);
  const guest = await harness.play(invite, { device: SMALL, prepare: plugInHeadset });
  const { page } = guest;
  const vr = headsetOf(page);
  const hasVrCode = () =>
    page.evaluate(`performance.getEntriesByType('resource').some(({ name }) => /headset-/.test(name))`);
  await page.evaluate('performance.setResourceTimingBufferSize(10000)');
  expect(await hasVrCode()).toBe(false);
  await buttonNamed(page, 'Enter VR').click();
  await page.locator('html.in-headset').waitFor();
  expect(await hasVrCode()).toBe(true);

  await vr.change('headset.ipd = 0.2');
  await vr.look(0, -1.2);
  expect(await page.evaluate(nearDisparity)).toBeGreaterThan(2);
  await vr.look(0, 0);

  const start = await guest.status();
  await vr.tilt('right', 1, 0);
  await vr.tilt('right', 0.9, 0);
  await vr.tilt('right');
  expect(turnBetween(start, await guest.status())).toBe(-30);

  await vr.tilt('right', 0, -1);
  expect(metresBetween(start.player, (await guest.status()).player)).toBeLessThan(0.2);
  await vr.tilt('right');
  await host.waitFor(({ others }) => others.length === 1 && metresBetween(start.player, others[0]) > 4);

  await vr.change('headset.activeSession.end()');
  await guest.waitFor(({ screen }) => screen === 'pause');
  await buttonNamed(page, 'Resume').click();
});

test('a portal keeps the headset on', async () => {
  const player = await harness.play('?world=worn&space=spaces/hub/space.json', {
    device: SMALL,
    prepare: plugInHeadset,
  });
  const { page } = player;
  const vr = headsetOf(page);
  for (const line of ['teleport 5.4 -3.4', 'look -35 0']) await player.run(line);
  await buttonNamed(page, 'Enter VR').click();
  await page.locator('html.in-headset').waitFor();
  await page.evaluate('void (window.worn = headset.activeSession)');
  await vr.tilt('left', 0, -1);
  await player.waitFor(({ space, screen }) => space.includes('course') && screen === null);
  await vr.tilt('left');
  const arrival = await player.status();
  await vr.tilt('right', 1, 0);
  await player.waitFor((status) => turnBetween(arrival, status) === -30);
  expect(await page.evaluate('headset.activeSession === worn')).toBe(true);
});
