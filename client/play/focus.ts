import { cellsAround } from '#common/grid.ts';
import { forwardX, forwardZ, wrapAngle, yawTowards } from '#common/math/angle.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { ARM_REACH, heldItem, isWithin } from '#common/rules/actor.ts';
import { canEat, canGain, canPickUp, canPlace, canTend, isRefusal } from '#common/rules/checks.ts';
import { nearestOnCarcass } from '#common/rules/reach.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { type PieceKind, stacksOf } from '#common/space/content.ts';
import type { Replica } from '../replica/replica.ts';
import type { Prompt } from '../ui/play-view.ts';

// What the player's two buttons would do right now, by the same checks that the host will run.

/** A radian off the line of sight counts as this many metres further away. */
const METRES_PER_RADIAN = 1.2;
/** Something that would be refused gives way to anything that would not. */
const REFUSAL_PENALTY = 10;
/** A carcass or a fire matters more than the sticks around it. */
const PICK_UP_PENALTY = 1.5;
const PLACING_METRES = 2;

export interface Offer extends Prompt {
  readonly intent: Intent;
}

interface Candidate extends Omit<Offer, 'action'> {
  readonly at: Readonly<Point>;
}

const cells: number[] = [];

function refusalIn(outcome: unknown): Refusal | null {
  return isRefusal(outcome) ? outcome : null;
}

function* pickUps({ known }: Replica, cell: number): Generator<Candidate> {
  const props = known.props.propsIn(cell);
  for (let index = 0; index < props.length; index++) {
    const prop = props[index];
    const pickup = prop && isWithin(known.self, prop, ARM_REACH) && known.content.props.all[prop.kind].pickup;
    if (!pickup) continue;
    yield {
      at: prop,
      verb: 'pick-up',
      subject: known.content.items.named(pickup.item).title,
      refusal: refusalIn(canPickUp(known, known.self, cell, index)),
      intent: { kind: 'pick-up', cell, index },
    };
  }
}

function* fires({ known, clock }: Replica, cell: number): Generator<Candidate> {
  for (const [index, piece] of (known.pieces.get(cell) ?? []).entries()) {
    if (!piece.kind.fire || !isWithin(known.self, piece, ARM_REACH)) continue;
    const tending = canTend(known.content, known.self, piece, clock.shownTick);
    const refusal = refusalIn(tending);
    // Whoever has just hung up their last piece needs no telling that they have none left.
    if (refusal === 'nothing-to-cook' && piece.cooking.length > 0) continue;
    const taken = isRefusal(tending) ? undefined : tending.gained.at(0)?.item;
    const hung = isRefusal(tending) ? undefined : tending.piece.cooking.at(-1)?.item;
    const subject = (taken ?? hung ?? piece.kind).title;
    yield {
      at: piece,
      verb: taken ? 'take' : 'cook',
      subject,
      refusal,
      intent: { kind: 'tend', cell, index },
    };
  }
}

function* carcasses({ known, herd }: Replica): Generator<Candidate> {
  for (const creature of herd.values()) {
    const at = creature.health === 0 && nearestOnCarcass(known.self.body, creature);
    if (!at || !isWithin(known.self, at, ARM_REACH)) continue;
    yield {
      at,
      verb: 'harvest',
      subject: creature.species.title,
      refusal: refusalIn(canGain(known.self.slots, stacksOf(known.content.items, creature.life.harvest))),
      intent: { kind: 'harvest', creature: creature.id },
    };
  }
}

/** The thing within reach that the player most plainly means. */
export function offerToInteract(replica: Replica, yaw: number): Offer | null {
  const { self, terrain } = replica.known;
  const { body } = self;
  const candidates = [...carcasses(replica)];
  for (const cell of cellsAround(terrain.land.grid, body.x, body.z, ARM_REACH, cells)) {
    candidates.push(...fires(replica, cell), ...pickUps(replica, cell));
  }
  const cost = ({ at, verb, refusal }: Candidate): number =>
    groundDistance(at, body) +
    Math.abs(wrapAngle(yawTowards(at.x - body.x, at.z - body.z) - yaw)) * METRES_PER_RADIAN +
    (verb === 'pick-up' ? PICK_UP_PENALTY : 0) +
    (refusal ? REFUSAL_PENALTY : 0);
  const best = candidates.toSorted((a, b) => cost(a) - cost(b)).at(0);
  return best ? { ...best, action: 'interact' } : null;
}

/** The piece that the held item would build, if it builds one. */
export function heldPiece({ known }: Replica): PieceKind | null {
  const use = heldItem(known.self)?.use;
  return use?.kind === 'place' ? known.content.pieces.named(use.piece) : null;
}

export function placingSpot(from: Readonly<Point>, yaw: number): { x: number; z: number; yaw: number } {
  return { x: from.x + forwardX(yaw) * PLACING_METRES, z: from.z + forwardZ(yaw) * PLACING_METRES, yaw };
}

/** Null when using the held item is simply a strike. */
export function offerToUse(replica: Replica, yaw: number): Offer | null {
  const { known } = replica;
  const item = heldItem(known.self);
  if (item?.use?.kind === 'eat') {
    return {
      action: 'use',
      verb: 'eat',
      subject: item.title,
      refusal: canEat(known.self),
      intent: { kind: 'eat' },
    };
  }
  const kind = heldPiece(replica);
  if (!kind) return null;
  const spot = placingSpot(known.self.body, yaw);
  const refusal = refusalIn(canPlace(known, known.self, kind, spot));
  return { action: 'use', verb: 'place', subject: kind.title, refusal, intent: { kind: 'place', ...spot } };
}
