import { YOUTH_BITS, YOUTH_STEPS } from '#common/creatures/body.ts';
import { createPose } from '#common/creatures/leg.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { TAU } from '#common/math/scalar.ts';
import { BitReader, BitWriter, MalformedError } from '#common/protocol/bits.ts';
import { MAX_GROUP_SIZE } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { dropFromAgenda, wake } from './agenda.ts';
import { unfile } from './buckets.ts';
import { groupSize, joinGroup } from './groups.ts';
import type { Habitat } from './habitat.ts';
import { expectBirth } from './lifecycle.ts';
import { presentPose } from './nearby.ts';
import { beginLife, occupySlot, putAt } from './slots.ts';
import { type Creatures, createState } from './state.ts';
import { MAX_GENERATION, MAX_SLOTS, Stage, type Table } from './table.ts';
import { HEALING_DELAY_SECONDS } from './wounds.ts';
import { setYouth, youthAt } from './youth.ts';

// Creatures are recorded as a head and then pages of slots, so that one death rewrites one small page.

export const SLOTS_PER_PAGE = 128;
const PLACE_STEP = 1 / 16;
const YAW_BITS = 6;
const YAW_STEP = TAU / (1 << YAW_BITS);
const MAX_COLUMN_VALUE = 0xffff;
const MAX_TICK = 2 ** 31 - 1;

interface Group {
  readonly leader: number;
  readonly species: number;
  readonly home: GroundPoint;
}

const pose = createPose();

export function pageCountOf({ slotCount }: Creatures): number {
  return Math.ceil(slotCount / SLOTS_PER_PAGE);
}

export function recordHead(creatures: Creatures): Uint8Array {
  const { safeSpot, newcomers } = creatures;
  const writer = new BitWriter();
  writer.unsigned(pageCountOf(creatures));
  writer.unsigned(creatures.tick);
  writer.bits(creatures.random.state, 32);
  writer.unsigned(creatures.capacity);
  for (const value of [safeSpot.x, safeSpot.z, safeSpot.yaw]) writer.float32(value);
  writer.unsigned(newcomers.count);
  writer.flag(newcomers.hasOpened);
  return writer.finish();
}

function writeGroup(writer: BitWriter, table: Table, slot: number): void {
  writer.unsigned(table.leader[slot]);
  writer.unsigned(table.species[slot]);
  writer.signed(Math.round(table.homeX[slot]));
  writer.signed(Math.round(table.homeZ[slot]));
}

function writeMember(writer: BitWriter, creatures: Creatures, slot: number): void {
  const { table } = creatures;
  // Ids are kept, since a creature's size and looks follow from its id.
  writer.unsigned(table.generation[slot]);
  writer.flag(table.native[slot] === 1);
  writer.unsigned(table.health[slot]);
  if (table.health[slot] === 0) writer.unsigned(table.moodUntil[slot]);
  const isUnborn = table.stage[slot] === Stage.unborn;
  writer.flag(isUnborn);
  if (isUnborn) return;
  presentPose(creatures, slot, pose);
  writer.signed(Math.round(pose.x / PLACE_STEP) - Math.round(table.homeX[slot]) / PLACE_STEP);
  writer.signed(Math.round(pose.z / PLACE_STEP) - Math.round(table.homeZ[slot]) / PLACE_STEP);
  writer.bits(Math.round(pose.yaw / YAW_STEP), YAW_BITS);
  writer.bits(Math.round(youthAt(creatures, slot) * YOUTH_STEPS), YOUTH_BITS);
}

function isSameGroup({ leader, homeX, homeZ }: Table, slot: number, other: number): boolean {
  return leader[slot] === leader[other] && homeX[slot] === homeX[other] && homeZ[slot] === homeZ[other];
}

/** Each creature's group, place and health. Legs and moods are left out: a restored creature starts calm. */
export function recordPage(creatures: Creatures, page: number): Uint8Array {
  const { table } = creatures;
  const writer = new BitWriter();
  const first = page * SLOTS_PER_PAGE;
  let previous: number | null = null;
  for (let slot = first; slot < first + SLOTS_PER_PAGE; slot++) {
    const isTaken =
      slot < creatures.slotCount && table.stage[slot] !== Stage.free && !creatures.roles[slot]?.isPassing;
    writer.flag(isTaken);
    if (!isTaken) continue;
    const startsGroup = previous === null || !isSameGroup(table, slot, previous);
    if (previous !== null) writer.flag(startsGroup);
    if (startsGroup) writeGroup(writer, table, slot);
    writeMember(writer, creatures, slot);
    previous = slot;
  }
  return writer.finish();
}

/** The head, then every page. */
export function recordCreatures(creatures: Creatures): Uint8Array[] {
  const pages = Array.from({ length: pageCountOf(creatures) }, (_, page) => recordPage(creatures, page));
  return [recordHead(creatures), ...pages];
}

