import type { Piece } from '#common/building/piece.ts';
import { groundDistance } from '#common/math/point.ts';
import { heldItem } from '#common/rules/actor.ts';
import { isRefusal } from '#common/rules/checks.ts';
import { canRepair } from '#common/rules/crafting.ts';
import { totalled } from '#common/rules/inventory.ts';
import { canTend, progressOf, yieldAt } from '#common/rules/tending.ts';
import { hourAt, isNight } from '#common/time.ts';
import type { Replica } from '../replica/replica.ts';
import type { Offer } from './focus.ts';

// What interacting with each kind of piece would do.

type PieceOffer = Omit<Offer, 'action'>;

/** Stepping up to a station also repairs whatever can be repaired there. */
function offerToCraft({ known }: Replica, piece: Piece): PieceOffer | null {
  if (known.content.recipes.every(({ station }) => station !== piece.kind)) return null;
  const intent = isRefusal(canRepair(known, known.self)) ? null : ({ kind: 'repair' } as const);
  return { verb: 'craft', subject: piece.kind.title, refusal: null, intent, opens: piece };
}

function offerToTend(replica: Replica, piece: Piece, verb: Offer['verb']): PieceOffer {
  const { known, clock } = replica;
  const { content } = known;
  const tending = canTend(content, known.self, piece, clock.shownTick);
  const intent = { kind: 'tend', piece: piece.id } as const;
  const [next] = piece.cooking;
  if (!isRefusal(tending)) {
    const taken = tending.gained.at(0)?.item;
    const subject = (taken ?? tending.piece.cooking.at(-1)?.item ?? piece.kind).title;
    return { verb: taken ? 'take' : verb, subject, refusal: null, intent };
  }
  if (tending === 'nothing-to-cook')
    return (
      offerToCraft(replica, piece) ?? { verb: 'use', subject: piece.kind.title, refusal: tending, intent }
    );
  const subject = (yieldAt(content, piece.kind, next.item).at(0)?.item ?? piece.kind).title;
  return {
    verb: 'take',
    subject,
    refusal: tending,
    intent,
    progress: progressOf(piece, next, clock.shownTick),
  };
}

function offerAtBed({ known, clock }: Replica, piece: Piece): PieceOffer {
  const offer = {
    subject: piece.kind.title,
    refusal: null,
    intent: { kind: 'rest', piece: piece.id },
  } as const;
  if (isNight(hourAt(clock.shownTick, known.dayOffset))) return { ...offer, verb: 'sleep' };
  const beds = known.markers.filter(({ kind }) => kind === 'bed');
  if (beds.some((bed) => groundDistance(bed, piece) > 0)) return { ...offer, verb: 'travel', opens: piece };
  return beds.length > 0 ? { ...offer, verb: 'sleep', refusal: 'not-night' } : { ...offer, verb: 'claim' };
}

function offerAtGrave({ known }: Replica, piece: Piece): PieceOffer {
  const isOwn = known.markers.some(
    (marker) => marker.kind === 'grave' && groundDistance(marker, piece) === 0,
  );
  const intent = { kind: 'recover', piece: piece.id } as const;
  return { verb: 'recover', subject: piece.kind.title, refusal: isOwn ? null : 'not-yours', intent };
}

function offerAtBundle(_replica: Replica, { id, kind, stored }: Piece): PieceOffer {
  const held = totalled(stored.filter((stack) => stack !== null));
  const subject = (held.length === 1 ? held[0].item : kind).title;
  return { verb: 'pick-up', subject, refusal: null, intent: { kind: 'empty', piece: id } };
}

const BY_ROLE = { bed: offerAtBed, grave: offerAtGrave, bundle: offerAtBundle };

export function offerAtPiece(replica: Replica, piece: Piece): PieceOffer | null {
  const { kind, id, damage } = piece;
  const plain = { subject: kind.title, refusal: null };
  if (damage > 0 && kind.health && heldItem(replica.known.self)?.use?.kind === 'build')
    return { ...plain, verb: 'mend', intent: { kind: 'mend' }, progress: 1 - damage / kind.health };
  if (kind.door)
    return { ...plain, verb: piece.isOpen ? 'close' : 'open', intent: { kind: 'swing', piece: id } };
  if (kind.surface && !(piece.isFixed && piece.inscription === ''))
    return { ...plain, verb: 'use', intent: null, opens: piece };
  if (kind.structure || piece.isFixed) return null;
  if (kind.opening)
    return { ...plain, verb: 'use', intent: null, opens: piece, isUnspoken: piece.inscription !== '' };
  if (kind.work) return offerToTend(replica, piece, kind.work.verb);
  if (kind.storageSlots) return { ...plain, verb: 'open', intent: null, opens: piece };
  return (kind.role ? BY_ROLE[kind.role] : offerToCraft)(replica, piece);
}
