import type { Piece } from '#common/building/piece.ts';
import { cellsAround } from '#common/grid.ts';
import { turnToFace } from '#common/math/angle.ts';
import { groundDistance, length2, type Point } from '#common/math/point.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { ARM_REACH, isWithin } from '#common/rules/actor.ts';
import { canHandle, canPickUp, isRefusal, reachTo } from '#common/rules/checks.ts';
import { THIRSTY } from '#common/rules/condition.ts';
import { type Aim, nearestOnCarcass } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { canRaise } from '#common/rules/rescue.ts';
import { mayIntend } from '#common/rules/visiting.ts';
import { canDrinkAt, waterInReach } from '#common/rules/water.ts';
import { MAX_PIECE_RADIUS } from '#common/space/piece.ts';
import type { Replica } from '../replica/replica.ts';
import type { Prompt } from '../ui/play-view.ts';
import { CAMP_TEXT } from '../ui/text/camp.ts';
import { firstMet, type Shaped } from './first-met.ts';
import { offerAtPiece } from './piece-offers.ts';
import { questOffers } from './quest-offers.ts';
import { offerToDismount, tameOffers } from './tame-offers.ts';

// What interacting would do right now, by the same checks that the host will run.

/** A radian off the line of sight counts as this many metres further away. */
const METRES_PER_RADIAN = 1.2;
/** Something that would be refused gives way to anything that would not. */
const REFUSAL_PENALTY = 10;
/** A carcass or a fire matters more than the sticks, or the tames, around it. */
const PICK_UP_PENALTY = 1.5;
const RESCUE_BONUS = 10;
/** Of the line of sight. A tame at one's heel is always in reach, so it is meant only within this. */
const AHEAD_RADIANS = 0.9;
const STANDING_SPEED = 1;
/** No screen opens for a piece behind the player's back. */
const SCREEN_RADIANS = Math.PI / 2;

export interface Offer extends Prompt {
  readonly intent: Intent | null;
  /** Opening a piece's screen is the player's own affair, and asks nothing of the host. */
  readonly opens?: Piece;
  /** So is opening a tame's, by its id. */
  readonly visits?: number;
  /** It can be taken up, but no prompt shows it. */
  readonly isUnspoken?: boolean;
  /** It is in reach, but the player looks elsewhere. */
  readonly isAside?: boolean;
}

type Candidate = Omit<Offer, 'action'> & Shaped;

const cells: number[] = [];

export function refusalIn(outcome: unknown): Refusal | null {
  return isRefusal(outcome) ? outcome : null;
}

function isAtHeel(verb: Offer['verb']): boolean {
  return verb === 'ride' || verb === 'command';
}

function pickUps({ known }: Replica, cell: number): Candidate[] {
  const props = known.props.propsIn(cell);
  const found: Candidate[] = [];
  for (let index = 0; index < props.length; index++) {
    const prop = props[index];
    const pickup = prop && isWithin(known.self, prop, ARM_REACH) && known.content.props.all[prop.kind].pickup;
    if (!pickup) continue;
    found.push({
      at: prop,
      verb: 'pick-up',
      subject: known.content.items.named(pickup.item).title,
      refusal: refusalIn(canPickUp(known, known.self, cell, index)),
      intent: { kind: 'pick-up', cell, index },
    });
  }
  return found;
}

function* pieces(replica: Replica, cell: number): Generator<Candidate> {
  const { known } = replica;
  for (const piece of known.pieces.get(cell) ?? []) {
    const offer = isWithin(known.self, piece, reachTo(piece)) && offerAtPiece(replica, piece);
    if (offer && !canHandle(known, known.self, piece)) yield { ...offer, at: piece, shape: piece };
  }
}

