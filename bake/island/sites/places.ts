import { type GroundPoint, groundDistance, length2 } from '#common/math/point.ts';
import { createRandom, hashBits, type Random, randomBetween } from '#common/math/random.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Places } from '#common/space/land.ts';
import { fieldAt, forEachSampleNear, ISLAND_SIZE } from '../field.ts';
import {
  anyHeading,
  isDry,
  LEAST_HEIGHT,
  rounded,
  type SiteGround,
  stepFrom,
  turned,
} from './site-ground.ts';

const RANDOM_STREAM = 41;
const TRIES = 3000;
/** Metres kept from caves, pools and each other. */
const APART = 280;
/** A misfit is counted in metres of ground to be moved. The wrong biome and the sea add these if they cover all of it. */
const MISFIT = { biome: 60, sea: 20, river: 30, lava: 1000, perMetre: 0.004 };
const YAW_STEP = { degrees: 5, halfTangent: 0.043661 };

interface Wish {
  readonly name: string;
  readonly biome: string;
  readonly around: 'start' | 'crater';
  readonly range: readonly [number, number];
  /** The ground is level and bare within `level` metres, and back to its own shape by `blended`. */
  readonly level: number;
  readonly blended: number;
}

const LAIR = { level: 33, blended: 72 };

const WISHES: readonly Wish[] = [
  { name: 'forest-lair', biome: 'forest', around: 'start', range: [900, 2200], ...LAIR },
  { name: 'swamp-lair', biome: 'swamp', around: 'start', range: [1300, 5000], ...LAIR },
  { name: 'volcano-lair', biome: 'volcano', around: 'crater', range: [520, 1000], ...LAIR },
  { name: 'summit', biome: 'volcano', around: 'crater', range: [200, 330], level: 24, blended: 62 },
];

interface Search {
  readonly random: Random;
  readonly land: SiteGround;
  readonly biomeNames: readonly string[];
  readonly origins: Record<Wish['around'], GroundPoint>;
  readonly taken: GroundPoint[];
}

function misfitAt({ land, biomeNames }: Search, wish: Wish, at: GroundPoint): number {
  const y = Math.max(LEAST_HEIGHT, fieldAt(land.ground, at.x, at.z));
  const share = (land.ground.spacing * land.ground.spacing) / (Math.PI * wish.level * wish.level);
  let moved = 0;
  let penalty = 0;
  forEachSampleNear(land.ground, at, wish.blended, (index, x, z) => {
    const metres = length2(x - at.x, z - at.z);
    const biome = biomeNames[land.covers[index]];
    if (metres < wish.blended && biome === 'lava') penalty += MISFIT.lava;
    // A river or a lake has a level of its own, and ground that is moved near it would leave it hanging.
    if (metres < wish.blended && land.waters[index] !== 0) penalty += MISFIT.river;
    if (metres > wish.level) return;
    moved = Math.max(moved, Math.abs(land.ground.values[index] - y));
    if (!isDry(land, index)) penalty += MISFIT.sea * share;
    if (biome !== wish.biome) penalty += MISFIT.biome * share;
  });
  return moved + penalty;
}

/** Every island gets every place: where nothing suits, the least bad spot is taken. */
function findPlace(search: Search, wish: Wish): GroundPoint {
  const { random, origins, taken } = search;
  let best = origins[wish.around];
  let leastMisfit = Infinity;
  for (let tries = 0; tries < TRIES; tries++) {
    const metres = randomBetween(random, wish.range[0], wish.range[1]);
    const at = stepFrom(origins[wish.around], anyHeading(random), metres);
    const isOffTheMap = Math.max(Math.abs(at.x), Math.abs(at.z)) > ISLAND_SIZE / 2 - APART;
    if (isOffTheMap || taken.some((other) => groundDistance(other, at) < APART)) continue;
    const misfit = misfitAt(search, wish, at) + metres * MISFIT.perMetre;
    if (misfit >= leastMisfit) continue;
    best = at;
    leastMisfit = misfit;
  }
  return best;
}

function level({ land: { ground, covers }, biomeNames }: Search, wish: Wish, at: GroundPoint): number {
  const y = rounded(Math.max(LEAST_HEIGHT, fieldAt(ground, at.x, at.z)));
  forEachSampleNear(ground, at, wish.blended, (index, x, z) => {
    const metres = length2(x - at.x, z - at.z);
    ground.values[index] = lerp(y, ground.values[index], smoothstep(wish.level, wish.blended, metres));
    if (metres < wish.level) covers[index] = biomeNames.indexOf('ancient-ground');
  });
  return y;
}

/** In degrees, to the nearest step. It needs no arc tangent, whose last digits differ between engines. */
function yawAlong(dx: number, dz: number): number {
  let heading = { x: 0, z: -1 };
  let best = { yaw: 0, fit: -Infinity };
  for (let yaw = 0; yaw < 360; yaw += YAW_STEP.degrees) {
    const fit = heading.x * dx + heading.z * dz;
    if (fit > best.fit) best = { yaw, fit };
    heading = turned(heading, -YAW_STEP.halfTangent);
  }
  return best.yaw;
}

/** Levels and bares the ground for the lairs and the gate. Lairs face the start, and the gate has the crater behind it. */
export function addPlaces(
  seed: number,
  biomeNames: readonly string[],
  origins: Search['origins'],
  land: SiteGround,
  sites: readonly GroundPoint[],
): Places {
  if (!biomeNames.includes('ancient-ground'))
    throw new Error('The island needs a biome named ancient-ground');
  const search = {
    random: createRandom(hashBits(seed, RANDOM_STREAM)),
    land,
    biomeNames,
    origins,
    taken: [...sites],
  };
  const places: Places = {};
  for (const wish of WISHES) {
    const at = findPlace(search, wish);
    const { x, z } = origins[wish.around];
    const outwards = wish.around === 'crater' ? 1 : -1;
    const yaw = yawAlong((at.x - x) * outwards, (at.z - z) * outwards);
    places[wish.name] = { ...at, y: level(search, wish, at), yaw };
    search.taken.push(at);
  }
  return places;
}
