import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { createRandom, hashBits, type Random, randomBetween } from '#common/math/random.ts';
import { SITE_RADIUS } from '#common/sites/cave-plan.ts';
import type { Site } from '#common/space/site.ts';
import { forEachSampleNear, ISLAND_SIZE } from '../field.ts';
import { caveMisfit, digCave, draftCave } from './caves.ts';
import { draftPools, levelPools, poolsMisfit } from './pools.ts';
import { anyHeading, type SiteGround, stepFrom } from './site-ground.ts';

const SITE_BIOMES = ['cave', 'crag', 'tar-pit', 'hot-spring'];
/** Samples further apart than this cannot hold a cave's floor. */
const COARSEST_SPACING = 8;
const RANDOM_STREAM = 40;
/** The best of this many dry drafts is built. */
const DRAFTS = 250;
const MOST_TRIES = 40_000;
/** Metres between sites. The picture holds the nearest cave and the nearest pools, so these keep changes far off. */
const APART = { caves: 1400, others: 750 };
const ANYWHERE = [1200, 7000] as const;

type Wish = ({ kind: 'cave'; glow: string } | { kind: 'tar' | 'spring' }) & {
  readonly biomes: readonly string[];
  /** Metres from the start. */
  readonly range: readonly [number, number];
};

const WISHES: readonly Wish[] = [
  { kind: 'cave', glow: '#38d0f0', biomes: ['forest', 'plains'], range: [420, 700] },
  { kind: 'cave', glow: '#58f098', biomes: ['badlands'], range: ANYWHERE },
  { kind: 'cave', glow: '#a070ff', biomes: ['volcano'], range: ANYWHERE },
  { kind: 'cave', glow: '#5890ff', biomes: ['forest'], range: [3000, 7000] },
  { kind: 'spring', biomes: ['plains', 'forest'], range: [600, 1500] },
  { kind: 'tar', biomes: ['plains'], range: [700, 2000] },
  { kind: 'spring', biomes: ['volcano'], range: ANYWHERE },
  { kind: 'spring', biomes: ['plains', 'forest'], range: [3000, 7000] },
  { kind: 'tar', biomes: ['badlands'], range: ANYWHERE },
  { kind: 'tar', biomes: ['plains', 'swamp'], range: [2500, 7000] },
];

interface Search {
  readonly random: Random;
  readonly land: SiteGround;
  readonly biomeNames: readonly string[];
  readonly start: GroundPoint;
  readonly sites: readonly Site[];
}

function suits({ land, biomeNames, sites }: Search, wish: Wish, at: GroundPoint): boolean {
  if (Math.max(Math.abs(at.x), Math.abs(at.z)) > ISLAND_SIZE / 2 - 2 * SITE_RADIUS) return false;
  let biome = '';
  forEachSampleNear(land.ground, at, 0, (index) => {
    biome = biomeNames[land.covers[index]];
  });
  const gapTo = ({ kind }: Site): number =>
    kind === 'cave' && wish.kind === 'cave' ? APART.caves : APART.others;
  return wish.biomes.includes(biome) && sites.every((site) => groundDistance(site, at) > gapTo(site));
}

function findSite(search: Search, wish: Wish): Site | null {
  const { random, land, start } = search;
  let best: Site | null = null;
  let leastMisfit = Infinity;
  for (let tries = 0, drafts = 0; tries < MOST_TRIES && drafts < DRAFTS; tries++) {
    const approach = anyHeading(random);
    const at = stepFrom(start, approach, randomBetween(random, wish.range[0], wish.range[1]));
    if (!suits(search, wish, at)) continue;
    const site =
      wish.kind === 'cave'
        ? draftCave(random, land, at, approach, wish.glow)
        : draftPools(random, land, at, wish.kind);
    const misfit = site.kind === 'cave' ? caveMisfit(site, land) : poolsMisfit(site, land);
    if (misfit < Infinity) drafts++;
    if (misfit >= leastMisfit) continue;
    best = site;
    leastMisfit = misfit;
  }
  return best;
}

/** Finds places for caves, tar pits and hot springs, and shapes and paints the ground for them. */
export function addSites(
  seed: number,
  biomeNames: readonly string[],
  start: GroundPoint,
  land: SiteGround,
): Site[] {
  const missing = SITE_BIOMES.find((biome) => !biomeNames.includes(biome));
  if (missing) throw new Error(`The island needs a biome named ${missing}`);
  if (land.ground.spacing > COARSEST_SPACING) return [];

  const sites: Site[] = [];
  const search = { random: createRandom(hashBits(seed, RANDOM_STREAM)), land, biomeNames, start, sites };
  for (const wish of WISHES) {
    const site = findSite(search, wish);
    if (!site) continue;
    if (site.kind === 'cave') digCave(site, land, biomeNames);
    else levelPools(site, land, biomeNames);
    sites.push(site);
  }
  return sites;
}
