import { YOUTH_BITS, YOUTH_STEPS } from '#common/creatures/body.ts';
import { createPose } from '#common/creatures/leg.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { hashBits } from '#common/math/random.ts';
import { TAU } from '#common/math/scalar.ts';
import { BitReader, BitWriter, MalformedError } from '#common/protocol/bits.ts';
import { MAX_GROUP_SIZE } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { dropFromAgenda, wake } from './agenda.ts';
import { NONE, unfile } from './buckets.ts';
import { groupSize, joinGroup } from './groups.ts';
import type { Habitat } from './habitat.ts';
import { expectBirth } from './lifecycle.ts';
import { presentPose } from './nearby.ts';
import { beginLife, occupySlot, putAt } from './slots.ts';
import { type Creatures, createState } from './state.ts';
import { MAX_GENERATION, MAX_SLOTS, Stage } from './table.ts';
import { HEALING_DELAY_SECONDS } from './wounds.ts';
import { setYouth, youthAt } from './youth.ts';

const FORMAT_VERSION = 1;
const CHECKSUM_BYTES = 4;
const PLACE_STEP = 1 / 16;

const YAW_BITS = 6;
const YAW_STEP = TAU / (1 << YAW_BITS);
const MAX_COLUMN_VALUE = 0xffff;
const MAX_TICK = 2 ** 31 - 1;

const pose = createPose();

function checksumOf(bytes: Uint8Array): number {
  let checksum = bytes.length;
  for (let index = 0; index < bytes.length; index++) checksum = hashBits(checksum, bytes[index]) | 0;
  return checksum >>> 0;
}

function writeMember(writer: BitWriter, creatures: Creatures, slot: number, previousSlot: number): void {
  const { table } = creatures;
  // Ids are kept, since a creature's size and looks follow from its id.
  writer.signed(slot - previousSlot);
  writer.unsigned(table.generation[slot]);
  writer.flag(table.native[slot] === 1);
  writer.unsigned(table.health[slot]);
  if (table.health[slot] === 0) writer.unsigned(Math.max(0, table.moodUntil[slot] - creatures.tick));
  const isUnborn = table.stage[slot] === Stage.unborn;
  writer.flag(isUnborn);
  if (isUnborn) return;
  presentPose(creatures, slot, pose);
  writer.signed(Math.round(pose.x / PLACE_STEP) - Math.round(table.homeX[slot]) / PLACE_STEP);
  writer.signed(Math.round(pose.z / PLACE_STEP) - Math.round(table.homeZ[slot]) / PLACE_STEP);
  writer.bits(Math.round(pose.yaw / YAW_STEP), YAW_BITS);
  writer.bits(Math.round(youthAt(creatures, slot) * YOUTH_STEPS), YOUTH_BITS);
}

/** Every creature's group, place and health. Legs and moods are left out: a restored creature starts calm. */
export function recordCreatures(creatures: Creatures): Uint8Array {
  const { table, safeSpot, newcomers } = creatures;
  const writer = new BitWriter();
  writer.unsigned(FORMAT_VERSION);
  writer.unsigned(creatures.tick);
  writer.bits(creatures.random.state, 32);
  writer.unsigned(creatures.capacity);
  for (const value of [safeSpot.x, safeSpot.z, safeSpot.yaw]) writer.float32(value);
  writer.unsigned(newcomers.count);
  writer.flag(newcomers.hasOpened);
  let previousSlot = 0;
  for (let leader = 0; leader < creatures.slotCount; leader++) {
    if (table.stage[leader] === Stage.free || table.leader[leader] !== leader) continue;
    const size = groupSize(table, leader);
    writer.unsigned(size);
    writer.unsigned(table.species[leader]);
    writer.signed(Math.round(table.homeX[leader]));
    writer.signed(Math.round(table.homeZ[leader]));
    for (let member = 0, slot = leader; member < size; member++, slot = table.nextMate[slot]) {
      writeMember(writer, creatures, slot, previousSlot);
      previousSlot = slot;
    }
  }
  writer.unsigned(0);
  const body = writer.finish();
  const bytes = new Uint8Array(CHECKSUM_BYTES + body.length);
  new DataView(bytes.buffer).setUint32(0, checksumOf(body));
  bytes.set(body, CHECKSUM_BYTES);
  return bytes;
}

function readMember(
  reader: BitReader,
  creatures: Creatures,
  slot: number,
  species: number,
  home: GroundPoint,
): void {
  const { table } = creatures;
  if (table.stage[slot] !== Stage.free)
    throw new MalformedError('The record of the creatures misnumbers one');
  creatures.slotCount = Math.max(creatures.slotCount, slot + 1);
  table.generation[slot] = Math.max(1, reader.unsigned(MAX_GENERATION));
  table.native[slot] = reader.flag() ? 1 : 0;
  const health = reader.unsigned(MAX_COLUMN_VALUE);
  const untilTick = health === 0 ? creatures.tick + reader.unsigned(MAX_TICK - creatures.tick) : 0;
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

function readGroups(reader: BitReader, creatures: Creatures, speciesIndexMap: readonly number[]): void {
  let slot = 0;
  for (let size = reader.unsigned(MAX_GROUP_SIZE); size > 0; size = reader.unsigned(MAX_GROUP_SIZE)) {
    const species = speciesIndexMap.at(reader.unsigned());
    if (species === undefined)
      throw new MalformedError('The record of the creatures names an unlisted species');
    const home = { x: reader.signed(), z: reader.signed() };
    let leader = NONE;
    for (let member = 0; member < size; member++) {
      slot += reader.signed();
      readMember(reader, creatures, slot, species, home);
      if (leader === NONE) leader = slot;
      else joinGroup(creatures.table, slot, leader);
    }
  }
}

/**
 * `speciesIndexMap` gives each recorded species' index today. One past the end of `habitat.species`
 * stays dormant, and is recorded again under that index. Throws `MalformedError` if the bytes are damaged.
 */
export function restoreCreatures(
  habitat: Habitat,
  bytes: Uint8Array,
  speciesIndexMap: readonly number[],
): Creatures {
  const body = bytes.subarray(CHECKSUM_BYTES);
  if (body.length === 0 || new DataView(bytes.buffer, bytes.byteOffset).getUint32(0) !== checksumOf(body)) {
    throw new MalformedError('The record of the creatures is damaged');
  }
  const reader = new BitReader(body);
  if (reader.unsigned() !== FORMAT_VERSION)
    throw new MalformedError('The creatures were recorded by a newer version');
  const tick = reader.unsigned(MAX_TICK);
  const seed = reader.bits(32);
  const capacity = reader.unsigned(MAX_SLOTS);
  const safeSpot = { x: reader.float32(), z: reader.float32(), yaw: reader.float32() };
  const creatures = createState(habitat, seed, capacity, safeSpot);
  creatures.tick = tick;
  creatures.newcomers.count = reader.unsigned(capacity);
  creatures.newcomers.hasOpened = reader.flag();
  readGroups(reader, creatures, speciesIndexMap);
  for (let slot = creatures.slotCount - 1; slot >= 0; slot--) {
    if (creatures.table.stage[slot] === Stage.free) creatures.freeSlots.push(slot);
  }
  return creatures;
}
