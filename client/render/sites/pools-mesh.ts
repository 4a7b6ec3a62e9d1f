import { Vector3 } from 'three';
import { createRandom, hashBits, type Random, randomBetween, randomUnit } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import { BASIN_SIDES, meshBasin } from '#common/sites/basin.ts';
import type { Basin, Pools } from '#common/space/site.ts';
import { addPoint, addSpindle, createDraft, type Draft, finishDraft, type SiteMesh, STUFF } from './draft.ts';

const BUBBLES_PER_METRE = 0.9;
/** The ribs of something huge stand out of the widest tar pit. */
const RIBS = { pairs: 7, apart: 1.7, tallest: 7, radii: [0.3, 0.3, 0.28, 0.26, 0.23, 0.19, 0.14] };
const UP = new Vector3(0, 1, 0);

function addBasin(draft: Draft, site: Pools, basin: Basin): void {
  const { points, indices } = meshBasin(site, basin);
  const isTar = site.kind === 'tar';
  const liquidPoints = 1 + BASIN_SIDES;
  // The brim is in both, since a vertex has one stuff. A liquid's mark is its distance from the brim.
  const liquid = points
    .slice(0, liquidPoints)
    .map((point, index) =>
      addPoint(draft, new Vector3(...point), isTar ? STUFF.tar : STUFF.water, index === 0 ? basin.radius : 0),
    );
  // A wall's mark counts rings from the brim, and is negative around tar.
  const wall = points.map((point, index) => {
    const ring = Math.floor((index - 1) / BASIN_SIDES);
    return addPoint(draft, new Vector3(...point), STUFF.crust, isTar ? -1 - ring : ring);
  });
  for (const [place, index] of indices.entries()) {
    draft.indices.push((place < 3 * BASIN_SIDES ? liquid : wall)[index]);
  }
}

function addBubble(draft: Draft, random: Random, basin: Basin): void {
  const radius = randomBetween(random, 0.25, 0.55);
  const phase = randomUnit(random);
  const foot = new Vector3()
    .setFromCylindricalCoords(
      0.72 * basin.radius * Math.sqrt(randomUnit(random)),
      TAU * randomUnit(random),
      0,
    )
    .add(basin);
  addSpindle(draft, {
    stuff: STUFF.bubble,
    sides: 8,
    radii: [1, 0.87, 0.5].map((share) => share * radius),
    centreAt: (share) => foot.clone().addScaledVector(UP, 0.8 * radius * Math.sin((share * Math.PI) / 2)),
    markAt: () => phase,
  });
}

function addRibs(draft: Draft, random: Random, basin: Basin): void {
  const spine = new Vector3().setFromCylindricalCoords(1, TAU * randomUnit(random), 0);
  const across = spine.clone().cross(UP);
  for (let pair = 0; pair < RIBS.pairs; pair++) {
    const place = pair - RIBS.pairs / 2;
    const foot = spine
      .clone()
      .multiplyScalar(place * RIBS.apart)
      .add(basin);
    for (const side of [-1, 1]) {
      const size = RIBS.tallest * Math.cos(place * 0.28) * randomBetween(random, 0.85, 1);
      const sweep = randomBetween(random, 1.3, 2.4);
      addSpindle(draft, {
        stuff: STUFF.bone,
        sides: 5,
        radii: RIBS.radii,
        centreAt: (share) =>
          foot
            .clone()
            .addScaledVector(across, side * size * (0.05 + 0.55 * Math.sin(0.6 + share * sweep * 1.05)))
            .addScaledVector(spine, share * share * size * 0.34)
            .addScaledVector(UP, size * Math.sin(share * sweep * 0.6) * (side > 0 ? 1 : 0.8) - 0.2),
        markAt: (share) => share * size,
      });
    }
  }
}

export function meshPools(site: Pools): SiteMesh {
  const draft = createDraft();
  const random = createRandom(hashBits(site.x, site.z));
  for (const basin of site.basins) addBasin(draft, site, basin);
  if (site.kind === 'tar') {
    addRibs(draft, random, site.basins[0]);
    for (const basin of site.basins) {
      for (let count = 0; count < basin.radius * BUBBLES_PER_METRE; count++) addBubble(draft, random, basin);
    }
  }
  return { ...finishDraft(draft, () => [0, 0, 0, 1]), outer: 0, essential: draft.indices.length };
}
