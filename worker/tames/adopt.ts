import { cast, takeFromTheWild } from '../creatures/casting.ts';
import type { SpaceState } from '../world.ts';
import { roleFor } from './obey.ts';
import type { Tame } from './tames.ts';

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

export function tamesOwnedBy({ tames }: SpaceState, identity: string): Tame[] {
  return [...tames.all.values()].filter(({ owner }) => owner === identity);
}
