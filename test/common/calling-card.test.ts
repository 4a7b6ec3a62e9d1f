import { expect, test } from 'vitest';
import {
  candidatesOf,
  cardOf,
  fromWords,
  replyCodec,
  sdpOf,
  toWords,
} from '#common/signalling/calling-card.ts';

const card = {
  user: 'ab+/',
  password: 'x'.repeat(24),
  fingerprint: Uint8Array.from({ length: 32 }, (_, index) => index * 8),
  paths: [
    { address: '203.0.113.9', port: 50_000, isPublic: true },
    { address: '0b6f2d1e-3c4a-4b5d-8e9f-0a1b2c3d4e5f.local', port: 9, isPublic: false },
    { address: '2001:db8::1', port: 1, isPublic: false },
  ],
};
const words = toWords(replyCodec, { caller: 'host', card });

test('a card holds all that varies in a description, public addresses first, and no TCP', () => {
  const lines = [...candidatesOf(card, 0).toReversed(), 'candidate:9 1 tcp 5 10.0.0.1 9 typ host'];
  const sdp =
    sdpOf(card, 'host') +
    lines.map((line) => `a=${line.replace('50000 typ host', '50000 typ srflx')}\r\n`).join('');
  expect(cardOf(sdp)).toEqual({ ...card, paths: [0, 2, 1].map((index) => card.paths[index]) });
});

test('a reply survives being wrapped, and any cut of it is refused', () => {
  expect(fromWords(replyCodec, ` ${words.slice(0, 70)}\r\n${words.slice(70)} `)).toEqual({
    caller: 'host',
    card,
  });
  for (let length = 0; length < words.length; length++)
    expect(fromWords(replyCodec, words.slice(0, length))).toBeNull();
  expect(fromWords(replyCodec, 'Here is my code!')).toBeNull();
});

test('a card cannot add lines to a description', () => {
  for (const change of [
    { user: 'abcd\r\nm=audio' },
    { paths: [{ address: 'example.com', port: 1, isPublic: true }] },
  ])
    expect(
      fromWords(replyCodec, toWords(replyCodec, { caller: '', card: { ...card, ...change } })),
    ).toBeNull();
});
