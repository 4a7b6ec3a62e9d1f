import { NONE } from './buckets.ts';

const SLOT_BITS = 17;
export const MAX_SLOTS: number = 1 << SLOT_BITS;
/** Keeps an id within 30 bits, which every engine holds without allocating. */
export const MAX_GENERATION: number = (1 << 13) - 1;

export const Stage = {
  free: 0,
  /** Will take the place of one that died. */
  unborn: 1,
  /** Alive, but hidden until its land is ready and it has a spot to stand on. */
  arriving: 2,
  /** The same, after a restore: it keeps its spot if at all possible. */
  returning: 3,
  /** In the world, alive or as a carcass. */
  present: 4,
  /** Of a species that is no longer known. It is only ever recorded again. */
  dormant: 5,
} as const;

/** Behaviours turn `hurt` and `alarmed` into one of the others at once. Every mood lapses into calm. */
export const Mood = {
  calm: 0,
  thirsty: 1,
  suspicious: 2,
  curious: 3,
  wary: 4,
  feeding: 5,
  winded: 6,
  alarmed: 7,
  hurt: 8,
  afraid: 9,
  leaving: 10,
  angry: 11,
  hunting: 12,
} as const;
export type Mood = (typeof Mood)[keyof typeof Mood];

/** Who a creature has in mind: a creature's id, a person as `focusOnPerson` gives, or nobody. */
export type Focus = number;
export const NOBODY: Focus = 0;

export function focusOnPerson(personId: number): Focus {
  return -1 - personId;
}

/** A column for each fact about a creature, indexed by its slot. */
export interface Table {
  readonly stage: Uint8Array;
  readonly generation: Uint16Array;
  readonly revision: Uint32Array;
  readonly species: Uint16Array;
  readonly health: Uint16Array;
  /** 1 if it is part of the population, so that a birth follows its death. */
  readonly native: Uint8Array;
  readonly homeX: Float32Array;
  readonly homeZ: Float32Array;
  /** Its group: the leader's slot, a ring of mates, and its place in the formation. */
  readonly leader: Int32Array;
  readonly nextMate: Int32Array;
  readonly rank: Uint8Array;
  readonly mood: Uint8Array;
  /** Also when a carcass goes, and when the unborn is born. */
  readonly moodUntil: Int32Array;
  readonly focus: Int32Array;
  /** Where its focus last was. */
  readonly focusX: Float32Array;
  readonly focusZ: Float32Array;
  /** When its leg needs a successor. */
  readonly planTick: Int32Array;
  /** Until when nothing but death interrupts its leg. */
  readonly busyUntil: Int32Array;
  /** When the blow that it is winding up lands, or 0. */
  readonly blowTick: Int32Array;
  /** When it may attack again. */
  readonly readyTick: Int32Array;
  /** Since when it has been hurt without striking back, or 0. */
  readonly grievanceTick: Int32Array;
  readonly hungryTick: Int32Array;
  readonly healingTick: Int32Array;
  /** Until when it takes no interest in people who leave it alone. */
  readonly aloofUntil: Int32Array;
  /** Until when it is sure that a person is about. */
  readonly awareUntil: Int32Array;
  /** An index into `ATTENTIONS`. */
  readonly attention: Uint8Array;
  readonly grownTick: Int32Array;
  readonly thirstyTick: Int32Array;
  /** When a flyer next wants to take off, or to land. */
  readonly flightTick: Int32Array;
  /** The next point of the route that it is on; `waypointUntil` is 0 when it is on none. */
  readonly waypointX: Float32Array;
  readonly waypointZ: Float32Array;
  readonly waypointUntil: Int32Array;
  /** When it may search for a route again. */
  readonly routeTick: Int32Array;
  /** The heading and speed that its leg was planned for. The speed is 0 if it was not planned by steering. */
  readonly wishedYaw: Float32Array;
  readonly wishedSpeed: Float32Array;
  /** Rises with each leg that something turns aside. */
  readonly frustration: Uint8Array;
  /** See `Steering`. */
  readonly side: Int8Array;
  readonly failures: Uint8Array;
}

export function createTable(capacity: number): Table {
  return {
    stage: new Uint8Array(capacity),
    generation: new Uint16Array(capacity).fill(1),
    revision: new Uint32Array(capacity),
    species: new Uint16Array(capacity),
    health: new Uint16Array(capacity),
    native: new Uint8Array(capacity),
    homeX: new Float32Array(capacity),
    homeZ: new Float32Array(capacity),
    leader: new Int32Array(capacity),
    nextMate: new Int32Array(capacity),
    rank: new Uint8Array(capacity),
    mood: new Uint8Array(capacity),
    moodUntil: new Int32Array(capacity),
    focus: new Int32Array(capacity),
    focusX: new Float32Array(capacity),
    focusZ: new Float32Array(capacity),
    planTick: new Int32Array(capacity),
    busyUntil: new Int32Array(capacity),
    blowTick: new Int32Array(capacity),
    readyTick: new Int32Array(capacity),
    grievanceTick: new Int32Array(capacity),
    hungryTick: new Int32Array(capacity),
    healingTick: new Int32Array(capacity),
    aloofUntil: new Int32Array(capacity),
    awareUntil: new Int32Array(capacity),
    attention: new Uint8Array(capacity),
    grownTick: new Int32Array(capacity),
    thirstyTick: new Int32Array(capacity),
    flightTick: new Int32Array(capacity),
    waypointX: new Float32Array(capacity),
    waypointZ: new Float32Array(capacity),
    waypointUntil: new Int32Array(capacity),
    routeTick: new Int32Array(capacity),
    wishedYaw: new Float32Array(capacity),
    wishedSpeed: new Float32Array(capacity),
    frustration: new Uint8Array(capacity),
    side: new Int8Array(capacity),
    failures: new Uint8Array(capacity),
  };
}

export function columnsOf(table: Table): Table[keyof Table][] {
  return Object.values(table) as Table[keyof Table][];
}

/** Empties a slot, and retires its id. */
export function wipeSlot(table: Table, slot: number): void {
  const generation = table.generation[slot];
  for (const column of columnsOf(table)) column[slot] = 0;
  table.generation[slot] = (generation % MAX_GENERATION) + 1;
}

export function idOf(table: Table, slot: number): number {
  return (table.generation[slot] << SLOT_BITS) | slot;
}

/** The slot of a creature or carcass that is in the world, or `NONE`. */
export function findSlot(table: Table, id: number): number {
  const slot = id & (MAX_SLOTS - 1);
  return table.stage[slot] === Stage.present && idOf(table, slot) === id ? slot : NONE;
}

/** Whether it is minding its own business, so that anything may claim its attention. */
export function isAtEase(table: Table, slot: number): boolean {
  return table.mood[slot] <= Mood.feeding;
}
