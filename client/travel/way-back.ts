import { createPiece, type Piece, toWorld } from '#common/building/piece.ts';
import { floorAt } from '#common/collision/ray.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import type { FrameParts } from '../play/frame.ts';
import { withScheme } from './destination.ts';

/** To the visitor's right and a little ahead: in their first view, and out of their way. */
const BESIDE = { place: [5.5, 0, -4.5], yaw: -0.9 };
const NO_ID = -1;

/** The portal back to the web game that a visitor came from. It is theirs alone, so the host knows nothing of it. */
export function wayBackFor({ page: { address }, replica: { known }, controls }: FrameParts): Piece[] {
  const from = address.visitor?.from;
  const kind = known.content.pieces.all.find(({ opening }) => opening);
  if (!from || !kind || known.content.address !== address.space) return [];
  const { hunter } = controls;
  const { x, z } = toWorld(hunter, BESIDE.place);
  const y = Math.max(
    floorAt(known.terrain, x, z, hunter.y + 1),
    known.content.space.land.void ? hunter.y : -Infinity,
  );
  return [
    {
      ...createPiece(NO_ID, kind, { x, y, z, yaw: hunter.yaw + BESIDE.yaw }, FULL_SUPPORT),
      inscription: withScheme(from),
    },
  ];
}
