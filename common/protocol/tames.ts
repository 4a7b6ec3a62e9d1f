import { MAX_LOAD_SLOTS } from '../space/taming.ts';
import { ORDERS } from '../tames/rules.ts';
import { fixed, flag, list, oneOf, optional, struct, unsigned, within } from './codec.ts';
import { nameCodec } from './greeting.ts';

// The messages of taming and riding. A tame goes by its creature's id.

const metres = fixed(1 / 4);
const point = { x: metres, y: metres, z: metres };
const share = within(1, 8);

export const TAME_INTENTS = {
  feed: { creature: unsigned },
  saddle: { creature: unsigned },
  mount: { creature: unsigned },
  dismount: {},
  /** The mount strikes. */
  spur: { seenTick: unsigned },
  order: { creature: unsigned, order: oneOf(ORDERS) },
  rename: { creature: unsigned, name: nameCodec },
  /** Both move one stack by its slot, or with none all that they sensibly can. */
  load: { creature: unsigned, slot: optional(unsigned) },
  unload: { creature: unsigned, slot: optional(unsigned) },
  'set-free': { creature: unsigned },
};

const TAMING_EVENTS = ['fed', 'tamed', 'saddled', 'mounted', 'spurred', 'hurt', 'grown', 'beaten'] as const;

export const TAME_NEWS = {
  tame: {
    id: unsigned,
    species: unsigned,
    name: nameCodec,
    isOwn: flag,
    order: oneOf(ORDERS),
    experience: unsigned,
    health: share,
    isSaddled: flag,
    isDown: flag,
    rider: optional(unsigned),
    x: metres,
    z: metres,
    load: list(optional(struct({ item: unsigned, count: unsigned, used: unsigned })), MAX_LOAD_SLOTS),
  },
  'tame-gone': { id: unsigned },
  /** Repeated for as long as a wild creature is being won. */
  captive: {
    creature: unsigned,
    tick: unsigned,
    torpor: share,
    trust: share,
    heldSeconds: unsigned,
    isOut: flag,
    isTempted: flag,
    isChewing: flag,
    ...point,
  },
  taming: { event: oneOf(TAMING_EVENTS), creature: unsigned, species: unsigned, ...point },
};
