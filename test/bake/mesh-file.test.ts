import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { decodeMesh, encodeMesh } from '#bake/mesh-file.ts';
import { BitReader, BitWriter, MalformedError } from '#common/protocol/bits.ts';

const position = { array: Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0), itemSize: 3, normalized: false };
const triangle = { indices: Uint16Array.of(0, 1, 2), attributes: { position } };

function fileOf(declared, deflated) {
  const writer = new BitWriter();
  writer.unsigned(declared);
  writer.bytes(deflated);
  return writer.finish();
}

test('a mesh comes back whole, and never inflates past its declared size or the limit', async () => {
  const file = await encodeMesh(triangle);
  expect(await decodeMesh(file)).toEqual(triangle);
  const reader = new BitReader(file);
  const [size, deflated] = [reader.unsigned(), reader.bytes()];
  await expect(decodeMesh(fileOf(size - 9, deflated))).rejects.toThrow(MalformedError);
  await expect(decodeMesh(fileOf(1e9, deflateSync(new Uint8Array(9))))).rejects.toThrow(MalformedError);
});
