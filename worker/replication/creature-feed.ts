import { createPose } from '#common/creatures/leg.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import type { CreatureChange, CreatureState } from '#common/protocol/creature-changes.ts';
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
/** Each update that a change has waited counts as this much nearer, so the far ones get their turn. */
const METRES_PER_UPDATE_WAITED = 4;
/** Changes to one creature are an update further apart for each such distance, up to this many updates. */
const METRES_PER_SPACING = 6;
const LONGEST_SPACING = 4;
const GONE = -1;

/** The updates that have carried something, or 'arrived' once one of them has been acknowledged. */
type Delivery = number[] | 'arrived';

interface Tracked {
  revision: number;
  /** The update since which a change has been waiting. */
  waitingSince: number;
  lastSentIn: number;
  delivery: Delivery;
  /** All of the state but its move, as last sent. */
  details: string;
  detailsDelivery: Delivery;
}

/** By id, the creatures that a player knows of or is about to. */
export type CreatureFeed = Map<number, Tracked>;

const pose = createPose();
const nearby: number[] = [];

function untold(revision: number, update: number): Tracked {
  return {
    revision,
    waitingSince: update,
    lastSentIn: -Infinity,
    delivery: [],
    details: '',
    detailsDelivery: [],
  };
}

function withUpdate(delivery: Delivery, update: number): Delivery {
  if (delivery === 'arrived') return delivery;
  return [...delivery.filter((sent) => update - sent <= 2 * ACKNOWLEDGED_HISTORY), update];
}

function stateOf(creatures: Creatures, id: number): CreatureState {
  return {
    species: speciesOf(creatures, id),
    health: healthOf(creatures, id),
    youth: youthOf(creatures, id),
    attention: attentionOf(creatures, id),
    leg: legOf(creatures, id),
  };
}

function takeChange(creatures: Creatures, id: number, tracked: Tracked, update: number): CreatureChange {
  tracked.delivery = withUpdate(tracked.delivery, update);
  tracked.lastSentIn = update;
  tracked.waitingSince = update;
  if (tracked.revision === GONE) return { id, state: null, move: null };
  const state = stateOf(creatures, id);
  const { attention, leg, ...rest } = state;
  const details = Object.values(rest).join();
  if (details !== tracked.details) Object.assign(tracked, { details, detailsDelivery: [] });
  if (tracked.detailsDelivery === 'arrived') return { id, state: null, move: { attention, leg } };
  tracked.detailsDelivery = withUpdate(tracked.detailsDelivery, update);
  return { id, state, move: null };
}

function revise(tracked: Tracked, revision: number, update: number): void {
  if (revision === tracked.revision) return;
  const wasWaiting = tracked.delivery !== 'arrived' && tracked.delivery.length === 0;
  if (!wasWaiting) tracked.waitingSince = update;
  tracked.revision = revision;
  tracked.delivery = [];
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
  for (const [id, tracked] of feed) {
    const isGone =
      tracked.revision === GONE ||
      !hasCreature(creatures, id) ||
      (isSearching && distanceTo(id) > FORGETTING_METRES);
    revise(tracked, isGone ? GONE : revisionOf(creatures, id), update);
    const { delivery } = tracked;
    if (delivery === 'arrived' || (delivery.at(-1) ?? 0) > acknowledged) continue;
    const metres = isGone ? 0 : distanceTo(id);
    if (update - tracked.lastSentIn < Math.min(LONGEST_SPACING, metres / METRES_PER_SPACING)) continue;
    due.push({ id, tracked, rank: metres - (update - tracked.waitingSince) * METRES_PER_UPDATE_WAITED });
  }

  due.sort((a, b) => a.rank - b.rank);
  return due.slice(0, room).map(({ id, tracked }) => takeChange(creatures, id, tracked, update));
}

export function acknowledgeCreatures(feed: CreatureFeed, { newestUpdate, earlierUpdates }: Report): void {
  const hasArrived = (update: number): boolean => {
    const age = newestUpdate - update;
    return (
      age === 0 || (age > 0 && age <= ACKNOWLEDGED_HISTORY && ((earlierUpdates >>> (age - 1)) & 1) === 1)
    );
  };
  const settled = (delivery: Delivery): Delivery =>
    delivery === 'arrived' || delivery.some(hasArrived) ? 'arrived' : delivery;
  for (const [id, tracked] of feed) {
    tracked.delivery = settled(tracked.delivery);
    tracked.detailsDelivery = settled(tracked.detailsDelivery);
    if (tracked.revision === GONE && tracked.delivery === 'arrived') feed.delete(id);
  }
}
