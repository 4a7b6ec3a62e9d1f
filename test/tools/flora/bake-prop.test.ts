import { deflateSync } from 'fflate';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { treeFern } from '#assets/props/frond-trees.ts';
import { decodeMesh } from '#bake/mesh-file.ts';
import { decodePicture, PICTURE_PIXELS } from '#common/props/picture-file.ts';
import { MESH_STEPS_PER_METRE, PropSchema } from '#common/space/prop.ts';
import { props } from '#test/common/props/meadow.ts';
import { bakeProp } from '#tools/flora/bake-prop.ts';

function coverOf(file) {
  const pixels = decodePicture(file);
  return pixels.filter((part, index) => index % 4 === 3 && part === 255).length / PICTURE_PIXELS;
}

test('every prop of the game passes the schema', () => {
  for (const prop of props) expect(v.safeParse(PropSchema, prop).issues, prop.name).toBeUndefined();
});

test('a collider that names a missing corner is refused', () => {
  const collider = { kind: 'mesh', vertices: [0, 0, 0, 1, 0, 0, 0, 1, 0], triangles: [0, 1, 3] };
  expect(() => v.parse(PropSchema, { ...props[0], collider })).toThrow('whole triangles of its own vertices');
});

test('a tree bakes to two meshes within its bounds, leaves and an impostor', async () => {
  const files = [];
  const { look, height } = await bakeProp(treeFern, (_, bytes) => String(files.push(bytes) - 1));
  const [fine, coarse] = await Promise.all(look.levels.map((name) => decodeMesh(files[name])));
  expect(coarse.indices.length).toBeLessThan(fine.indices.length / 3);
  const heights = fine.attributes.position.array.filter((_, index) => index % 4 === 1);
  expect(Math.max(...heights) / MESH_STEPS_PER_METRE).toBeCloseTo(height, 1);
  for (const picture of [look.leaves, look.impostor]) {
    expect(coverOf(files[picture])).toBeGreaterThan(0.1);
    expect(coverOf(files[picture])).toBeLessThan(0.6);
  }
});

test.each([100, 1_000_000])('a picture that unpacks to %d bytes is refused', (length) => {
  expect(() => decodePicture(deflateSync(new Uint8Array(length)))).toThrow('wrong size');
});
