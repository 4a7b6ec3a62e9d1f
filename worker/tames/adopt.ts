import type { Species } from '#common/space/content.ts';
import type { Taming } from '#common/space/taming.ts';
import { cast, putOnStage, takeFromTheWild } from '../creatures/casting.ts';
import { spawnCreature } from '../creatures/creatures.ts';
import type { SpaceState } from '../world.ts';
import { roleFor } from './obey.ts';
import { announce, type Tame } from './tames.ts';

type Beginnings = Pick<Tame, 'id' | 'owner' | 'species' | 'taming' | 'name' | 'place'> & Partial<Tame>;

/** Makes a living creature a tame. Whatever `beginnings` leaves out starts afresh. */
export function adopt(space: SpaceState, beginnings: Beginnings): Tame {
  const { id, species, taming, place } = beginnings;
  const tame: Tame = {
    order: 'follow',
    post: { x: place.x, z: place.z },
    experience: 0,
    health: species.life.health,
    downUntil: 0,
    healsFrom: 0,
    isSaddled: false,
    load: Array.from({ length: taming.slots }, () => null),
    dormantStacks: [],
    rider: null,
    blow: null,
    foe: null,
    chore: null,
    shunned: new Set(),
    revision: 0,
    summary: '',
    ...beginnings,
  };
  space.tames.captives.delete(id);
  space.tames.all.set(id, tame);
  takeFromTheWild(space.creatures, id);
  cast(space.creatures, id, roleFor(space, tame));
  return tame;
}

/** Makes a tame out of nothing, with its saddle on if it takes one. */
export function conjureTame(space: SpaceState, owner: string, species: Species, place: Tame['place']): Tame {
  const { taming } = species;
  if (!taming) throw new Error(`A ${species.name} cannot be tamed.`);
  const id = spawnCreature(space.creatures, species.index, place.x, place.z);
  putOnStage(space.creatures, id, place, place.yaw);
  const isSaddled = taming.riding !== undefined;
  const tame = adopt(space, { id, owner, species, taming, name: nameFor(space, taming), place, isSaddled });
  announce(space, 'tamed', tame);
  return tame;
}

export function nameFor(space: SpaceState, { names }: Taming): string {
  const taken = new Set(Array.from(space.tames.all.values(), ({ name }) => name));
  return names.find((name) => !taken.has(name)) ?? names[taken.size % names.length];
}

export function tamesOwnedBy({ tames }: SpaceState, identity: string): Tame[] {
  return [...tames.all.values()].filter(({ owner }) => owner === identity);
}
