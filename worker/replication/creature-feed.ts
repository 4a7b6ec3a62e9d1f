import { createPose } from '#common/creatures/leg.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { type CreatureChange, MAX_CREATURES_PER_UPDATE } from '#common/protocol/creature-changes.ts';
import { ACKNOWLEDGED_HISTORY, type Report } from '#common/protocol/from-player.ts';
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

/** Metres. A creature comes into a player's interest nearer than it leaves, so none flickers at the edge. */
const INTEREST_METRES = 300;
const FORGETTING_METRES = 340;
/** Updates between two searches for creatures that have come into range. */
const SEARCH_INTERVAL = 4;
/** Updates to wait for an acknowledgement before sending the same state again. */
const RESEND_INTERVAL = 4;
/** Each update that a change has waited counts as this much nearer, so the far ones get their turn. */
const METRES_PER_UPDATE_WAITED = 4;
const GONE = -1;

interface Tracked {
  revision: number;
  changedIn: number;
  /** The updates that have carried this revision, until one of them is acknowledged. */
  sentIn: number[];
  isAcknowledged: boolean;
}

/** By id, the creatures that a player knows of or is about to. */
export type CreatureFeed = Map<number, Tracked>;

const pose = createPose();
const nearby: number[] = [];

function changed(revision: number, update: number): Tracked {
  return { revision, changedIn: update, sentIn: [], isAcknowledged: false };
}

function stateOf(creatures: Creatures, id: number): CreatureChange['state'] {
  return {
    species: speciesOf(creatures, id),
    health: healthOf(creatures, id),
    youth: youthOf(creatures, id),
    attention: attentionOf(creatures, id),
    leg: legOf(creatures, id),
  };
}

/** The changes for one update: the latest leg of each creature that the player lacks, nearest first. */
export function takeCreatureChanges(
  feed: CreatureFeed,
  creatures: Creatures,
  viewer: Readonly<GroundPoint>,
  tick: number,
  update: number,
): CreatureChange[] {
  const isSearching = update % SEARCH_INTERVAL === 1 || feed.size === 0;
  const distanceTo = (id: number): number => groundDistance(poseAt(creatures, id, tick, pose), viewer);
  if (isSearching) {
    for (const id of creaturesNear(creatures, viewer.x, viewer.z, INTEREST_METRES, nearby)) {
      if ((feed.get(id)?.revision ?? GONE) === GONE) feed.set(id, changed(revisionOf(creatures, id), update));
    }
  }

  const due: { id: number; tracked: Tracked; rank: number }[] = [];
  for (const [id, before] of feed) {
    const isGone =
      before.revision === GONE ||
      !hasCreature(creatures, id) ||
      (isSearching && distanceTo(id) > FORGETTING_METRES);
    const revision = isGone ? GONE : revisionOf(creatures, id);
    let tracked = before;
    if (revision !== before.revision) {
      tracked = changed(revision, before.sentIn.length > 0 ? update : before.changedIn);
      feed.set(id, tracked);
    }
    if (tracked.isAcknowledged || update - (tracked.sentIn.at(-1) ?? -Infinity) < RESEND_INTERVAL) continue;
    const waited = update - (tracked.sentIn.at(-1) ?? tracked.changedIn);
    due.push({ id, tracked, rank: (isGone ? 0 : distanceTo(id)) - waited * METRES_PER_UPDATE_WAITED });
  }

  due.sort((a, b) => a.rank - b.rank);
  return due.slice(0, MAX_CREATURES_PER_UPDATE).map(({ id, tracked }) => {
    tracked.sentIn = [...tracked.sentIn.filter((sent) => update - sent <= 2 * ACKNOWLEDGED_HISTORY), update];
    return { id, state: tracked.revision === GONE ? null : stateOf(creatures, id) };
  });
}

export function acknowledgeCreatures(feed: CreatureFeed, { newestUpdate, earlierUpdates }: Report): void {
  const hasArrived = (update: number): boolean => {
    const age = newestUpdate - update;
    return (
      age === 0 || (age > 0 && age <= ACKNOWLEDGED_HISTORY && ((earlierUpdates >>> (age - 1)) & 1) === 1)
    );
  };
  for (const [id, tracked] of feed) {
    if (tracked.isAcknowledged || !tracked.sentIn.some(hasArrived)) continue;
    if (tracked.revision === GONE) feed.delete(id);
    else tracked.isAcknowledged = true;
  }
}
