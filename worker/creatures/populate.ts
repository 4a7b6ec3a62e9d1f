import { groundDistance } from '#common/math/point.ts';
import { randomBetween, randomInteger, randomUnit } from '#common/math/random.ts';
import { smoothstep, TAU } from '#common/math/scalar.ts';
import { depthAt, isOpenAt, isWalkable } from '../pathing/terrain.ts';
import { NEAR_DISTANCE } from './agenda.ts';
import { settleGroup } from './arrival.ts';
import type { Kind } from './kind.ts';
import { slotsNear } from './nearby.ts';
import { stageOpening } from './opening.ts';
import { distanceToPeople } from './people.ts';
import type { Creatures, Party } from './state.ts';

/** Spots tried in one tick, and waiting parties whose land is checked. */
const TRIES_PER_TICK = 600;
const CHECKS_PER_TICK = 600;
/** A party that has tried this many spots gives way to one of a freshly drawn species. */
const MOST_ATTEMPTS = 140;
/** For this many attempts a party wants a range to itself, so that groups spread and no walk is empty. */
const CHOOSY_ATTEMPTS = 70;
/** The metres that it wants: a share of the gap between evenly spread creatures. A packed land needs no care. */
const ROOM = { share: 1.35, least: 60, most: 120 };
/** After this many such parties in a row the land must be small or odd, and any dry spot will do. */
const DISAPPOINTMENTS_BEFORE_ANYWHERE = 12;
/** Metres beyond its least distance from the start over which a dangerous species reaches full numbers. */
const DANGER_RAMP = 400;
/** A den stays empty rather than take more than this share of a small population. */
const DEN_SHARE = 0.02;

const slots: number[] = [];

function groupsPerCreature({ life }: Kind): number {
  return (2 * life.range.abundance) / (life.range.group[0] + life.range.group[1]);
}

function drawParty(creatures: Creatures): Party {
  const { kinds, random, newcomers } = creatures;
  let draw = randomUnit(random) * kinds.reduce((sum, kind) => sum + groupsPerCreature(kind), 0);
  let species = 0;
  while (species < kinds.length - 1 && draw >= groupsPerCreature(kinds[species]))
    draw -= groupsPerCreature(kinds[species++]);
  const [least, most] = kinds[species].life.range.group;
  const size = Math.min(randomInteger(random, least, most), newcomers.count - newcomers.waitingCount);
  const party = { species, size, x: 0, z: 0, attempts: 0 };
  moveOn(creatures, party);
  return party;
}

function moveOn({ random, habitat }: Creatures, party: Party): void {
  const { halfSize } = habitat.land.grid;
  party.x = randomBetween(random, -halfSize, halfSize);
  party.z = randomBetween(random, -halfSize, halfSize);
  party.attempts++;
}

/** The chance, from 0 to 1, that the party makes its spot its home. */
function suitability(creatures: Creatures, party: Party): number {
  const { habitat, terrain, safeSpot } = creatures;
  const { life, walker, flight } = creatures.kinds[party.species];
  const { x, z } = party;
  const swims = life.motion.draught !== undefined;
  if (!swims && depthAt(habitat.land, x, z) > 0) return 0;
  // Fliers also wheel over slopes too steep for anything else.
  if (flight === null && !isWalkable(terrain, walker, x, z)) return 0;
  if (creatures.newcomers.disappointments > DISAPPOINTMENTS_BEFORE_ANYWHERE) return 1;
  const fromStart = groundDistance(party, safeSpot);
  if (Math.min(fromStart, distanceToPeople(creatures.people, x, z)) < NEAR_DISTANCE) return 0;
  const { biomes, startDistance, radius } = life.range;
  const biome = habitat.biomeNames[habitat.land.biomeAt(x, z)];
  const nearest = startDistance + radius;
  const allowed = startDistance === 0 ? 1 : smoothstep(nearest, nearest + DANGER_RAMP, fromStart);
  return Object.hasOwn(biomes, biome) ? biomes[biome] * allowed : 0;
}

function isCrowded(creatures: Creatures, party: Party): boolean {
  if (party.attempts > CHOOSY_ATTEMPTS) return false;
  const evenGap =
    (2 * creatures.habitat.land.grid.halfSize) / Math.sqrt(creatures.living + creatures.newcomers.count);
  const room = Math.min(ROOM.most, ROOM.share * evenGap);
  return room > ROOM.least && slotsNear(creatures, party.x, party.z, room, slots, true).length > 0;
}

/** Tries spots until the party settles, gives up, or picks land that has yet to arrive. Returns the tries. */
function seekHome(creatures: Creatures, party: Party): number {
  const { newcomers, random } = creatures;
  for (let tries = 1; ; tries++) {
    if (!isOpenAt(creatures.terrain, party.x, party.z)) {
      newcomers.waiting.push(party);
      newcomers.waitingCount += party.size;
      return tries;
    }
    if (randomUnit(random) < suitability(creatures, party) && !isCrowded(creatures, party)) {
      settleGroup(creatures, party.species, party.size, party, randomUnit(random) * TAU);
      if (newcomers.disappointments <= DISAPPOINTMENTS_BEFORE_ANYWHERE) newcomers.disappointments = 0;
      return tries + party.size;
    }
    if (party.attempts >= MOST_ATTEMPTS) {
      newcomers.disappointments++;
      return tries;
    }
    moveOn(creatures, party);
  }
}

/** Dens are far too small for a random spot to hit. */
function settleDens(creatures: Creatures): void {
  const species = creatures.kinds.findIndex(({ walker }) => walker.denBiome >= 0);
  for (const den of species < 0 ? [] : (creatures.habitat.dens ?? [])) {
    const size = creatures.kinds[species].life.range.group[1];
    if (size <= creatures.newcomers.count * DEN_SHARE) settleGroup(creatures, species, size, den, 0);
  }
}

/**
 * Places some more of the population. Each party picks spots at random over the whole space and waits
 * for the land there, so the result is even whatever order the land arrives in.
 */
export function populate(creatures: Creatures): void {
  const { newcomers } = creatures;
  const { waiting } = newcomers;
  if (!newcomers.hasOpened) {
    if (!stageOpening(creatures)) return;
    newcomers.hasOpened = true;
    settleDens(creatures);
  }
  if (creatures.kinds.length === 0) return;
  let tries = 0;
  for (
    let checks = Math.min(CHECKS_PER_TICK, waiting.length);
    checks > 0 && tries < TRIES_PER_TICK;
    checks--
  ) {
    newcomers.cursor = (newcomers.cursor + 1) % waiting.length;
    const party = waiting[newcomers.cursor];
    if (!isOpenAt(creatures.terrain, party.x, party.z)) continue;
    waiting[newcomers.cursor] = waiting[waiting.length - 1];
    waiting.pop();
    newcomers.waitingCount -= party.size;
    tries += seekHome(creatures, party);
  }
  while (newcomers.count > newcomers.waitingCount && tries < TRIES_PER_TICK) {
    tries += seekHome(creatures, drawParty(creatures));
  }
}
