import { Matrix4 } from 'three';
import type { Point } from '#common/math/point.ts';
import { cookedFrom } from '#common/rules/checks.ts';
import { type Piece, piecesNear } from '#common/rules/piece.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { heldPiece, type Offer, placingSpot } from './focus.ts';
import type { Scenery } from './scenery.ts';

const SEEN_METRES = 200;
const FLAME_HEIGHT = 0.6;

const placement = new Matrix4();
const onSpit = new Matrix4();

function placeAt({ x, y, z }: Readonly<Point>, yaw: number): Matrix4 {
  return placement.makeRotationY(yaw).setPosition(x, y, z);
}

function placePiece({ objects, content }: Scenery, piece: Piece, tick: number): void {
  objects.place(piece.kind.model, placeAt(piece, piece.yaw));
  for (const [index, { item, readyTick }] of piece.cooking.entries()) {
    const model = (tick >= readyTick ? cookedFrom(content, item) : item).held?.model;
    const spot = piece.kind.fire?.cookingSpots.at(index);
    if (!model || !spot) continue;
    objects.place(
      model,
      onSpit
        .makeRotationZ(Math.PI / 2)
        .setPosition(...spot)
        .premultiply(placement),
    );
  }
}

/** Draws what has been built nearby, with its flames and light. Returns the fires. */
export function placeCamps(scenery: Scenery, { known, clock }: Replica, near: Readonly<Point>): Piece[] {
  const pieces = piecesNear(known.pieces, known.terrain.land.grid, near.x, near.z, SEEN_METRES);
  for (const piece of pieces) placePiece(scenery, piece, clock.shownTick);
  const fires = pieces.filter(({ kind }) => kind.fire);
  scenery.effects.setFires(fires);
  scenery.stage.setLights(fires.map(({ x, y, z }) => ({ x, y: y + FLAME_HEIGHT, z, strength: 1 })));
  return fires;
}

/** Shows where the held piece would stand, and whether it can. */
export function placeGhost(
  scenery: Scenery,
  replica: Replica,
  hunter: SeenHunter,
  offer: Offer | null,
): void {
  const kind = heldPiece(replica);
  if (!kind || !offer) return;
  const { x, z, yaw } = placingSpot(hunter, hunter.yaw);
  const matrix = placeAt({ x, y: scenery.terrain.land.heightAt(x, z), z }, yaw);
  scenery.objects.place(kind.model, matrix, offer.refusal ? 'ghost-blocked' : 'ghost-ok');
}
