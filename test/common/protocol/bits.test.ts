import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BitReader, BitWriter, MalformedError } from '#common/protocol/bits.ts';
import { decode } from '#common/protocol/codec.ts';
import * as fromHost from '#common/protocol/from-host.ts';
import * as fromPlayer from '#common/protocol/from-player.ts';
import * as greeting from '#common/protocol/greeting.ts';

test('any run of values reads back as it was written', () => {
  const value = fc.oneof(
    fc
      .integer({ min: 1, max: 32 })
      .chain((count) =>
        fc.tuple(fc.constant('bits'), fc.integer({ min: 0, max: 2 ** count - 1 }), fc.constant(count)),
      ),
    fc.tuple(fc.constant('flag'), fc.boolean()),
    fc.tuple(fc.constant('unsigned'), fc.integer({ min: 0, max: 2 ** 48 })),
    fc.tuple(fc.constant('signed'), fc.integer()),
    fc.tuple(fc.constant('float32'), fc.float({ noNaN: true, noDefaultInfinity: true })),
    fc.tuple(fc.constant('bytes'), fc.uint8Array({ maxLength: 600, size: 'max' })),
    fc.tuple(fc.constant('text'), fc.string({ unit: 'binary' })),
  );
  const property = fc.property(fc.array(value), (values) => {
    const writer = new BitWriter();
    for (const [method, written, count] of values) writer[method](written, count);
    const reader = new BitReader(writer.finish());
    for (const [method, written, count] of values) expect(reader[method](count)).toEqual(written);
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

const codecs = Object.entries({ ...fromHost, ...fromPlayer, ...greeting }).filter(([name]) =>
  name.endsWith('Codec'),
);

test.each(codecs)('%s meets noise with nothing worse than a MalformedError', (_name, codec) => {
  const noise = fc.oneof(
    fc.uint8Array({ maxLength: 120, size: 'max' }),
    fc.uint8Array({ max: 12, maxLength: 120 }),
  );
  const failures = fc.sample(noise, { seed: 3, numRuns: 400 }).flatMap((bytes) => {
    try {
      decode(codec, bytes);
      return [];
    } catch (error) {
      return [error];
    }
  });
  expect(failures.length).toBeGreaterThan(0);
  expect(failures.filter((error) => !(error instanceof MalformedError))).toEqual([]);
});
