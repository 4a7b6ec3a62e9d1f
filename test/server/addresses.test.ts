import type { NetworkInterfaceInfo } from 'node:os';
import { expect, test } from 'vitest';
import { inviteOriginFor, originsOf } from '#server/addresses.ts';

const adapter = (address: string, rest = {}) => [
  { address, family: 'IPv4', internal: false, ...rest } as NetworkInterfaceInfo,
];
const ADAPTERS = {
  lo: adapter('127.0.0.1', { internal: true }),
  docker0: adapter('172.17.0.1'),
  eth0: adapter('169.254.3.4'),
  wlan0: [...adapter('fe80::1', { family: 'IPv6' }), ...adapter('192.168.1.20')],
};

test.for([
  ['0.0.0.0', 'http://localhost:7070', ['http://192.168.1.20:7070', 'http://172.17.0.1:7070']],
  ['192.168.1.20', 'http://192.168.1.20:7070', ['http://192.168.1.20:7070']],
  ['127.0.0.1', 'http://127.0.0.1:7070', []],
  ['::1', 'http://[::1]:7070', []],
] as const)('a server on %s opens at %s', ([address, local, network]) => {
  expect(originsOf({ address, port: 7070, family: '' }, ADAPTERS)).toEqual({ local, network });
});

test.for([
  [{ origin: 'http://localhost:7070', host: 'localhost:7070' }, 'http://192.168.1.20:7070'],
  [{ origin: 'https://example.com', host: 'localhost:7070' }, null],
  [{ origin: 'https://example.com', host: 'example.com' }, null],
  [{ host: 'localhost:7070' }, null],
] as const)('a page with %j learns the LAN address %s', ([headers, lanOrigin]) => {
  expect(inviteOriginFor(headers, originsOf({ address: '0.0.0.0', port: 7070, family: '' }, ADAPTERS))).toBe(
    lanOrigin,
  );
});
