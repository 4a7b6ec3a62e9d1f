import { expect, test } from 'vitest';
import { inviteLink } from '#client/net/invite-link.ts';

const LAN = 'http://192.168.1.20:7070';

test.for([
  ['http://localhost:7070/?world=home&host&debug', null, LAN, `${LAN}/`, 'network'],
  ['http://localhost:7070/', null, null, 'http://localhost:7070/', 'this-device'],
  ['http://den.local:7070/', null, null, 'http://den.local:7070/', 'network'],
  ['http://[fd00::2]:7070/', null, null, 'http://[fd00::2]:7070/', 'network'],
  ['http://172.32.0.1/', null, null, 'http://172.32.0.1/', 'internet'],
  ['https://example.com/play/#at=cave', null, null, 'https://example.com/play/', 'internet'],
  [
    'https://example.com/play/',
    'https://example.org/',
    null,
    'https://example.com/play/?server=https%3A%2F%2Fexample.org%2F',
    'internet',
  ],
  [
    'http://example.com/',
    'http://10.0.0.5/',
    null,
    'http://example.com/?server=http%3A%2F%2F10.0.0.5%2F',
    'network',
  ],
] as const)('from %s with server %s and LAN address %s', ([page, server, lanOrigin, link, reach]) => {
  const invite = inviteLink(new URL(page), new URL(server ?? page), 'ABCDEFGHJK', lanOrigin);
  expect(invite).toEqual({ invite: `${link}#join=ABCDEFGHJK`, reach });
});
