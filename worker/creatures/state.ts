import type { GroundPoint } from '#common/math/point.ts';
import { createRandom, type Random } from '#common/math/random.ts';
import { type Atlas, createAtlas } from '../pathing/chart.ts';
import { createTerrain, type Terrain } from '../pathing/terrain.ts';
import { createTraffic, type Traffic } from '../pathing/traffic.ts';
import { type Agenda, createAgenda } from './agenda.ts';
import { type Buckets, createBuckets } from './buckets.ts';
import { createFires, type Fires } from './fires.ts';
import type { Habitat } from './habitat.ts';
import { createKind, type Kind } from './kind.ts';
import { createLegTable, type LegTable, loadLeg } from './leg-table.ts';
import type { Mind } from './mind.ts';
import type { Track } from './people.ts';
import type { Role } from './role.ts';
import { createTable, type Table } from './table.ts';

/** Where play starts, and the way that it looks. */
export interface SafeSpot extends GroundPoint {
  readonly yaw: number;
}

/** A group in search of a home. */
export interface Party extends GroundPoint {
  readonly species: number;
  readonly size: number;
  attempts: number;
}

/** The part of the population that counts as alive but has no place yet. */
export interface Newcomers {
  count: number;
  hasOpened: boolean;
  /** Parties whose chosen spot is on land that has not arrived, and how many creatures they hold. */
  readonly waiting: Party[];
  waitingCount: number;
  cursor: number;
  /** Parties in a row that found no home. */
  disappointments: number;
}

/** Every creature of one space. Other folders use it through creatures.ts, or by a `Role`. */
export interface Creatures {
  readonly habitat: Habitat;
  readonly kinds: readonly Kind[];
  readonly safeSpot: SafeSpot;
  readonly random: Random;
  readonly capacity: number;
  readonly table: Table;
  /** By slot. */
  readonly roles: (Role | null)[];
  readonly legs: LegTable;
  /** Each creature is filed under the cell in which its leg starts. */
  readonly cells: Buckets;
  readonly agenda: Agenda;
  readonly newcomers: Newcomers;
  readonly terrain: Terrain;
  readonly atlas: Atlas;
  readonly traffic: Traffic;
  /** Of any species' walker. */
  readonly longestReach: number;
  readonly people: Track[];
  /** Made for the first decision. */
  mind: Mind | null;
  /** Slots from `slotCount` up have never been used; `freeSlots` are the vacant ones below it. */
  readonly freeSlots: number[];
  slotCount: number;
  /** Living creatures that have a slot. */
  living: number;
  tick: number;
  hour: number;
  readonly fires: Fires;
}

export function createState(habitat: Habitat, seed: number, capacity: number, safeSpot: SafeSpot): Creatures {
  const { species, biomeNames } = habitat;
  const kinds = species.map((life) => createKind(life, biomeNames));
  const isLivedIn = biomeNames.map((name) => species.some(({ range }) => Object.hasOwn(range.biomes, name)));
  // A land whose biomes no species has heard of is open to all.
  const barredBiomes = isLivedIn.map((isListed) => !isListed && isLivedIn.includes(true));
  const terrain = createTerrain(habitat.land, habitat, barredBiomes);
  const table = createTable(capacity);
  const legs = createLegTable(capacity);
  return {
    habitat,
    kinds,
    safeSpot: { x: safeSpot.x, z: safeSpot.z, yaw: safeSpot.yaw },
    random: createRandom(seed),
    capacity,
    table,
    roles: Array.from({ length: capacity }, () => null),
    legs,
    cells: createBuckets(habitat.land.grid.cellCount, capacity),
    agenda: createAgenda(capacity),
    newcomers: { count: 0, hasOpened: false, waiting: [], waitingCount: 0, cursor: 0, disappointments: 0 },
    terrain,
    atlas: createAtlas(
      terrain,
      kinds.map(({ walker }) => walker),
    ),
    traffic: createTraffic(
      (slot, out) => loadLeg(legs, slot, out),
      (slot) => kinds[table.species[slot]].walker,
    ),
    longestReach: Math.max(0, ...kinds.map(({ walker }) => walker.reach)),
    people: [],
    mind: null,
    freeSlots: [],
    slotCount: 0,
    living: 0,
    tick: 0,
    hour: 12,
    fires: createFires(habitat),
  };
}

export function kindOf(creatures: Creatures, slot: number): Kind {
  return creatures.kinds[creatures.table.species[slot]];
}
