import { expect, test } from 'vitest';
import { createRandom, randomInteger } from '#common/math/random.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { createFramedLink } from '#common/protocol/framed-link.ts';
import { FRAME, writeFrame } from '#common/protocol/framing.ts';
import * as signalling from '#common/signalling/messages.ts';
import { invent } from './invent.ts';
import { record } from './record-link.ts';

const modules = import.meta.glob('../../../common/{protocol,signalling}/*.ts', { eager: true });
const exported = Object.values(modules).flatMap((module) => Object.entries(module));
const codecs = exported.filter(([name, value]) => name.endsWith('Codec') && 'read' in value);

function damage(bytes: Uint8Array, random) {
  const at = () => randomInteger(random, 0, Math.max(0, bytes.length - 1));
  const damaged = randomInteger(random, 0, 3) === 0 ? bytes.slice(0, at()) : bytes.slice();
  for (let count = randomInteger(random, 1, 3); count > 0; count--)
    damaged[at()] = randomInteger(random, 0, 255);
  return damaged;
}

test('the search finds the codecs', () => {
  expect(codecs.map(([name]) => name)).toEqual(expect.arrayContaining(['updateCodec', 'requestCodec']));
});

test.for(codecs)('%s reads what it wrote, and refuses damage only as malformed', ([, codec]) => {
  const random = createRandom(4);
  for (let round = 0; round < 60; round++) {
    const bytes = encode(codec, invent(codec, random));
    expect(() => decode(codec, bytes)).not.toThrow();
    for (let attempt = 0; attempt < 4; attempt++) {
      try {
        decode(codec, damage(bytes, random));
      } catch (error) {
        if (!(error instanceof MalformedError)) throw error;
      }
    }
  }
});

test('a damaged signal is read whole or not at all', () => {
  const random = createRandom(5);
  const signal = { type: 'candidate', candidate: { candidate: 'x', sdpMid: '0', sdpMLineIndex: 0 } };
  const whole = { type: 'signal', ticket: 't', signal, ice: { stunPort: 1, turn: null } };
  const bytes = new TextEncoder().encode(JSON.stringify(whole));
  const { FromGuestSchema, FromHostSchema, ToGuestSchema, ToHostSchema, readMessage } = signalling;
  for (const schema of [FromGuestSchema, FromHostSchema, ToGuestSchema, ToHostSchema]) {
    const read = Array.from({ length: 100 }, () =>
      readMessage(schema, new TextDecoder().decode(damage(bytes, random))),
    );
    expect(read).toContain(null);
    for (const message of read.filter(Boolean)) expect(message.signal.type).toBe('candidate');
  }
});

function idleLink() {
  const carrier = { send() {}, backlog: () => 0, isFaltering: () => false, close() {} };
  const framed = createFramedLink(carrier, () => 0);
  return { ...framed, ...record(framed.link) };
}

test('a flood of pings ends a link', () => {
  const { receive, closes } = idleLink();
  for (let count = 0; count < 300; count++) receive(writeFrame(FRAME.ping, 1));
  expect(closes).toHaveLength(1);
});
