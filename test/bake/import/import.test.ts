import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { encode } from 'fast-png';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { SphereGeometry } from 'three';
import { describe, expect, test } from 'vitest';
import { heightmapOf } from '#bake/import/terrain-mesh.ts';
import { temporaryFolder } from '#test/server/test-server.ts';
import { readModel } from '#tools/spaces/read-model.ts';
import { importFile, modelPath, verticesOf } from './models.ts';

const CRATE = [1, 3, 2];
const fileOf = (name, contents, others = {}) => join(temporaryFolder({ [name]: contents, ...others }), name);
const highest = (vertices) => Math.max(...vertices.map(({ y }) => y));

async function createIo() {
  await MeshoptEncoder.ready;
  const codecs = { 'draco3d.encoder': await draco.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder };
  return new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(codecs);
}

/** The crate as a .gltf with its files beside it, after `change` has had its JSON. */
async function changedCrate(change) {
  const io = await createIo();
  const { json, resources } = await io.writeJSON(await io.read(modelPath('crate.glb')));
  change(json, resources);
  return fileOf('crate.gltf', JSON.stringify(json), resources);
}

describe('a prop', () => {
  test.each(['crate.glb', 'crate.dae', 'crate.obj'])(
    '%s has its size, and its picture the right way up',
    async (name) => {
      const crate = await importFile(modelPath(name));
      expect([crate.size, crate.spec.collider.triangles, crate.spec.textures.length]).toEqual([CRATE, 12, 1]);
      const [{ colourMap, blend }] = crate.spec.parts;
      const [, , , across, down, offset] = colourMap.transform;
      const rows = (await verticesOf(crate)).map(({ x, y, z, u, v }) =>
        [x, y, z, across * u + down * v + offset].map((value) => Math.round(value * 8) + 0).join(),
      );
      const wanted = (await verticesOf(await importFile(modelPath('crate.glb')))).map(({ x, y, z, v }) =>
        [x, y, z, v].map((value) => Math.round(value * 8) + 0).join(),
      );
      expect([new Set(rows), blend]).toEqual([new Set(wanted), false]);
    },
  );

  test.each([KHRDracoMeshCompression, EXTMeshoptCompression])(
    '$EXTENSION_NAME is read',
    async (Extension) => {
      const io = await createIo();
      const document = await io.read(modelPath('crate.glb'));
      document.createExtension(Extension).setRequired(true);
      expect((await importFile(fileOf('packed.glb', await io.writeBinary(document)))).size).toEqual(CRATE);
    },
  );

  test.each([
    ['meter="1"', 'meter="0.01"', [0.01, 0.03, 0.02]],
    ['meter="1"', 'meter="0.0254"', [0.03, 0.08, 0.05]],
    ['meter="1"', 'meter="0,5"', [0.5, 1.5, 1]],
    ['Z_UP', 'Y_UP', [1, 2, 3]],
    ['Z_UP', 'X_UP', [2, 1, 3]],
  ])('Collada with %s changed to %s', async (from, to, size) => {
    const text = readFileSync(modelPath('crate.dae'), 'utf8').replace(from, to);
    const path = fileOf('crate.dae', `\uFEFF${text}`, { 'flag.png': readFileSync(modelPath('flag.png')) });
    expect((await importFile(path)).size).toEqual(size);
  });

  test('its height and its way up can be corrected', async () => {
    const { size, spec } = await importFile(modelPath('crate.glb'), { up: 'z', height: 4 });
    expect(size).toEqual([2, 4, 6]);
    expect(spec.bounds[0][1]).toBeCloseTo(0);
  });

  test('a dense one gets coarser levels and a small collider, all close to its shape', async () => {
    const { index, attributes } = new SphereGeometry(2, 128, 96);
    const lines = (tag, values, offset) =>
      Array.from(
        { length: values.length / 3 },
        (_, at) => `${tag} ${[0, 1, 2].map((axis) => values[at * 3 + axis] + offset).join(' ')}`,
      );
    const text = [...lines('v', attributes.position.array, 0), ...lines('f', index.array, 1)].join('\r\n');
    const { spec } = await importFile(fileOf('ball.obj', text));
    expect(spec.levels.map(({ triangles }) => triangles)).toEqual([
      24_320,
      expect.closeTo(4000, -2),
      expect.closeTo(400, -2),
    ]);
    expect(spec.levels[2].error).toBeLessThan(0.4);
    expect(spec.collider.triangles).toBeLessThanOrEqual(500);
  });
});

describe('a creature of thirty bones', () => {
  test.each(['serpent.glb', 'serpent.dae'])(
    '%s is cut from one timeline, and rears as it was animated',
    async (name) => {
      const serpent = await importFile(modelPath(name), {
        role: 'creature',
        ranges: { Idle: [0, 1], attack: [1, 2] },
      });
      const { bones, clips } = serpent.spec.poses;
      expect([bones, clips.map(({ shows }) => shows), serpent.size]).toEqual([
        31,
        ['idle', 'attack'],
        [0.4, 0.4, 3],
      ]);
      expect(highest(await verticesOf(serpent, clips[0].frames - 1))).toBeCloseTo(0.4, 2);
      expect(highest(await verticesOf(serpent, clips[0].frames + clips[1].frames - 1))).toBeCloseTo(0.5, 2);
    },
  );

  test('clips are matched by the words in their names', async () => {
    const io = await createIo();
    const document = await io.read(modelPath('serpent.glb'));
    const [animation] = document.getRoot().listAnimations();
    for (const name of ['Rig|Rex_Walk', 'Rig|Rex_WalkBackwards', 'runCycle', 'Death 01', 'Great leap'])
      animation.clone().setName(name);
    const { spec } = await importFile(fileOf('named.glb', await io.writeBinary(document)), {
      role: 'creature',
    });
    expect(spec.poses.clips.map(({ shows }) => shows)).toEqual(['walk', 'run', 'dead']);
  });

  test.each([
    [{ run: [0, 48] }, /"run" ends at 48 seconds, but the animation lasts 2.00/],
    [{ juggle: [0, 1] }, /no creature plays a clip named "juggle"/i],
  ])('the ranges %j are refused', async (ranges, cause) => {
    await expect(importFile(modelPath('serpent.glb'), { role: 'creature', ranges })).rejects.toThrow(cause);
  });
});

