import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { openTunnel } from '#tools/cli/tunnel.ts';

const LOCAL = 'http://127.0.0.1:7070';

function mockCloudflared(script: string): string[] {
  return [process.execPath, join(temporaryFolder({ 'mock.js': script }), 'mock.js')];
}

test('the tunnel opens to the local address, and ends when closed', async () => {
  const mock = mockCloudflared(`
    console.error('INF Requesting new quick Tunnel on trycloudflare.com...');
    console.error('INF |  https://green-fern-mock.trycloudflare.com      |');
    console.error('INF Registered tunnel connection connIndex=0 ' + process.argv.slice(2).join(' '));
    setTimeout(() => {}, 60_000);`);
  const tunnel = await openTunnel(LOCAL, mock);
  expect(tunnel.origin).toBe('https://green-fern-mock.trycloudflare.com');
  tunnel.close();
  expect(await tunnel.ended).toContain(`tunnel --no-autoupdate --url ${LOCAL}`);
});

test('a failure is passed on in cloudflared’s words, and its own address is not taken for a tunnel', async () => {
  const mock = mockCloudflared(
    `console.error('failed: Post "https://api.trycloudflare.com/tunnel": no such host');`,
  );
  await expect(openTunnel(LOCAL, mock)).rejects.toThrow(/opened no tunnel.*no such host/);
});

test('a missing cloudflared comes with the way to get it', async () => {
  await expect(openTunnel(LOCAL, [join(temporaryFolder(), 'cloudflared')])).rejects.toThrow(
    'brew install cloudflared',
  );
});
