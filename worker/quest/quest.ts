import type { Placement } from '#common/building/piece.ts';
import type { Leg } from '#common/creatures/leg.ts';
import type { Hazard } from '#common/quest/hazard.ts';
import { placeNamed } from '#common/quest/places.ts';
import type { Content, Item, Species } from '#common/space/content.ts';
import type { Alpha, Move } from '#common/space/quest.ts';
import type { Player } from '../world.ts';

export interface LiveHazard extends Hazard {
  readonly damage: number;
  /** By player id, or by a tame's id less than zero: when each was last dealt with. */
  readonly judged: Map<number, number>;
}

/** An alpha that is in the world, which it is only while someone is near its lair. */
export interface Fight {
  readonly creature: number;
  /** Those whom it is fighting. It sleeps while there are none. */
  fighters: Player[];
  nextMoveTick: number;
  /** How many moves it has begun, and the one that it has yet to finish. */
  turn: number;
  move: { spec: Move; timesLeft: number } | null;
  /** The legs of that move that are still to come. */
  readonly legs: Leg[];
  dazedUntil: number;
  hazards: LiveHazard[];
  minions: number[];
  /** By player id, when they were last off the ground. */
  readonly airborneTicks: Map<number, number>;
}

export interface Lair {
  readonly index: number;
  readonly alpha: Alpha;
  readonly species: Species;
  readonly key: Item;
  readonly place: Placement;
  /** The alpha's. Its wounds last for a while, so that a death in the fight is no fresh start. */
  health: number;
  healsAt: number;
  /** Null until it has first been slain. */
  returnsAt: number | null;
  isKeySet: boolean;
  fight: Fight | null;
}

export interface QuestState {
  readonly lairs: readonly Lair[];
  openedTick: number | null;
  /** The identities that have called their gift from the gate. */
  readonly gifted: Set<string>;
  /** By species id, what the save holds of alphas that this space no longer has. */
  readonly dormant: Map<string, Pick<Lair, 'health' | 'healsAt' | 'returnsAt' | 'isKeySet'>>;
}

/** An alpha whose lair the land lacks counts as slain, with its key in the gate. */
export function createQuest({ space, species: allSpecies, items }: Content): QuestState {
  const lairs = (space.quest?.alphas ?? []).flatMap((alpha, index): Lair[] => {
    const place = placeNamed(space, alpha.lair);
    const species = allSpecies.named(alpha.species);
    const key = items.named(alpha.key);
    const { health } = species.life;
    return place
      ? [
          {
            index,
            alpha,
            species,
            key,
            place,
            health,
            healsAt: 0,
            returnsAt: null,
            isKeySet: false,
            fight: null,
          },
        ]
      : [];
  });
  return { lairs, openedTick: null, gifted: new Set(), dormant: new Map() };
}