describe('a scene', () => {
  test('keeps its place, materials, lights, loop and link, and is given a start on its floor', async () => {
    const scene = await importFile(modelPath('courtyard.glb'), { role: 'scene' });
    const { bounds, parts, lamps, sun, poses } = scene.spec;
    expect(bounds[0]).toEqual([-12, expect.closeTo(0), -12]);
    expect([
      parts.some(({ blend, opacity }) => blend && opacity < 0.4),
      parts.some(({ cutoff }) => cutoff > 0),
      parts.some(({ glow }) => glow[0] === 1),
    ]).toEqual([true, true, true]);
    expect([lamps.length, lamps.filter(({ cone }) => cone?.towards[1] < -0.99).length]).toEqual([2, 1]);
    expect(sun.light[0]).toBeCloseTo(3 / Math.PI, 2);
    const vane = async (row) => (await verticesOf(scene, row)).filter(({ part }) => parts[part].loop === 0);
    expect(poses.clips).toMatchObject([{ seconds: 2, frames: 61 }]);
    expect([highest(await vane(0)), highest(await vane(15))]).toEqual([
      expect.closeTo(4.2, 1),
      expect.closeTo(5.5, 1),
    ]);
    expect(scene.links).toMatchObject([
      { to: 'https://example.com/game/', x: -7, y: expect.closeTo(0), z: 8 },
    ]);
    expect(scene.spawns).toMatchObject([{ y: expect.closeTo(0) }]);
  });

  test('links and spawn points are read from each extension', async () => {
    const path = await changedCrate((json) => {
      const first = json.nodes.length;
      json.nodes.push(
        { translation: [4, 0, 0], extensions: { OMI_link: { uri: 'cellar.glb' } } },
        {
          translation: [5, 0, 0],
          extensions: { MOZ_hubs_components: { link: { href: 'https://hubs.test/' } } },
        },
        {
          translation: [0, 3, 0],
          rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2],
          extensions: { OMI_spawn_point: { title: 'Roof' } },
        },
        { extras: { href: 7 } },
      );
      json.scenes[0].nodes.push(first, first + 1, first + 2, first + 3);
    });
    const { links, spawns } = await importFile(path, { role: 'scene' });
    expect(links).toMatchObject([
      { to: 'cellar.glb', x: 4 },
      { to: 'https://hubs.test/', x: 5 },
    ]);
    expect(spawns).toMatchObject([{ title: 'Roof', y: 3, yaw: expect.closeTo(90) }]);
  });
});

describe('a bad file is refused with the cause', () => {
  const huge = encode({ width: 1, height: 1, data: new Uint8Array(4) });
  for (const at of [16, 20]) new DataView(huge.buffer, huge.byteOffset).setUint32(at, 8192);

  test.each([
    [
      'too many triangles',
      (json) => (json.accessors[json.meshes[0].primitives[0].indices].count = 9e6),
      /3,000,000 triangles, and the most/,
    ],
    ['nodes in a ring', (json) => (json.nodes[0].children = [0]), /in a ring/],
    [
      'an unknown extension',
      (json) => (json.extensionsRequired = ['KHR_texture_basisu']),
      /needs the extension KHR_texture_basisu/,
    ],
    ['glTF 1', (json) => (json.asset.version = '1.0'), /Only glTF 2/],
    ['a lost texture', (json) => (json.images[0].uri = 'lost.png'), /There is no file .*lost\.png/],
    ['a texture on the web', (json) => (json.images[0].uri = 'https://a.test/b.png'), /Download that/],
    ['a huge texture', (json, files) => (files[json.images[0].uri] = huge), /8192 by 8192/],
    ['a texture that is no picture', (json, files) => (files[json.images[0].uri] = 'words'), /not a picture/],
    ['a scale of zero', (json) => (json.nodes[0].scale = [0, 0, 0]), /measures 0 m/],
    ['millimetres', (json) => (json.nodes[0].scale = [1000, 3000, 2000]), /measures 3000 m.*--height/],
    ['no mesh', (json) => delete json.nodes[0].mesh, /no triangles/],
  ])('%s', async (_, change, cause) => {
    await expect(importFile(await changedCrate(change))).rejects.toThrow(cause);
  });

  test.each([
    ['cut.glb', readFileSync(modelPath('crate.glb')).subarray(0, 1500), /cut short/],
    ['page.glb', '<html>', /not a glTF file/],
    ['empty.dae', '', /not a Collada file/],
    ['model.fbx', 'x', /not a \.glb, \.gltf, \.dae or \.obj/],
  ])('%s', async (name, contents, cause) => {
    await expect(importFile(fileOf(name, contents))).rejects.toThrow(cause);
  });
});

test('a terrain mesh becomes a heightmap with north at its top', async () => {
  const { map, size, height } = heightmapOf(await readModel(modelPath('hill.glb')));
  const { columns, rows, samples } = map;
  expect([size, height, (columns - 1) / (rows - 1)]).toEqual([200, 40, 2]);
  const corners = [0, columns - 1, samples.length - columns, samples.length - 1].map((at) =>
    Math.round(samples[at] * 40),
  );
  expect(corners).toEqual([10, 40, 0, 30]);
});
