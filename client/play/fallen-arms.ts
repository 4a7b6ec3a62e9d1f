import { Euler, Matrix4 } from 'three';
import type { Piece } from '#common/building/piece.ts';
import type { Scenery } from './scenery.ts';

/** Radians about x, and metres from the ground to the grip. A pole stands on its point, to be seen from afar. */
const RESTS = { pole: { tilt: 2.7, lift: 0.95 }, other: { tilt: 1.2, lift: 0.12 } };

const matrix = new Matrix4();
const turn = new Euler(0, 0, 0, 'YXZ');

/** Whether it is a bundle of nothing but thrown things. */
export function isFallenArms({ kind, stored }: Piece): boolean {
  return kind.role === 'bundle' && stored.every((stack) => !stack || (stack.item.thrown && stack.item.held));
}

/** Draws such a bundle as those things. False for any other piece. */
export function placeFallenArms({ objects }: Scenery, piece: Piece): boolean {
  if (!isFallenArms(piece)) return false;
  const { id, stored, x, y, z } = piece;
  for (const [slot, stack] of stored.entries()) {
    if (!stack?.item.held) continue;
    const { model, grip } = stack.item.held;
    const { tilt, lift } = RESTS[grip === 'pole' ? 'pole' : 'other'];
    objects.place(
      model,
      matrix.makeRotationFromEuler(turn.set(tilt, id + slot, 0)).setPosition(x, y + lift, z),
    );
  }
  return true;
}