function readGroup(reader: BitReader, speciesIndexMap: readonly number[]): Group {
  const leader = reader.unsigned(MAX_SLOTS);
  const species = speciesIndexMap.at(reader.unsigned());
  if (species === undefined)
    throw new MalformedError('The record of the creatures names an unlisted species');
  return { leader, species, home: { x: reader.signed(), z: reader.signed() } };
}

function readMember(reader: BitReader, creatures: Creatures, slot: number, { species, home }: Group): void {
  const { table } = creatures;
  if (slot >= creatures.capacity) throw new MalformedError('The record of the creatures misnumbers one');
  creatures.slotCount = Math.max(creatures.slotCount, slot + 1);
  table.generation[slot] = Math.max(1, reader.unsigned(MAX_GENERATION));
  table.native[slot] = reader.flag() ? 1 : 0;
  const health = reader.unsigned(MAX_COLUMN_VALUE);
  const untilTick = health === 0 ? reader.unsigned(MAX_TICK) : 0;
  const isKnown = species < creatures.kinds.length;
  if (reader.flag()) {
    expectBirth(creatures, slot, species, home, untilTick);
    if (!isKnown) dropFromAgenda(creatures, slot);
    return;
  }
  pose.x = home.x + reader.signed() * PLACE_STEP;
  pose.z = home.z + reader.signed() * PLACE_STEP;
  const yaw = reader.bits(YAW_BITS) * YAW_STEP;
  setYouth(creatures, slot, reader.bits(YOUTH_BITS) / YOUTH_STEPS);
  table.moodUntil[slot] = untilTick;
  if (isKnown && health > 0) {
    beginLife(creatures, slot, species, home);
    table.stage[slot] = Stage.returning;
    if (health < table.health[slot])
      table.healingTick[slot] = creatures.tick + toTicks(HEALING_DELAY_SECONDS);
    table.health[slot] = Math.min(health, table.health[slot]);
  } else {
    occupySlot(table, slot, isKnown ? Stage.present : Stage.dormant, species, home);
    table.health[slot] = health;
  }
  putAt(creatures, slot, pose, yaw);
  if (isKnown) wake(creatures, slot, 'arrival');
  else unfile(creatures.cells, slot);
}

/** Pages are of different ages, so a leader may since have died, and its slot have gone to a stranger. */
function rejoinGroup(table: Table, slot: number, { leader, species, home }: Group): void {
  const isStillThere =
    table.health[leader] > 0 &&
    table.species[leader] === species &&
    table.homeX[leader] === home.x &&
    table.homeZ[leader] === home.z;
  const isAlone = leader !== slot && table.health[slot] > 0 && groupSize(table, slot) === 1;
  if (isStillThere && isAlone && groupSize(table, leader) < MAX_GROUP_SIZE) joinGroup(table, slot, leader);
}

function readPages(creatures: Creatures, pages: Uint8Array[], speciesIndexMap: readonly number[]): void {
  const groups = new Map<number, Group>();
  for (const [page, bytes] of pages.entries()) {
    const reader = new BitReader(bytes);
    let group: Group | null = null;
    for (let slot = page * SLOTS_PER_PAGE; slot < (page + 1) * SLOTS_PER_PAGE; slot++) {
      if (!reader.flag()) continue;
      if (group === null || reader.flag()) group = readGroup(reader, speciesIndexMap);
      readMember(reader, creatures, slot, group);
      groups.set(slot, group);
    }
  }
  for (const [slot, group] of groups) rejoinGroup(creatures.table, slot, group);
}

/**
 * `speciesIndexMap` gives each recorded species' index today. One past the end of `habitat.species`
 * stays dormant, and is recorded again under that index. Throws `MalformedError` if the bytes make no sense.
 */
export function restoreCreatures(
  habitat: Habitat,
  [head, ...pages]: readonly Uint8Array[],
  speciesIndexMap: readonly number[],
): Creatures {
  const reader = new BitReader(head);
  if (reader.unsigned() !== pages.length) throw new MalformedError('A page of the creatures is missing');
  const tick = reader.unsigned(MAX_TICK);
  const seed = reader.bits(32);
  const capacity = reader.unsigned(MAX_SLOTS);
  if (pages.length > Math.ceil(capacity / SLOTS_PER_PAGE))
    throw new MalformedError('There are too many pages');
  const safeSpot = { x: reader.float32(), z: reader.float32(), yaw: reader.float32() };
  const creatures = createState(habitat, seed, capacity, safeSpot);
  creatures.tick = tick;
  creatures.newcomers.count = reader.unsigned(capacity);
  creatures.newcomers.hasOpened = reader.flag();
  readPages(creatures, pages, speciesIndexMap);
  // The last page may have emptied, and must still be counted.
  creatures.slotCount = Math.max(creatures.slotCount, (pages.length - 1) * SLOTS_PER_PAGE + 1);
  for (let slot = creatures.slotCount - 1; slot >= 0; slot--) {
    if (creatures.table.stage[slot] === Stage.free) creatures.freeSlots.push(slot);
  }
  return creatures;
}
