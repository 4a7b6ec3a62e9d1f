import { readFileSync } from 'node:fs';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { expect, test } from 'vitest';
import { modelPath } from '#test/bake/import/models.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { SITE_FOLDER, useHarness } from '../harness/harness.ts';
import { serveStatically } from '../harness/static-server.ts';
import { hunterAt } from '../story/hunter.ts';
import { drop, shareOf } from './steps.ts';

const harness = useHarness();
const COURTYARD = modelPath('courtyard.glb');
const isLamplit = (red, green, blue) => green > 150 && green > red + 35 && green > blue + 25;
const share = (files) =>
  serveStatically(temporaryFolder(files), '/scenes/', { 'Access-Control-Allow-Origin': '*' });

async function compressed() {
  const io = new NodeIO()
    .registerExtensions(ALL_EXTENSIONS)
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const document = await io.read(COURTYARD);
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  return io.writeBinary(document);
}

async function climbStairs(player) {
  for (const line of ['teleport 0 7', 'look 0 0']) await player.run(line);
  await expect.poll(() => shareOf(player, isLamplit), { timeout: 60_000 }).toBeGreaterThan(0.005);
  await player.page.keyboard.down('KeyW');
  await player.waitFor(({ player: { y, mode } }) => y > 1.95 && mode === 'walk');
  await player.page.keyboard.up('KeyW');
}

test('a Draco scene on another origin is walked under a sub-path, and its link leads on to a web game', async () => {
  const site = await serveStatically(SITE_FOLDER, '/games/fernwild/');
  const player = hunterAt(
    await harness.play(`${site}?space=${await share({ 'yard.glb': await compressed() })}yard.glb`),
  );
  await climbStairs(player);
  harness.allowFaults(/Request to another host/);
  await player.page.route('https://example.com/**', (route) => route.fulfill({ body: 'Another game' }));
  for (const line of ['teleport -7 10', 'look 0 0']) await player.run(line);
  await player.screenshot('scene-link');
  await player.page.keyboard.down('KeyW');
  await player.button('Leave').click();
  await player.page.waitForURL('https://example.com/**');
  expect(Object.fromEntries(new URL(player.page.url()).searchParams)).toMatchObject({
    portal: 'true',
    color: 'green',
    ref: site,
  });
});

test('a scene dropped on the title screen becomes a world that a friend joins and that opens again', async () => {
  const host = hunterAt(await harness.open('/?debug&quality=minimal'));
  await host.button('Play').waitFor();
  await drop(host, { name: 'half.glb', bytes: readFileSync(COURTYARD).subarray(0, 9000) });
  expect(await host.page.getByRole('alert').getByText('half.glb').textContent()).toContain(
    'cannot be opened. It is cut short',
  );
  await drop(host, { path: COURTYARD });
  await host.waitUntilPlayable();
  await host.run('save');
  await host.page.goto(`${host.page.url()}&host`);
  await host.waitUntilPlayable();
  const guest = await harness.play((await host.waitFor(({ invite }) => invite)).invite);
  await climbStairs(host);
  await guest.waitFor(({ player, others }) => Math.abs(player.y) < 0.05 && others[0]?.y > 1.9);
});

test('a decoder that is missing gives a readable error', async () => {
  harness.allowFaults(/404|Failed to load resource/);
  const { page } = await harness.open(`/?space=${await share({ 'yard.glb': await compressed() })}yard.glb`, {
    prepare: (tab) => tab.context().route('**/*.wasm', (route) => route.fulfill({ status: 404 })),
  });
  expect(await page.getByText('yard.glb cannot be opened').textContent()).toContain(
    'Draco decoder, for which the server answered 404',
  );
});

test('a visitor from a web game skips the title, keeps their name, and has a portal back', async () => {
  const player = hunterAt(
    await harness.play('?portal=true&username=Juniper&color=red&speed=5&ref=other.example/play&creatures=0'),
  );
  harness.allowFaults(/Request to another host/);
  await player.page.route('https://other.example/**', (route) => route.fulfill({ body: 'Another game' }));
  const { player: start } = await player.status();
  await player.run(`look ${start.yaw} 0`).then(() => player.screenshot('way-back'));
  await player.run(`look ${start.yaw - 51} 0`);
  await player.page.keyboard.down('KeyW');
  await player.button('Leave').click();
  await player.page.waitForURL('https://other.example/play?**');
  expect(Object.fromEntries(new URL(player.page.url()).searchParams)).toMatchObject({
    portal: 'true',
    username: 'Juniper',
    color: 'red',
  });
});
