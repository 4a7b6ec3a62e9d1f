import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { peakOf } from '#tools/sound/levels.ts';
import { packFolder } from '#tools/sound/pack-folder.ts';
import { toTake } from '#tools/sound/recording.ts';
import { SAMPLE_RATE } from '#tools/sound/signal.ts';
import { readWav } from '#tools/sound/wav.ts';

const tone = (hertz: number) => (seconds: number) => 0.5 * Math.sin(2 * Math.PI * hertz * seconds);

function chunk(name: string, body: Buffer, length = body.length) {
  const head = Buffer.from(`${name}size`);
  head.writeUInt32LE(length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

function wav({ wave = tone(500), rate = 44100, bytes = 2, gains = [1], format = 1, ...form } = {}) {
  const data = Buffer.alloc(0.2 * rate * gains.length * bytes);
  for (let index = 0; index < data.length / bytes; index++) {
    const sample = wave(Math.floor(index / gains.length) / rate) * gains[index % gains.length];
    if (format === 3) data[bytes === 4 ? 'writeFloatLE' : 'writeDoubleLE'](sample, index * bytes);
    else if (bytes === 1) data[index] = Math.round(128 + sample * 128);
    else data.writeIntLE(Math.round(sample * 2 ** (8 * bytes - 1)), index * bytes, bytes);
  }
  const header = Buffer.alloc(form.extensible ? 40 : 16);
  header.writeUInt16LE(form.extensible ? 0xfffe : format, 0);
  header.writeUInt16LE(gains.length, 2);
  header.writeUInt32LE(rate, 4);
  header.writeUInt16LE(gains.length * bytes, 12);
  if (form.extensible) header.writeUInt16LE(format, 24);
  const tags = form.tagged ? [chunk('bext', Buffer.alloc(603, 'data'))] : [];
  const body = [
    Buffer.from('WAVE'),
    ...tags,
    chunk('fmt ', header),
    chunk('data', data, form.length),
    ...tags,
  ];
  return chunk(form.kind ?? 'RIFF', Buffer.concat(body));
}

function folderOf(files: Record<string, Buffer>) {
  const folder = temporaryFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

describe('a WAV file gives the same sound when saved', () => {
  test.each([
    ['at 8 bits and 22 kHz', { bytes: 1, rate: 22050 }],
    ['in stereo at 24 bits and 96 kHz', { bytes: 3, rate: 96000, gains: [1, 1], extensible: true }],
    ['as extensible floats', { bytes: 4, format: 3, extensible: true }],
    ['as doubles', { bytes: 8, format: 3 }],
    ['between tags of odd length', { tagged: true }],
    ['with no length', { length: 0 }],
    ['as RF64', { kind: 'RF64', length: 0xffffffff }],
    ['with its channels out of phase', { gains: [1, -1] }],
    ['off centre', { wave: (seconds) => tone(500)(seconds) + 0.2 }],
  ])('%s', (_, form) => {
    const take = toTake(readWav(wav(form)), true);
    expect(take).toHaveLength(0.2 * SAMPLE_RATE);
    expect(peakOf(take.map((sample, index) => sample - tone(500)(index / SAMPLE_RATE)))).toBeLessThan(0.01);
  });
});

test('what a sprite cannot hold is dropped, and does not fold back', () => {
  expect(peakOf(toTake(readWav(wav({ wave: tone(20000), rate: 48000 })), true))).toBeLessThan(0.005);
});

test('a take loses its leading silence, and ends without a click', () => {
  const take = toTake(
    readWav(wav({ wave: (seconds) => (seconds < 0.1 ? 0 : tone(500)(seconds + 0.0005)) })),
    false,
  );
  expect(take.findIndex((sample) => Math.abs(sample) > 0.1) / SAMPLE_RATE).toBeLessThan(0.002);
  expect(Math.abs(take[0]) + Math.abs(take.at(-1))).toBe(0);
});

test('a folder becomes a sprite and an index, with takes, loops and the levels that were saved', async () => {
  const folder = folderOf({
    'Step_01.wav': wav(),
    'step 2.WAV': wav(),
    'Rivière loop.wav': wav({ gains: [0.5] }),
    '._Step_01.wav': Buffer.from('resource fork'),
    'notes.txt': Buffer.from('notes'),
  });
  const [sprite, index] = await packFolder(folder, { out: join(folder, 'out'), fidelity: 'bright' });
  const { sounds } = JSON.parse(readFileSync(index, 'utf8'));
  expect(sounds).toMatchObject({ step: { takes: [{}, {}], loops: false }, 'riviere-loop': { loops: true } });
  expect(sounds.step.volume / sounds['riviere-loop'].volume).toBeCloseTo(2, 1);
  expect(readFileSync(sprite).length).toBeGreaterThan(5000);
});

test.each([
  [Buffer.from('ID3 an MP3 with another name'), 'it is not a WAV file'],
  [wav().subarray(0, 30), 'it is cut short'],
  [wav({ format: 2 }), 'its sound is compressed'],
  [wav({ gains: [0] }), 'it is silent'],
])('a file that cannot be packed is named, with the reason (%#)', async (bytes, reason) => {
  const out = folderOf({ 'roar.wav': bytes });
  await expect(packFolder(out, { out, fidelity: 'low' })).rejects.toThrow(
    `roar.wav cannot be packed: ${reason}`,
  );
});
