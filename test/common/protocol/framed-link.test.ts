import { crc32 } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FRAME, MAX_FRAME_BYTES, MAX_PAYLOAD_BYTES, writeFrame } from '#common/protocol/framing.ts';
import { LANES, type Lane, MAX_MESSAGE_BYTES } from '#common/protocol/link.ts';
import { createWire } from './simulated-wire.ts';

const KIB = 1024;
const BULK = LANES.indexOf('bulk');
const patterned = (length: number) => new Uint8Array(length).map((_, index) => index + (index >> 8) + length);
const on = (lane: Lane, messages: [Lane, Uint8Array][]) =>
  messages.filter(([its]) => its === lane).map(([, bytes]) => bytes);
const checksums = (messages: Uint8Array[]) => messages.map((bytes) => [bytes.length, crc32(bytes)]);

test('messages of any size arrive whole and in their lane’s order, in frames of at most 16 KiB', () => {
  const nearAWholePiece = fc
    .tuple(fc.nat(20), fc.nat(2))
    .map(([pieces, off]) => Math.max(0, pieces * MAX_PAYLOAD_BYTES + off - 1));
  const message = fc.tuple(fc.constantFrom('reliable', 'bulk'), fc.oneof(fc.nat(50), nearAWholePiece));
  const property = fc.property(fc.array(message, { maxLength: 8 }), (sizes) => {
    const { wire, near, far, advance } = createWire();
    const sent = sizes.map(([lane, length]): [Lane, Uint8Array] => [lane, patterned(length)]);
    for (const [lane, bytes] of sent) near.link.send(lane, bytes);
    advance(2000);
    for (const lane of LANES) expect(checksums(on(lane, far.messages))).toEqual(checksums(on(lane, sent)));
    expect(wire.largestFrame).toBeLessThanOrEqual(MAX_FRAME_BYTES);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a 5 MB world crosses a slow, lossy wire without holding up actions or filling the carrier', () => {
  const { wire, near, far, advance } = createWire({ bytesPerSecond: 50 * KIB, loss: 0.05 });
  const world = patterned(5 * KIB * KIB);
  near.link.send('bulk', world);
  const seconds = 110;
  for (let second = 0; second < seconds; second++) {
    near.link.send('reliable', Uint8Array.of(second));
    near.link.send('fast', Uint8Array.of(second));
    advance(1000);
    expect(on('reliable', far.messages).length).toBeGreaterThanOrEqual(second);
  }
  expect(checksums(on('bulk', far.messages))).toEqual(checksums([world]));
  expect(on('reliable', far.messages).map(([second]) => second)).toEqual([...Array(seconds).keys()]);
  expect(on('fast', far.messages).length).toSatisfy((count) => count > seconds * 0.8 && count < seconds);
  expect(wire.largestBacklog).toBeLessThan(82 * KIB);
});

test('fast messages are dropped, not queued, when the wire cannot keep up', () => {
  const { wire, near, advance } = createWire({ bytesPerSecond: KIB });
  for (let tick = 0; tick < 400; tick++) {
    near.link.send('fast', new Uint8Array(2 * KIB));
    advance(50);
  }
  expect(wire.largestBacklog).toBeLessThan(100 * KIB);
  expect(near.closes).toEqual([]);
});

test('a receiver that never reads, or only pretends to, is dropped before memory runs away', () => {
  const stalled = createWire({ bytesPerSecond: 0 }).near;
  for (let count = 0; count < 17; count++) stalled.link.send('reliable', new Uint8Array(KIB * KIB));
  expect(stalled.closes).toEqual([expect.stringContaining('too slow')]);

  const { wire, near } = createWire({ bytesPerSecond: 0 });
  near.link.send('bulk', new Uint8Array(4 * KIB * KIB));
  for (let count = 0; count < 300; count++) near.receive(writeFrame(FRAME.credit, BULK));
  expect(near.closes).toEqual([expect.stringContaining('too slow')]);
  expect(wire.largestBacklog).toBeLessThan(1100 * KIB);
});

test('closing delivers the reliable messages that were waiting, and then the reason', () => {
  const { near, far, advance } = createWire({ bytesPerSecond: 500 * KIB });
  near.link.send('reliable', patterned(900 * KIB));
  near.link.close('Kicked ✋');
  near.link.send('reliable', patterned(1));
  expect(near.closes).toEqual(['Kicked ✋']);
  advance(3000);
  expect(checksums(on('reliable', far.messages))).toEqual(checksums([patterned(900 * KIB)]));
  expect([near.closes, far.closes]).toEqual([['Kicked ✋'], ['Kicked ✋']]);
  expect([near.state.isClosed, far.state.isClosed]).toEqual([true, true]);
});

test('an idle link stays up, and a busy far side is waited for', () => {
  const { wire, near, far, advance } = createWire();
  advance(300_000);
  wire.isCut = true;
  advance(45_000);
  wire.isCut = false;
  advance(300_000);
  expect([near.closes, far.closes, near.messages]).toEqual([[], [], []]);
});

test.for([
  { isFaltering: true, seconds: 9 },
  { isFaltering: false, seconds: 62 },
])('a dead far side is noticed within $seconds s with no timer at all', ({ isFaltering, seconds }) => {
  const { wire, near, advance } = createWire();
  Object.assign(wire, { isCut: true, hasTimers: false, isFaltering });
  for (let tick = 0; tick < seconds * 20; tick++) {
    near.link.send('fast', Uint8Array.of(1));
    advance(50);
  }
  expect(near.closes).toEqual(['The connection was lost.']);
});

test('a page that was frozen for minutes does not blame the far side', () => {
  const { wire, near } = createWire();
  wire.now += 300_000;
  near.pulse();
  expect(near.closes).toEqual([]);
});

test('an endless message is refused at the limit, and an oversized one is never sent', () => {
  const { near } = createWire();
  expect(() => near.link.send('fast', new Uint8Array(MAX_FRAME_BYTES))).toThrow(RangeError);
  expect(() => near.link.send('bulk', new Uint8Array(MAX_MESSAGE_BYTES + 1))).toThrow(RangeError);
  const piece = writeFrame(FRAME.more, BULK, new Uint8Array(MAX_PAYLOAD_BYTES));
  for (let bytes = 0; bytes <= MAX_MESSAGE_BYTES; bytes += MAX_PAYLOAD_BYTES) near.receive(piece);
  expect(near.closes).toEqual([expect.stringContaining('cannot read')]);
});

test('arbitrary frames never throw, and close the link at most once', () => {
  const frame = fc.uint8Array({ max: 31, maxLength: 6 });
  const property = fc.property(fc.array(frame), (frames) => {
    const { near } = createWire();
    for (const bytes of frames) near.receive(bytes);
    expect(near.closes.length).toBe(near.state.isClosed ? 1 : 0);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
