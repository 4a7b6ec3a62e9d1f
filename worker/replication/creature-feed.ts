import { createPose } from '#common/creatures/leg.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import type { CreatureChange, CreatureState } from '#common/protocol/creature-changes.ts';
import {
  attentionOf,
  type Creatures,
  creaturesNear,
  hasCreature,
  healthOf,
  legOf,
  poseAt,
  revisionOf,
  speciesOf,
  youthOf,
} from '../creatures/creatures.ts';
import {
  type CreatureFeed,
  GONE,
  isOwed,
  revise,
  type Tracked,
  takeChange,
  untold,
} from './creature-delivery.ts';

/** Metres. A creature comes into a player's interest nearer than it leaves, so none flickers at the edge. */
const INTEREST_METRES = 300;
const FORGETTING_METRES = 340;
/** Updates between two searches for creatures that have come into range. */
const SEARCH_INTERVAL = 4;
/** Each update that a change has waited counts as this much nearer, so the far ones get their turn. */
const METRES_PER_UPDATE_WAITED = 4;
/** Changes to one creature are an update further apart for each such distance, up to this many updates. */
const METRES_PER_SPACING = 6;
const LONGEST_SPACING = 4;

const pose = createPose();
const nearby: number[] = [];

function stateOf(creatures: Creatures, id: number): CreatureState {
  return {
    species: speciesOf(creatures, id),
    health: healthOf(creatures, id),
    youth: youthOf(creatures, id),
    attention: attentionOf(creatures, id),
    leg: legOf(creatures, id),
  };
}

/** The update that is being written. */
export interface Dispatch {
  readonly tick: number;
  readonly update: number;
  /** The newest update that has arrived. What an earlier one carried is lost, unless it was acknowledged. */
  readonly acknowledged: number;
  /** How many changes fit. */
  readonly room: number;
}

/** The changes for one update: the latest leg of each creature that the player lacks, nearest first. */
export function takeCreatureChanges(
  feed: CreatureFeed,
  creatures: Creatures,
  viewer: Readonly<GroundPoint>,
  { tick, update, acknowledged, room }: Dispatch,
): CreatureChange[] {
  const isSearching = update % SEARCH_INTERVAL === 1 || feed.size === 0;
  const distanceTo = (id: number): number => groundDistance(poseAt(creatures, id, tick, pose), viewer);
  if (isSearching) {
    for (const id of creaturesNear(creatures, viewer.x, viewer.z, INTEREST_METRES, nearby)) {
      if ((feed.get(id)?.revision ?? GONE) === GONE) feed.set(id, untold(revisionOf(creatures, id), update));
    }
  }

  const due: { id: number; tracked: Tracked; rank: number }[] = [];
  feed.forEach((tracked, id) => {
    const isGone =
      tracked.revision === GONE ||
      !hasCreature(creatures, id) ||
      (isSearching && distanceTo(id) > FORGETTING_METRES);
    revise(tracked, isGone ? GONE : revisionOf(creatures, id), update);
    if (!isOwed(tracked, acknowledged)) return;
    const metres = isGone ? 0 : distanceTo(id);
    if (update - tracked.lastSentIn < Math.min(LONGEST_SPACING, metres / METRES_PER_SPACING)) return;
    due.push({ id, tracked, rank: metres - (update - tracked.waitingSince) * METRES_PER_UPDATE_WAITED });
  });

  due.sort((a, b) => a.rank - b.rank);
  return due
    .slice(0, room)
    .map(({ id, tracked }) =>
      takeChange(id, tracked, tracked.revision === GONE ? null : stateOf(creatures, id), update),
    );
}
