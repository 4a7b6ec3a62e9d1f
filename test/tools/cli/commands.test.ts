import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { printBanner } from '#tools/cli/banner.ts';
import { buildSite } from '#tools/cli/build.ts';
import { turnFrom } from '#tools/cli/serve.ts';

test('a bad port is refused with its reason', () => {
  const { status, stderr } = spawnSync(process.execPath, ['scripts/fernwild.js', 'serve', '--port', '70000']);
  expect(String(stderr)).toContain('A port is a whole number from 0 to 65535.');
  expect(status).toBe(1);
});

test('a build never empties a folder that is not its own', async () => {
  const out = temporaryFolder({ 'thesis.txt': 'Years of work' });
  await expect(buildSite({ out, compress: false })).rejects.toThrow('holds other files');
  expect(readdirSync(out)).toEqual(['thesis.txt']);
});

test('the banner has a QR code only when another device could use it', () => {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  printBanner({ local: 'http://localhost:7070', network: ['http://192.168.1.20:7070'] });
  printBanner({ local: 'http://127.0.0.1:7070', network: [] });
  const [[onNetwork], [onLoopback]] = log.mock.calls;
  log.mockRestore();
  expect(onNetwork).toMatch(/http:\/\/localhost:7070\/.*http:\/\/192\.168\.1\.20:7070\/.*█/s);
  expect(onLoopback).toContain('http://127.0.0.1:7070/');
  expect(onLoopback).not.toContain('█');
});

test('TURN settings are read whole, or refused with the cause', () => {
  expect(turnFrom({})).toBeUndefined();
  expect(
    turnFrom({ TURN_URLS: 'turn:a.test:3478, turns:a.test:5349?transport=tcp', TURN_SECRET: 's' }),
  ).toEqual({
    urls: ['turn:a.test:3478', 'turns:a.test:5349?transport=tcp'],
    secret: 's',
  });
  expect(() => turnFrom({ TURN_URLS: 'turn:a.test' })).toThrow('Set both');
  expect(() => turnFrom({ TURN_URLS: 'turn://a.test', TURN_SECRET: 's' })).toThrow('turn:HOST:PORT');
});
