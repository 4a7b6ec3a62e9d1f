import { once } from 'node:events';
import { createServer } from 'node:http';
import { encode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { createMp3Encoder } from 'wasm-media-encoders';
import { temporaryFolder } from '#test/server/test-server.ts';
import { useHarness } from '../harness/harness.ts';
import { PATIENCE_MS } from '../harness/player.ts';
import { serveStatically } from '../harness/static-server.ts';
import { hunterAt } from '../story/hunter.ts';
import { drop, isCyan, isMagenta, shareOf } from './steps.ts';

const harness = useHarness();
const MAGENTA = encode({
  width: 16,
  height: 9,
  channels: 3,
  data: new Uint8Array(16 * 9 * 3).map((_, at) => (at % 3 === 1 ? 0 : 255)),
});
const SEEN = 0.01;
const expectToSee = (player, colour) => expect.poll(() => shareOf(player, colour), { timeout: PATIENCE_MS });

/** Two seconds of cyan and then magenta, as the browser's own recorder writes it. */
function recordVideo({ page }) {
  return page.evaluate(async () => {
    const pen = Object.assign(document.createElement('canvas'), { width: 160, height: 90 }).getContext('2d');
    const recorder = new MediaRecorder(pen.canvas.captureStream(), { mimeType: 'video/webm' });
    const recorded = new Promise((resolve) => recorder.addEventListener('dataavailable', resolve));
    recorder.start();
    for (let frame = 0; frame < 20; frame++) {
      Object.assign(pen, { fillStyle: frame < 10 ? '#0ff' : '#f0f' }).fillRect(0, 0, 160, 90);
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    recorder.stop();
    return [...new Uint8Array(await (await recorded).data.arrayBuffer())];
  });
}

async function walkToScreen(player) {
  await player.takePointer();
  await player.pursue({ target: ({ pieces }) => pieces[0], metres: 3.4 });
}

async function buildScreen(world) {
  const host = hunterAt(await harness.play(`?world=${world}&creatures=0&host`));
  for (const line of ['give hammer 1', 'give wood 10', 'give hide 4', 'time 12:00', 'look -53 -22'])
    await host.run(line);
  await host.takePointer();
  await host.page.keyboard.press('KeyB');
  await host.page.getByRole('tab', { name: 'Camp' }).or(host.button('Camp')).click();
  await host.button(/^Screen/).click();
  await host.takePointer();
  await host.page.locator('.prompt:not(.refused)', { hasText: 'Build' }).waitFor();
  await host.click();
  await host.waitFor(({ pieces }) => pieces.length === 1);
  await host.page.keyboard.press('Digit2');
  await walkToScreen(host);
  return host;
}

async function buildScreenWithFriend(world) {
  const host = await buildScreen(world);
  const guest = hunterAt(await harness.play((await host.status()).invite));
  await guest.waitFor(({ pieces }) => pieces.length === 1);
  for (const player of [guest, host]) await walkToScreen(player);
  return { host, guest };
}

test('a friend sees the picture, the video, the words and the map that are put on a screen', async () => {
  const { host, guest } = await buildScreenWithFriend('cinema');
  expect(await shareOf(guest, isMagenta)).toBe(0);
  await drop(host, { name: 'plain.png', type: 'image/png', bytes: MAGENTA });
  await expectToSee(guest, isMagenta).toBeGreaterThan(SEEN);

  await drop(guest, { name: 'clip.webm', type: 'video/webm', bytes: await recordVideo(guest) });
  for (const viewer of [guest, host])
    for (const colour of [isCyan, isMagenta]) await expectToSee(viewer, colour).toBeGreaterThan(SEEN);

  await drop(host, 'Mind the raptors <b>after</b> dark');
  const isPaper = (red, green, blue) => Math.hypot(red - 233, green - 217, blue - 180) < 14;
  await expectToSee(guest, isPaper).toBeGreaterThan(SEEN);
  await guest.screenshot('surface-words');
  await host.takePointer();
  await host.page.locator('.prompt:not(.refused)').waitFor();
  await host.page.keyboard.down('KeyE');
  await host.page.locator('input:focus').waitFor();
  // The key that opened the screen is still down, and repeats.
  await host.page.keyboard.down('KeyE');
  await host.page.keyboard.up('KeyE');
  expect(await host.page.getByRole('textbox').inputValue()).toBe('Mind the raptors <b>after</b> dark');
  await host.screenshot('surface-screen');
  await host.button(/^Show as/).focus();
  await host.page.keyboard.press('ArrowLeft');
  await host.button('Show it').click();
  await expectToSee(guest, isPaper).toBeLessThan(SEEN);
  await guest.screenshot('surface-map');
});

test('nothing from another origin loads until the viewer allows it, and a page runs in a sandbox', async () => {
  const page =
    '<body style="background:#0ff"><h1>A page</h1><script>try { parent.document.title = "Taken" } catch { document.title = origin }</script>';
  const elsewhere = await serveStatically(temporaryFolder({ 'plain.png': MAGENTA, 'page.html': page }), '/', {
    'Access-Control-Allow-Origin': '*',
  });
  const { host, guest } = await buildScreenWithFriend('consent');
  const asked = [];
  guest.page.on('request', (request) => request.url().startsWith(elsewhere) && asked.push(request.url()));

  for (const [name, colour] of [
    ['plain.png', isMagenta],
    ['page.html', isCyan],
  ]) {
    await drop(host, elsewhere + name);
    await expectToSee(host, colour).toBeGreaterThan(SEEN);
    await guest.takePointer();
    await guest.keepOn(({ screen }) => screen === 'surface' || guest.page.keyboard.press('KeyE'));
    await guest.button('Allow').waitFor();
    expect(asked).not.toContain(elsewhere + name);
    await guest.button('Allow').click();
    await expectToSee(guest, colour).toBeGreaterThan(SEEN);
  }
  await guest.screenshot('surface-page');
  expect([await guest.page.title(), await guest.page.frames()[1].title()]).toEqual(['Fernwild', 'null']);
});

/** Like a radio station's: no file name, no length and no end. */
async function serveStream() {
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: 44_100, channels: 1, bitrate: 128 });
  const tone = Buffer.from(
    encoder.encode([Float32Array.from({ length: 44_100 * 60 }, (_, at) => Math.sin(at / 16) / 4)]),
  );
  const server = createServer((_request, response) =>
    response.writeHead(200, { 'Content-Type': 'audio/mpeg', 'Access-Control-Allow-Origin': '*' }).write(tone),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${Reflect.get(Object(server.address()), 'port')}/stream`;
}

test('an audio stream plays aloud for whoever stands at the screen', async () => {
  const host = await buildScreen('radio');
  await host.page.evaluate(() => {
    const play = Reflect.get(HTMLMediaElement.prototype, 'play');
    HTMLMediaElement.prototype.play = function () {
      if (this.src.endsWith('/stream')) Object.assign(window, { radio: this });
      return play.call(this);
    };
  });
  await drop(host, await serveStream());
  await expect.poll(() => host.page.evaluate('window.radio?.currentTime ?? 0')).toBeGreaterThan(1);
  expect(await host.page.evaluate('[radio.muted, radio.volume > 0, radio.duration]')).toEqual([
    false,
    true,
    Infinity,
  ]);
  await host.screenshot('surface-radio');
});
