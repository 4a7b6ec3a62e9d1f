import { Frustum, Matrix4, MeshBasicMaterial, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { holdsFor, isBelowHorizon } from '#client/land/horizon.ts';
import { meshLand } from '#client/land/land-mesh.ts';
import { shadeLand } from '#client/land/land-shade.ts';
import { LAND_DETAILS } from '#client/render/land/land-details.ts';
import { createWedgeSurface } from '#client/render/land/wedge-surface.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { createRuggedLand, HOLE, loadLand, POND } from '#test/common/land/rugged-land.ts';
import { drawnGround, isSightBlocked, surveyOf } from './drawn-ground.ts';

const rugged = createRuggedLand();
const land = loadLand(rugged);
const survey = surveyOf(land);
const detail = LAND_DETAILS.minimal;
const HALF = 1024;

const eyeAt = (x, z, above = 2) => ({ x, z, y: Math.max(land.heightAt(x, z), land.waterAt(x, z)) + above });
const eye = eyeAt(13, -21);
const mesh = meshLand(land, survey, eye, detail);
const heightAt = drawnGround(mesh, HALF);

/** Edges that only one triangle has, other than the ocean's outer rim. */
function countOpenEdges({ ground: { indices }, positions }, half = HALF) {
  const open = new Map();
  for (let index = 0; index < indices.length; index++) {
    const [from, to] = [indices[index], indices[index % 3 === 2 ? index - 2 : index + 1]];
    if (!open.delete(to * 1e6 + from)) open.set(from * 1e6 + to, [from, to]);
  }
  const isOnLand = (vertex) =>
    Math.max(Math.abs(positions[3 * vertex]), Math.abs(positions[3 * vertex + 2])) <= half;
  return [...open.values()].filter((ends) => ends.some(isOnLand)).length;
}

describe('the mesh of the land', () => {
  it.each([
    ['every tile', [0, 1, 2, 3, 4], 13, -21],
    ['fine tiles beside coarse ones', [0, 3], 5, -300],
    ['the root alone, from beyond its edge', [0], 1100, 1020],
  ])('has no cracks with %s', (_, keys, x, z) => {
    const partial = loadLand(rugged, keys);
    expect(countOpenEdges(meshLand(partial, surveyOf(partial), eyeAt(x, z), detail))).toBe(0);
  });

  it.each([128, 1408, 16384])('fits the least budget, without cracks, on a land %d m across', (size) => {
    const scaled = loadLand({ ...rugged, spec: { ...rugged.spec, size } }, [0]);
    const middle = { x: 0, y: scaled.heightAt(0, 0) + 2, z: 0 };
    expect(countOpenEdges(meshLand(scaled, surveyOf(scaled), middle, detail), size / 2)).toBe(0);
  });

  it('meets heightAt within 3 cm around an eye that has strayed', () => {
    const random = createRandom(1);
    const strayed = { ...eye, x: eye.x + detail.strayMetres };
    for (let round = 0; round < 200; round++) {
      const x = strayed.x + randomBetween(random, -3, 3);
      const z = strayed.z + randomBetween(random, -3, 3);
      expect(Math.abs(heightAt(x, z, strayed) - land.heightAt(x, z))).toBeLessThan(0.03);
    }
  });

  it('draws the same ground as the next mesh, to within about two pixels', () => {
    const next = { ...eye, z: eye.z + 0.9 * detail.strayMetres };
    const nextHeightAt = drawnGround(meshLand(land, survey, next, detail, mesh.detailShare), HALF);
    const random = createRandom(2);
    const angles = Array.from({ length: 2000 }, () => {
      const metres = 5 * 190 ** randomBetween(random, 0, 1);
      const bearing = randomBetween(random, 0, 7);
      const [x, z] = [next.x + metres * Math.cos(bearing), next.z + metres * Math.sin(bearing)];
      return Math.abs(heightAt(x, z, next) - nextHeightAt(x, z, next)) / metres;
    });
    expect(Math.max(...angles)).toBeLessThan(0.004);
  });

  it('leaves holes open', () => {
    const nearHole = eyeAt(HOLE.x + 10, HOLE.z);
    const drawn = drawnGround(meshLand(land, survey, nearHole, detail), HALF);
    expect(drawn(HOLE.x + 0.3, HOLE.z + 0.1, nearHole)).toBe(-Infinity);
    expect(drawn(HOLE.x + 8, HOLE.z, nearHole)).toBeCloseTo(land.heightAt(HOLE.x + 8, HOLE.z), 1);
  });

  it('lays a distant pond flat and the sea at 0', () => {
    const isInPond = (vertex) =>
      Math.hypot(mesh.positions[3 * vertex] - POND.x, mesh.positions[3 * vertex + 2] - POND.z) < POND.radius;
    const isInSea = (vertex) => mesh.positions[3 * vertex + 1] < -1 && mesh.positions[3 * vertex] < 0;
    const levelsOf = (isChosen) =>
      new Set([...mesh.water.indices].filter(isChosen).map((vertex) => mesh.blends[3 * vertex + 2]));
    expect(levelsOf(isInPond)).toEqual(new Set([POND.level]));
    expect(levelsOf(isInSea)).toEqual(new Set([0]));
  });
});

describe('culling', () => {
  const greedy = meshLand(land, survey, eye, { ...detail, errorReach: 5000 });

  it.each([
    [0, 0],
    [-1.6, 0.1],
    [2.4, -0.7],
    [1, -1.5],
    [-0.8, 0.5],
  ])('keeps all that is in view, within budget, at yaw %d and pitch %d', (yaw, pitch) => {
    const camera = new PerspectiveCamera(60, 2.1, 0.2, 12000);
    camera.position.set(eye.x + 3, eye.y, eye.z);
    camera.rotation.set(pitch, yaw, 0, 'YXZ');
    camera.updateMatrixWorld();
    const frustum = new Frustum().setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
    );
    const [ground, water] = [greedy.ground, greedy.water].map((wedges) => {
      const surface = createWedgeSurface(new MeshBasicMaterial());
      surface.show(wedges, {});
      surface.cull(frustum, false);
      return surface.mesh.geometry.groups;
    });

    const point = new Vector3();
    const missed = greedy.ground.indices.filter(
      (vertex, index) =>
        frustum.containsPoint(point.fromArray(greedy.positions, 3 * vertex)) &&
        !ground.some(({ start, count }) => index >= start && index < start + count),
    );
    expect(missed).toHaveLength(0);
    expect(ground.length + water.length).toBeLessThanOrEqual(12);
    expect([...ground, ...water].reduce((sum, { count }) => sum + count / 3, 0)).toBeLessThanOrEqual(
      detail.triangles,
    );
  });
});

