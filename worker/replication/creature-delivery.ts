import type { CreatureChange, CreatureState } from '#common/protocol/creature-changes.ts';
import { ACKNOWLEDGED_HISTORY, type Report } from '#common/protocol/from-player.ts';

// What a player is known to have of each creature, over a lane that loses updates.

export const GONE = -1;

/** The updates that have carried something, or 'arrived' once one of them has been acknowledged. */
type Delivery = number[] | 'arrived';

export interface Tracked {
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

export function untold(revision: number, update: number): Tracked {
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

export function takeChange(
  id: number,
  tracked: Tracked,
  state: CreatureState | null,
  update: number,
): CreatureChange {
  tracked.delivery = withUpdate(tracked.delivery, update);
  tracked.lastSentIn = update;
  tracked.waitingSince = update;
  if (!state) return { id, state: null, move: null };
  const { attention, leg, ...rest } = state;
  const details = Object.values(rest).join();
  if (details !== tracked.details) Object.assign(tracked, { details, detailsDelivery: [] });
  if (tracked.detailsDelivery === 'arrived') return { id, state: null, move: { attention, leg } };
  tracked.detailsDelivery = withUpdate(tracked.detailsDelivery, update);
  return { id, state, move: null };
}

export function revise(tracked: Tracked, revision: number, update: number): void {
  if (revision === tracked.revision) return;
  const wasWaiting = tracked.delivery !== 'arrived' && tracked.delivery.length === 0;
  if (!wasWaiting) tracked.waitingSince = update;
  tracked.revision = revision;
  tracked.delivery = [];
}

/** Whether the latest revision has yet to be sent, or is known to have been lost. */
export function isOwed({ delivery }: Tracked, acknowledged: number): boolean {
  return delivery !== 'arrived' && (delivery.at(-1) ?? 0) <= acknowledged;
}

export function acknowledgeCreatures(
  feed: CreatureFeed,
  { newestUpdate, earlierUpdates }: Pick<Report, 'newestUpdate' | 'earlierUpdates'>,
): void {
  const hasArrived = (update: number): boolean => {
    const age = newestUpdate - update;
    return (
      age === 0 || (age > 0 && age <= ACKNOWLEDGED_HISTORY && ((earlierUpdates >>> (age - 1)) & 1) === 1)
    );
  };
  const settled = (delivery: Delivery): Delivery =>
    delivery === 'arrived' || delivery.some(hasArrived) ? 'arrived' : delivery;
  // Unlike a loop over its entries, this allocates nothing for each.
  feed.forEach((tracked, id) => {
    tracked.delivery = settled(tracked.delivery);
    tracked.detailsDelivery = settled(tracked.detailsDelivery);
    if (tracked.revision === GONE && tracked.delivery === 'arrived') feed.delete(id);
  });
}
