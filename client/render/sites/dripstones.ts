import { Triangle, Vector3 } from 'three';
import type { Land } from '#common/land/land.ts';
import { noise } from '#common/land/noise.ts';
import {
  createRandom,
  hashBits,
  type Random,
  randomBetween,
  randomInteger,
  randomUnit,
} from '#common/math/random.ts';
import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import { createPlanSpot, planAt } from '#common/sites/cave-plan.ts';
import type { Formation } from '#common/sites/formations.ts';
import type { Cave } from '#common/space/site.ts';
import { addSpindle, type Draft, STUFF } from './draft.ts';

/** Radii from foot to tip, as shares of the widest. */
const PROFILES = {
  column: [1.5, 0.75, 0.6, 0.4, 0.62, 0.95, 1.5, 2.2],
  stalagmite: [1.15, 0.55, 0.33],
  stalactite: [1, 0.36],
  crystal: [0.7, 1],
};
/** A foot is sunk this far, so that it never shows on a slope. */
const SUNK_METRES = 0.35;
const SHARDS = 6;
/** A crystal's point takes this share of its length. */
const POINT_SHARE = 0.2;
const STALACTITES = { tries: 2600, most: 460, lengths: [0.7, 4.6], headroom: 3.6, patchMetres: 7 };
/** Faces that look down more squarely than this hang stalactites. */
const OVERHANG = -0.45;

function addDripstone(draft: Draft, foot: Vector3, length: number, radii: number[], sides: number): void {
  const sway = radii[0] * 0.16;
  addSpindle(draft, {
    stuff: STUFF.dripstone,
    sides,
    radii,
    centreAt: (share) =>
      new Vector3(sway * noise(foot.x, share * 5), length * share, sway * noise(foot.z, share * 5)).add(foot),
    markAt: (share) => share,
  });
}

function addCluster(draft: Draft, random: Random, foot: Vector3, { radius, height }: Formation): void {
  const firstBearing = randomUnit(random) * TAU;
  for (let shard = 0; shard < SHARDS; shard++) {
    const size = shard === 0 ? 1 : randomBetween(random, 0.4, 0.78);
    const splay = shard === 0 ? 0.14 : 1.25 - size;
    const way = new Vector3().setFromSphericalCoords(
      height * size,
      splay,
      firstBearing + (shard * TAU) / (SHARDS - 1),
    );
    const along = (share: number): number => (share < 1 ? share * 2 * (1 - POINT_SHARE) : 1);
    addSpindle(draft, {
      stuff: STUFF.crystal,
      sides: 4,
      radii: PROFILES.crystal.map((share) => share * radius * size * 0.42),
      centreAt: (share) => foot.clone().addScaledVector(way, along(share)),
      markAt: along,
    });
  }
}

export function addFormations(draft: Draft, formations: readonly Formation[], land: Land): void {
  for (const formation of formations) {
    const { kind, x, z, radius, height } = formation;
    const foot = new Vector3(x, land.heightAt(x, z) - SUNK_METRES, z);
    const radii = PROFILES[kind].map((share) => share * radius);
    if (kind === 'crystal') addCluster(draft, createRandom(hashBits(x, z)), foot, formation);
    else addDripstone(draft, foot, height, radii, kind === 'column' ? 6 : 4);
  }
}

/** Hangs them in patches from the triangles of `vault`, longest first. */
export function addStalactites(draft: Draft, cave: Cave, vault: readonly number[]): void {
  const random = createRandom(hashBits(cave.x, cave.z, 1));
  const spot = createPlanSpot();
  const face = new Triangle();
  const hung: { root: Vector3; length: number }[] = [];
  for (let attempt = 0; attempt < STALACTITES.tries && hung.length < STALACTITES.most; attempt++) {
    const first = 3 * randomInteger(random, 0, vault.length / 3 - 1);
    face.setFromPointsAndIndices(draft.points, vault[first], vault[first + 1], vault[first + 2]);
    const root = face.a
      .clone()
      .lerp(face.b, randomUnit(random))
      .lerp(face.c, randomUnit(random) * 0.6);
    const patch = smoothstep(
      -0.4,
      0.5,
      noise(root.x / STALACTITES.patchMetres, root.z / STALACTITES.patchMetres),
    );
    const wanted = lerp(STALACTITES.lengths[0], STALACTITES.lengths[1], patch * randomUnit(random) ** 2);
    const length = Math.min(wanted, root.y - planAt(cave, root.x, root.z, spot).floor - STALACTITES.headroom);
    const hangs =
      face.getNormal(new Vector3()).y < OVERHANG &&
      spot.toWall < 0 &&
      spot.inward > 0 &&
      patch > randomUnit(random) / 2;
    if (hangs && length >= STALACTITES.lengths[0]) hung.push({ root, length });
  }
  for (const { root, length } of hung.toSorted((a, b) => b.length - a.length)) {
    const radius = 0.16 + 0.13 * length;
    const radii = PROFILES.stalactite.map((share) => share * radius);
    addDripstone(draft, root.setY(root.y + 1.6 * radius), -length - 1.6 * radius, radii, 4);
  }
}