describe('the horizon', () => {
  it.each([
    ['on foot', eye, 0.5],
    ['at the shore', eyeAt(-640, 410), 0.5],
    ['in flight', eyeAt(520, 330, 35), 0.05],
  ])('hides something, and nothing that a sight line reaches, %s', (_, middle, leastFound) => {
    const own = meshLand(land, survey, middle, detail);
    const drawn = drawnGround(own, HALF);
    const random = createRandom(3);
    const counts = { blocked: 0, hidden: 0, wrong: 0 };
    for (let round = 0; round < 500; round++) {
      const bearing = randomBetween(random, 0, 7);
      const stray = own.horizon.radius * 0.999;
      const from = {
        x: middle.x + stray * Math.cos(bearing),
        y: own.horizon.eye.y,
        z: middle.z + stray * Math.sin(bearing),
      };
      const [x, z] = [randomBetween(random, -1000, 1000), randomBetween(random, -1000, 1000)];
      const top = land.heightAt(x, z) + randomBetween(random, 1, 25);
      const rim = { x: x - 6 * Math.sin(bearing), y: top, z: z + 6 * Math.cos(bearing) };
      const isBlocked = isSightBlocked(drawn, from, rim);
      const isHidden = holdsFor(own.horizon, from) && isBelowHorizon(own.horizon, x, z, 6, top);
      counts.blocked += Number(isBlocked);
      counts.hidden += Number(isHidden);
      counts.wrong += Number(isHidden && !isBlocked);
    }
    expect(counts.wrong).toBe(0);
    expect(counts.hidden).toBeGreaterThan(counts.blocked * leastFound);
  });

  it('does not hold above or beside its patch, and hides nothing from a cave', () => {
    expect(holdsFor(mesh.horizon, { ...eye, y: eye.y + 3.1 })).toBe(false);
    expect(holdsFor(mesh.horizon, { ...eye, x: eye.x + detail.strayMetres + 0.1 })).toBe(false);
    const { horizon } = meshLand(land, survey, { ...eye, y: land.heightAt(eye.x, eye.z) - 20 }, detail);
    expect(isBelowHorizon(horizon, 900, 900, 1, -100)).toBe(false);
  });
});

describe('the shade of hills', () => {
  it.each([[{ x: 0.95, y: 0.07, z: -0.3 }], [{ x: -0.4, y: 0.07, z: -0.9 }]])(
    'agrees with rays cast towards %j',
    (light) => {
      const shade = shadeLand(survey, 2 * HALF, light);
      const surfaceAt = (x, z) => (Math.max(Math.abs(x), Math.abs(z)) > HALF ? 0 : land.heightAt(x, z));
      const found = { lit: [], dark: [] };
      for (let texel = 0; texel < shade.length; texel += 13) {
        const [x, z] = [(texel % 128) * 16 - HALF, Math.floor(texel / 128) * 16 - HALF];
        // This fixture ends in cliffs, where a real land ends in the sea.
        if (Math.max(Math.abs(x), Math.abs(z)) > 600) continue;
        const isBlockedAt = (above) => {
          const y = Math.max(0, land.heightAt(x, z)) + above;
          return isSightBlocked(
            surfaceAt,
            { x, y, z },
            { x: x + 1500 * light.x, y: y + 1500 * light.y, z: z + 1500 * light.z },
          );
        };
        if (!isBlockedAt(0.1)) found.lit.push(shade[texel]);
        if (isBlockedAt(26)) found.dark.push(shade[texel]);
      }
      expect(found.dark.length).toBeGreaterThan(3);
      // Shadows spread sideways as they fall, so light that just passes a cliff may be dimmed.
      expect(found.lit.filter((share) => share > 200).length / found.lit.length).toBeGreaterThan(0.97);
      expect(Math.max(...found.dark)).toBeLessThan(100);
    },
  );
});
