import { MeshBasicMaterial, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createLandJobs } from '#client/jobs/land-jobs.ts';
import { createLandStream } from '#client/land/land-stream.ts';
import { createEnvironment } from '#client/render/environment.ts';
import { createLandLayer } from '#client/render/land/land-layer.ts';
import { drawnGround, isSightBlocked } from '#test/client/land/drawn-ground.ts';
import { createRuggedLand, loadLand } from '#test/common/land/rugged-land.ts';
import { frustumOf, openScene } from './scene.ts';

const FRAME_SECONDS = 1 / 30;
const FRAMES = 150;
/** The helper worker answers this many frames late. */
const LATE_FRAMES = 2;

const rugged = createRuggedLand();
const land = loadLand(rugged);
// Sparse enough that no budget draws its distances in.
const landSpec = {
  ...rugged.spec,
  biomes: rugged.spec.biomes.map((biome) => ({ ...biome, name: 'plains' })),
};

function openHills(quality) {
  const { api } = createLandJobs();
  const answers = Array.from({ length: LATE_FRAMES }, () => []);
  const shown = { mesh: null };
  const viewLand = (...values) =>
    new Promise((resolve) => {
      const view = api.viewLand(...values);
      answers.at(-1).push(() => {
        shown.mesh = view.mesh;
        resolve(view);
      });
    });
  const stage = {
    quality,
    environment: createEnvironment(),
    setMist() {},
    renderer: { domElement: new EventTarget() },
    createMaterial: () => new MeshBasicMaterial(),
  };
  const stream = createLandStream(rugged.spec, async (key) => rugged.files[key], { ...api, viewLand });
  stream.lookFar();
  async function answer() {
    for (const send of answers.shift()) send();
    answers.push([]);
    await new Promise(setImmediate);
  }
  return { layer: createLandLayer(stage, stream), shown, answer };
}

/** The top of each tree that is drawn as an impostor, by its place. */
function treetopsIn(scene) {
  const { geometry } =
    scene.draws().find(({ material, castShadow }) => material.name === 'impostor' && !castShadow) ?? {};
  const { place, card } = geometry?.attributes ?? {};
  return new Map(
    Array.from({ length: geometry?.instanceCount ?? 0 }, (_, index) => {
      const top = new Vector3(place.getX(index), place.getY(index) + place.getW(index), place.getZ(index));
      return [`${top.x} ${top.z}`, { top, from: card.getZ(index), to: card.getW(index) }];
    }),
  );
}

test.each([
  { way: 'running', speed: 7, climb: 0 },
  { way: 'skimming the ground in flight', speed: 30, climb: 0 },
  { way: 'climbing in flight', speed: 30, climb: 12 },
])('hills hide no tree that a sight line reaches, $way', async ({ speed, climb }) => {
  const hills = openHills('low');
  const culled = openScene('low', { land, landSpec, hills: hills.layer });
  const whole = openScene('low', { land, landSpec });
  const { camera } = culled;
  const counts = { hidden: 0, wrong: 0 };
  const grounds = new WeakMap();

  // The camera first stands still while everything arrives.
  for (let frame = -60; frame < FRAMES; frame++) {
    const seconds = Math.max(frame, 0) * FRAME_SECONDS;
    const [x, z] = [13, 200 - speed * seconds];
    camera.position.set(x, Math.max(land.heightAt(x, z), 0) + 2 + climb * seconds, z);
    whole.camera.position.copy(camera.position);
    await hills.answer();
    const frustum = frustumOf(camera);
    hills.layer.update({ camera, frustum, seconds: frame, deltaSeconds: FRAME_SECONDS });
    for (const scene of [culled, whole]) scene.step(FRAME_SECONDS);
    if (frame < 0) continue;

    const { mesh } = hills.shown;
    if (!grounds.has(mesh)) grounds.set(mesh, drawnGround(mesh, land.grid.halfSize));
    const drawn = treetopsIn(culled);
    for (const [place, { top, from, to }] of treetopsIn(whole)) {
      const metres = top.distanceTo(camera.position);
      if (drawn.has(place) || metres < from + 10 || metres > to - 10 || !frustum.containsPoint(top)) continue;
      counts.hidden++;
      counts.wrong += Number(!isSightBlocked(grounds.get(mesh), camera.position, top));
    }
  }
  expect(counts.hidden).toBeGreaterThan(1000);
  expect(counts.wrong).toBe(0);
});
