import { groundDistance, length2 } from '#common/math/point.ts';
import { heldItem } from '#common/rules/actor.ts';
import { MAX_BODY_REACH } from '#common/space/life.ts';
import { helpingFor, touchOn, trustFrom } from '#common/tames/rules.ts';
import type { SeenCreature } from '../replica/herd.ts';
import type { Replica } from '../replica/replica.ts';
import { captiveAt, type KnownTame, riddenBy } from '../replica/tames.ts';
import type { Shaped } from './first-met.ts';
import type { Offer } from './focus.ts';

// What interacting would do to a tame, or to a creature that is being won.

const STANDING_SPEED = 0.5;

type Proposal = Omit<Offer, 'action'>;

function offerToCaptive({ known, clock }: Replica, { id, species }: SeenCreature): Proposal | null {
  const captive = captiveAt(known.tames, id, clock.shownTick);
  if (!species.taming || !(captive?.isOut || captive?.isTempted)) return null;
  const lack = helpingFor(known.self, species.taming) ? null : 'no-feed';
  return {
    verb: 'feed',
    subject: species.title,
    refusal: captive.isChewing ? 'still-eating' : lack,
    intent: { kind: 'feed', creature: id },
  };
}

function offerToTame({ known: { self } }: Replica, tame: KnownTame): Proposal | null {
  const { id: creature, name: subject, taming } = tame;
  const offer = (verb: 'feed' | 'saddle' | 'ride'): Proposal => ({
    verb,
    subject,
    refusal: verb === 'feed' && !helpingFor(self, taming) ? 'no-feed' : null,
    intent: { kind: verb === 'ride' ? 'mount' : verb, creature },
  });
  if (tame.isDown || (tame.health < 1 && trustFrom(taming, heldItem(self)) > 0)) return offer('feed');
  if (tame.isSaddled) return offer('ride');
  if (self.slots.some((stack) => stack && stack.item.name === taming.riding?.saddle)) return offer('saddle');
  return { verb: 'command', subject, refusal: null, intent: null, visits: creature };
}

export function* tameOffers(replica: Replica): Generator<Proposal & Shaped> {
  const { self, tames } = replica.known;
  for (const id of [...tames.all.keys(), ...tames.captives.keys()]) {
    const creature = replica.herd.get(id);
    if (!creature?.health || groundDistance(creature.pose, self.body) > MAX_BODY_REACH) continue;
    const at = touchOn(self, creature);
    const tame = tames.all.get(id);
    const offer = at && (tame ? offerToTame(replica, tame) : offerToCaptive(replica, creature));
    if (offer) yield { ...offer, at, shape: creature };
  }
}

export function offerToDismount({ known, playerId }: Replica): Offer {
  const { mode, velocityX, velocityZ } = known.self.body;
  const isAloft = mode === 'fly' || mode === 'air';
  return {
    action: 'interact',
    verb: 'dismount',
    subject: riddenBy(known.tames, playerId)?.name ?? '',
    refusal: isAloft ? 'land-first' : null,
    isUnspoken: isAloft || length2(velocityX, velocityZ) > STANDING_SPEED,
    intent: { kind: 'dismount' },
  };
}
