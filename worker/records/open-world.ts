import { createTerrain } from '#common/collision/terrain.ts';
import { createTiledLand } from '#common/land/tiled-land.ts';
import { toRadians } from '#common/math/angle.ts';
import { createPropField } from '#common/props/prop-field.ts';
import { createScatter } from '#common/props/scatter.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import type { Piece } from '#common/building/piece.ts';
import { DEFAULT_SETTINGS } from '#common/rules/world-settings.ts';
import { createContent } from '#common/space/content.ts';
import type { Space } from '#common/space/space.ts';
import { withThings } from '#common/space/things.ts';
import { dayOffsetFor, STARTING_HOUR } from '#common/time.ts';
import { type Creatures, createCreatures, restoreCreatures } from '../creatures/creatures.ts';
import type { Habitat } from '../creatures/habitat.ts';
import { isEdited, readEdits } from '../editor/records.ts';
import { createQuest } from '../quest/quest.ts';
import { readQuest } from '../quest/records.ts';
import { createRaids } from '../raids/raids.ts';
import { createHabitat } from '../rules/habitat.ts';
import { readTames } from '../tames/records.ts';
import { createTames } from '../tames/tames.ts';
import type { SpaceState, World } from '../world.ts';
import { forgetUnbuiltCells, readCells } from './cells.ts';
import {
  CharacterRecord,
  KEYS,
  parseRecord,
  readRecord,
  SAVE_FORMAT,
  SectionRecord,
  VersionRecord,
  WorldRecord,
} from './format.ts';
import { DamagedSaveError, NEWER_SAVE, type SavedRecord } from '#common/saved-record.ts';
import { createFixtures } from '../spaces/fixtures.ts';
import { changeRanges } from '../spaces/ranges.ts';
import { createTriggering } from '../spaces/triggers.ts';
import { createRecords, type Records } from './records.ts';
import { guestListIn, pinsIn } from './shared-records.ts';

type Ground = Pick<Space, 'land' | 'spawns'>;

/** Reads a save, or starts a world if there is none. A save that cannot be read whole is refused. */
export function openWorld(saved: readonly SavedRecord[], ifNew: { seed: number; invite: string }): World {
  const records = createRecords(saved);
  const version = readRecord(records, VersionRecord, KEYS.world);
  if (!version && saved.length > 0) throw new DamagedSaveError(KEYS.world, 'it is missing');
  if (version && version.format > SAVE_FORMAT) {
    throw new Error(NEWER_SAVE);
  }
  for (const { key, bytes } of records.startingWith(KEYS.character('')))
    parseRecord(CharacterRecord, key, bytes);
  guestListIn(records);

  const head = readRecord(records, WorldRecord, KEYS.world) ?? {
    ...ifNew,
    tick: 0,
    dayOffset: dayOffsetFor(STARTING_HOUR, 0),
    weather: 'clear',
    settings: { ...DEFAULT_SETTINGS },
  };
  return { ...head, records, spaces: [], nextPlayerId: 0, isSaveUrgent: true };
}

function readCreatures(records: Records, key: string, habitat: Habitat, speciesIndices: number[]): Creatures {
  const parts = records.startingWith(key).map((_, part) => records.get(`${key} ${part}`));
  if (parts.length === 0 || !parts.every((part) => part !== undefined))
    throw new DamagedSaveError(key, 'a part is missing');
  try {
    return restoreCreatures(habitat, parts, speciesIndices);
  } catch (error) {
    throw error instanceof MalformedError ? new DamagedSaveError(key, error.message) : error;
  }
}

/**
 * An unbuilt world moves to the land on offer if the space is not a lasting one. It also does if it was closed
 * within seconds, and lacks tiles that are no longer on offer.
 */
function givesUpLand(records: Records, address: string, own: Ground, offered: Space): boolean {
  const isLost = (fileName: string): boolean =>
    !records.get(KEYS.tile(address, fileName)) && !offered.land.tiles.includes(fileName);
  const describe = ({ land, spawns }: Ground): string => JSON.stringify([land, spawns]);
  const isOutdated = !offered.lasting && describe(own) !== describe(offered);
  return (
    (isOutdated || own.land.tiles.some(isLost)) &&
    !isEdited(records, address) &&
    forgetUnbuiltCells(records, address)
  );
}

function firstCreatures(
  habitat: Habitat,
  { content, layout }: Pick<SpaceState, 'content' | 'layout'>,
  seed: number,
  roamers: number,
): Creatures {
  const { spawns, ranges } = layout;
  return createCreatures(habitat, {
    seed,
    population: roamers,
    safeSpot: { ...spawns.start, yaw: toRadians(spawns.start.yaw) },
    ranges: ranges.map((range) => ({ ...range, species: content.species.named(range.species).index })),
  });
}

/** Starts ticking a space. A world that has been there before keeps the land that it found then. */
export function openSpace(world: World, address: string, offered: Space, population: number): SpaceState {
  const section = readRecord(world.records, SectionRecord, KEYS.section(address));
  const keepsLand = section && !givesUpLand(world.records, address, section, offered);
  const spec = keepsLand ? { ...offered, land: section.land, spawns: section.spawns } : offered;
  const content = createContent(address, spec);
  const land = createTiledLand(spec.land);
  const edits = readEdits(world.records, address, spec.land);
  for (const block of edits.blocks.values()) land.reshape(block);
  const layout = withThings(spec, edits.things);
  const props = createPropField(land, createScatter(layout.props, spec.land, land, layout.spawns));
  const pieces = new Map<number, readonly Piece[]>();
  const speciesIds = content.species.all.map(({ id }) => id);
  const dormantSpecies = section?.species.filter((id) => !speciesIds.includes(id)) ?? [];
  const lifeless: Omit<SpaceState, 'creatures'> = {
    content,
    edits,
    layout,
    settings: world.settings,
    land,
    props,
    pieces,
    takenAt: new Map(),
    hewn: new WeakMap(),
    keepsakes: new Map(),
    ids: { next: 0 },
    missiles: new Set(),
    trapsRestUntil: new Map(),
    terrain: createTerrain(land, props, spec.props, pieces, spec.land.sites),
    tames: createTames(),
    quest: createQuest(content),
    raids: createRaids(),
    fixtures: createFixtures(layout),
    triggering: createTriggering(),
    deflated: null,
    players: [],
    happenings: [],
    unsaved: { cells: new Set(), ledger: null },
    dormant: { species: dormantSpecies, cells: new Map() },
  };
  lifeless.terrain.stood.arrange(layout);
  readCells(world.records, lifeless);
  pinsIn(world.records, address);

  const habitat = createHabitat(world, lifeless);
  const knownIds = [...speciesIds, ...dormantSpecies];
  const creatures = section
    ? readCreatures(
        world.records,
        KEYS.creatures(address),
        habitat,
        section.species.map((id) => knownIds.indexOf(id)),
      )
    : firstCreatures(habitat, lifeless, world.seed, population);
  const space = { ...lifeless, creatures };
  readTames(world.records, space);
  readQuest(world.records, space, world.tick);
  if (section) changeRanges(space, section.ranges, spec.ranges);
  world.spaces.push(space);
  return space;
}
