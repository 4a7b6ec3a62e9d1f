import { isVisit } from '#common/rules/visiting.ts';
import { createLedger, recordDueCreatures } from '../creatures/creatures.ts';
import { recordQuest } from '../quest/records.ts';
import { recordTames } from '../tames/records.ts';
import type { SpaceState, World } from '../world.ts';
import { recordCell } from './cells.ts';
import { recordCharacter } from './characters.ts';
import { KEYS, SAVE_FORMAT, SectionRecord, WorldRecord, writeRecord } from './format.ts';
import type { Records } from './records.ts';

function recordSection(records: Records, { content, dormant }: SpaceState): void {
  writeRecord(records, SectionRecord, KEYS.section(content.address), {
    land: content.space.land,
    spawns: content.space.spawns,
    species: [...content.species.all.map(({ id }) => id), ...dormant.species],
    ranges: content.space.ranges,
  });
}

function recordSpace(records: Records, space: SpaceState): void {
  const { content, creatures, unsaved } = space;
  for (const player of space.players) recordCharacter(records, player, content);
  recordTames(records, space);
  // Nothing else that visitors do changes a space.
  if (isVisit(space)) return;
  for (const cell of unsaved.cells) recordCell(records, space, cell);
  unsaved.cells.clear();
  recordQuest(records, space);
  // The section numbers the species, so it changes only together with every creature.
  if (!unsaved.ledger) recordSection(records, space);
  unsaved.ledger ??= createLedger(creatures);
  for (const [part, bytes] of recordDueCreatures(creatures, unsaved.ledger))
    records.put(`${KEYS.creatures(content.address)} ${part}`, bytes);
}

/** Brings the records up to this tick, all together, so that no item is ever in two places or in none. */
export function recordWorld(world: World): void {
  const { records, seed, invite, tick, dayOffset, weather } = world;
  writeRecord(records, WorldRecord, KEYS.world, {
    format: SAVE_FORMAT,
    seed,
    invite,
    tick,
    dayOffset,
    weather,
    settings: world.settings,
  });
  for (const space of world.spaces) recordSpace(records, space);
  world.isSaveUrgent = false;
}
