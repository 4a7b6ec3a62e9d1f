import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Document, NodeIO } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { PlaneGeometry, TorusKnotGeometry } from 'three';
import { noise } from '#common/land/noise.ts';

const USUAL = { heightSamples: 1025 ** 2, propTriangles: 20_000, sceneTriangles: 50_000 };

const hills = (x, z) => 0.5 + 0.3 * noise(x * 6, z * 6) + 0.05 * noise(x * 50, z * 50);

function writeHeightmap(path, samples) {
  const side = Math.round(Math.sqrt(samples));
  const data = new Uint16Array(side * side).map(
    (_, at) => 65_535 * hills((at % side) / side, at / side / side),
  );
  writeFileSync(path, encode({ width: side, height: side, data, depth: 16, channels: 1 }));
}

async function writeModel(path, geometry) {
  const model = new Document();
  const buffer = model.createBuffer();
  const accessor = (type, { array }) => model.createAccessor('', buffer).setType(type).setArray(array);
  const primitive = model
    .createPrimitive()
    .setIndices(accessor('SCALAR', geometry.index))
    .setAttribute('POSITION', accessor('VEC3', geometry.attributes.position))
    .setAttribute('NORMAL', accessor('VEC3', geometry.attributes.normal));
  model.createScene().addChild(model.createNode().setMesh(model.createMesh().addPrimitive(primitive)));
  await new NodeIO().write(path, model);
}

function dunes(triangles) {
  const side = Math.round(Math.sqrt(triangles / 2));
  const ground = new PlaneGeometry(200, 200, side, side).rotateX(-Math.PI / 2);
  const { position } = ground.attributes;
  for (let vertex = 0; vertex < position.count; vertex++)
    position.setY(vertex, 12 * hills(position.getX(vertex) / 200, position.getZ(vertex) / 200));
  ground.computeVertexNormals();
  return ground;
}

/** Each `space` command, as a new process. One that fails throws. */
export async function timeCommands({ time }, scale, folder) {
  const [space, heights, prop, scene] = ['space', 'hills.png', 'knot.glb', 'dunes.glb'].map((name) =>
    join(folder, name),
  );
  writeHeightmap(heights, USUAL.heightSamples * scale);
  await writeModel(prop, new TorusKnotGeometry(1, 0.3, (USUAL.propTriangles * scale) / 80, 40));
  await writeModel(scene, dunes(USUAL.sceneTriangles * scale));
  const run = (feature, command, ...words) =>
    time(feature, () =>
      execFileSync(process.execPath, ['scripts/fernwild.js', 'space', command, space, ...words], {
        stdio: 'pipe',
      }),
    );
  await run('space init', 'init');
  await run('space land, mesh', 'land', scene);
  await run('space land, heightmap', 'land', heights, '--size', String(Math.round(2000 * Math.sqrt(scale))));
  await run('space add, prop', 'add', prop);
  await run('space add, scene', 'add', scene, '--scene');
  await run('space check', 'check');
}