function carcasses({ known, herd }: Replica): Candidate[] {
  const found: Candidate[] = [];
  for (const creature of herd.values()) {
    const at = creature.health === 0 && nearestOnCarcass(known.self.body, creature);
    if (!at || !isWithin(known.self, at, ARM_REACH)) continue;
    found.push({
      at,
      shape: creature,
      verb: 'harvest',
      subject: creature.species.title,
      // Only the host knows who will share it, and so how much room it takes.
      refusal: null,
      intent: { kind: 'harvest', creature: creature.id },
    });
  }
  return found;
}

function* downedFriends({ known, friends }: Replica): Generator<Candidate> {
  for (const { player, rescue } of known.company.downed) {
    const at = friends.get(player);
    if (!at || rescue || canRaise(known, known.self, at)) continue;
    const subject = known.roster.get(player)?.name ?? '';
    yield { at, verb: 'revive', subject, refusal: null, intent: { kind: 'raise', player } };
  }
}

/** The sea is mentioned only to someone who might be tempted by it. */
function offerToDrink({ known: { self, terrain } }: Replica, yaw: number): Offer | null {
  const water = waterInReach(terrain.land, self, yaw);
  const refusal = canDrinkAt(water, self);
  if (!water || (refusal && self.condition.water >= THIRSTY)) return null;
  return {
    action: 'interact',
    verb: 'drink',
    subject: CAMP_TEXT.waters[water.kind],
    refusal,
    intent: { kind: 'drink' },
  };
}

/** The thing within reach that the player aims at, or else most plainly means. */
export function offerToInteract(replica: Replica, sight: Readonly<Point>, aim: Aim): Offer | null {
  const { yaw } = aim;
  const { self, terrain } = replica.known;
  const { body } = self;
  const inReach = [...downedFriends(replica), ...carcasses(replica), ...questOffers(replica.known)];
  const isMounted = body.mount !== null;
  if (!isMounted) inReach.push(...tameOffers(replica));
  for (const cell of cellsAround(terrain.land.grid, body.x, body.z, ARM_REACH + MAX_PIECE_RADIUS, cells)) {
    // From the saddle only doors are in reach, so that nothing gets in the way of getting off.
    if (isMounted)
      inReach.push(...[...pieces(replica, cell)].filter(({ intent }) => intent?.kind === 'swing'));
    else inReach.push(...pieces(replica, cell), ...pickUps(replica, cell));
  }
  const isAllowed = ({ intent }: Omit<Offer, 'action'>): boolean =>
    !intent || mayIntend(replica.known, intent);
  const allowed = inReach.filter(isAllowed);
  // A follower is always underfoot, and its orders have a key of their own.
  const isOccupied =
    length2(body.velocityX, body.velocityZ) > STANDING_SPEED ||
    allowed.some(({ verb }) => verb === 'harvest');
  const candidates = allowed.filter(({ verb }) => verb !== 'command' || !isOccupied);
  const offAim = (at: Point): number => Math.abs(turnToFace(body, yaw, at));
  const cost = ({ at, verb, intent, refusal }: Candidate): number =>
    groundDistance(at, body) +
    offAim(at) * METRES_PER_RADIAN +
    (intent?.kind === 'pick-up' || isAtHeel(verb) ? PICK_UP_PENALTY : 0) +
    (verb === 'revive' ? -RESCUE_BONUS : 0) +
    (refusal ? REFUSAL_PENALTY : 0);
  const likeliest = candidates
    .filter(({ at, verb }) => !isAtHeel(verb) || offAim(at) < AHEAD_RADIANS)
    .filter(({ at, opens }) => !opens || offAim(at) < SCREEN_RADIANS)
    .toSorted((a, b) => cost(a) - cost(b))
    .at(0);
  const aimedAt = likeliest?.verb === 'revive' ? likeliest : firstMet(candidates, sight, aim);
  const best = aimedAt ?? (likeliest && { ...likeliest, isAside: offAim(likeliest.at) > AHEAD_RADIANS });
  if (isMounted && (!best || best.refusal)) return offerToDismount(replica);
  const offer: Offer | null = best ? { ...best, action: 'interact' } : offerToDrink(replica, yaw);
  return offer && isAllowed(offer) ? offer : null;
}
