import * as v from 'valibot';
import { isVisit } from '#common/rules/visiting.ts';
import { Finite, NonNegative } from '#common/space/fields.ts';
import { ORDERS } from '#common/tames/rules.ts';
import { isAlive, putOnStage, slotOfId } from '../creatures/casting.ts';
import { spawnCreature } from '../creatures/creatures.ts';
import { parseRecord, readRecord, StackRecord, Whole, writeRecord } from '../records/format.ts';
import type { Records } from '../records/records.ts';
import { packStacks, unpackStacks } from '../records/stacks.ts';
import type { SpaceState } from '../world.ts';
import { adopt } from './adopt.ts';
import { captiveOf, restrain } from './subdue.ts';
import type { Tame } from './tames.ts';

const tameKey = (address: string, id: number | ''): string => `space ${address} tame ${id}`;
const tamingKey = (address: string): string => `space ${address} taming`;

/** Null once it has been set free. */
const TameRecord = v.nullable(
  v.object({
    id: Whole,
    owner: v.string(),
    species: v.string(),
    name: v.string(),
    order: v.picklist(ORDERS),
    post: v.object({ x: Finite, z: Finite }),
    place: v.object({ x: Finite, y: Finite, z: Finite, yaw: Finite }),
    experience: NonNegative,
    health: NonNegative,
    downUntil: Whole,
    isSaddled: v.boolean(),
    load: v.array(StackRecord),
  }),
);

const TamingRecord = v.object({
  /** By identity, the tame that each character rides. */
  mounts: v.record(v.string(), Whole),
  captives: v.array(v.object({ creature: Whole, trust: Whole, trustsUntil: Whole, outUntil: Whole })),
});

type SavedTame = NonNullable<v.InferOutput<typeof TameRecord>>;

function asSaved(tame: Tame): SavedTame {
  const { id, owner, name, order, post, place, experience, health, downUntil, isSaddled } = tame;
  const load = [...packStacks(tame.load), ...tame.dormantStacks];
  return {
    id,
    owner,
    species: tame.species.id,
    name,
    order,
    post,
    place,
    experience,
    health,
    downUntil,
    isSaddled,
    load,
  };
}

export function recordTames(records: Records, { tames, content: { address } }: SpaceState): void {
  for (const id of tames.freed.splice(0)) writeRecord(records, TameRecord, tameKey(address, id), null);
  for (const tame of tames.all.values())
    writeRecord(records, TameRecord, tameKey(address, tame.id), asSaved(tame));
  writeRecord(records, TamingRecord, tamingKey(address), {
    mounts: Object.fromEntries(tames.mounts),
    captives: [...tames.captives]
      .filter(([, { trust, outUntil }]) => trust > 0 || outUntil > 0)
      .map(([creature, { trust, trustsUntil, outUntil }]) => ({ creature, trust, trustsUntil, outUntil })),
  });
}

/** One of a species that this space can no longer tame lies dormant: its record is left as it is. */
function readTame(space: SpaceState, { species: speciesId, load, ...saved }: SavedTame): void {
  const { creatures, content } = space;
  const species = content.species.withId(speciesId);
  if (!species?.taming) return;
  const { taming } = species;
  const { place } = saved;
  // Its creature is missing if it was a raider when last saved, or ran wild and died while the tame lay dormant.
  // A visited space saves no creatures.
  const isFree = !isVisit(space) && isAlive(creatures, saved.id) && !space.tames.all.has(saved.id);
  const isThere = isFree && creatures.table.species[slotOfId(saved.id)] === species.index;
  const id = isThere ? saved.id : spawnCreature(creatures, species.index, place.x, place.z);
  if (!isThere) space.tames.freed.push(saved.id);
  const { slots, dormantStacks } = unpackStacks(load, content, taming.slots);
  adopt(space, { ...saved, id, species, taming, load: slots, dormantStacks });
  putOnStage(creatures, id, place, place.yaw);
}

export function readTames(records: Records, space: SpaceState): void {
  const { address } = space.content;
  for (const { key, bytes } of records.startingWith(tameKey(address, ''))) {
    const saved = parseRecord(TameRecord, key, bytes);
    if (saved) readTame(space, saved);
  }
  const taming = readRecord(records, TamingRecord, tamingKey(address));
  for (const [identity, id] of Object.entries(taming?.mounts ?? {})) space.tames.mounts.set(identity, id);
  for (const { creature, ...saved } of taming?.captives ?? []) {
    if (isAlive(space.creatures, creature))
      restrain(space, creature, Object.assign(captiveOf(space, creature), saved));
  }
}
