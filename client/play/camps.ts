import { Matrix4 } from 'three';
import { type Piece, type Placement, piecesNear } from '#common/building/piece.ts';
import type { Point } from '#common/math/point.ts';
import { damp } from '#common/math/scalar.ts';
import type { PieceKind } from '#common/space/content.ts';
import { FULL_SUPPORT, type Structure } from '#common/space/piece.ts';
import type { ObjectLook } from '../render/objects/objects-layer.ts';
import type { Replica } from '../replica/replica.ts';
import { placeFallenArms } from './fallen-arms.ts';
import type { Flame } from './flames.ts';
import type { Plan } from './pointing.ts';
import { createRubble, type Rubble } from './rubble.ts';
import type { Scenery } from './scenery.ts';
import { placeWork } from './station-work.ts';

const SEEN_METRES = 200;
/** Ground cover is cleared from under pieces this near. */
const CLEARING_METRES = 70;
const SUPPORT_TINTS = { grounded: 0x5aa8ff, sound: 0x6fe07a, weak: 0xffd24a, spent: 0xff5540 };
/** A lone tool or weapon stands aslant, to show above the grass. */
const LEANING_RADIANS = 2.5;
const LEANING_METRES = 0.5;
const OPEN_RADIANS = 1.75;
const SWING_PER_SECOND = 10;

/** Draws what has been built nearby. */
export interface Camps {
  /** `showsSupport` tints structures by how well they are held up. Returns the flames. */
  place(near: Readonly<Point>, showsSupport: boolean, deltaSeconds: number): readonly Flame[];
  /** Shows where a piece would stand, and whether it can. */
  placeGhost(plan: Plan): void;
  /** Shows a piece falling. */
  topple: Rubble['add'];
}

const placement = new Matrix4();
const part = new Matrix4();

/** By how many more pieces like itself it could hold: none, one, or more. */
function supportTint({ support }: Piece, { weight }: Structure): number {
  if (support === FULL_SUPPORT) return SUPPORT_TINTS.grounded;
  if (support <= weight) return SUPPORT_TINTS.spent;
  return support <= 2 * weight ? SUPPORT_TINTS.weak : SUPPORT_TINTS.sound;
}

export function createCamps(scenery: Scenery, { known, clock }: Replica): Camps {
  const { objects, flora } = scenery;
  /** By piece id, how far a door that has been opened has swung. */
  const swings = new Map<number, number>();
  const flames: Flame[] = [];
  const rubble = createRubble(scenery);
  let cleared: readonly Piece[] = [];

  function placeKind(
    kind: PieceKind,
    { x, y, z, yaw }: Placement,
    swing: number,
    look: ObjectLook,
    tint?: number,
  ): void {
    objects.place(kind.model, placement.makeRotationY(yaw).setPosition(x, y, z), look, tint);
    if (!kind.door) return;
    part.makeRotationY(swing).setPosition(kind.door.solid.from[0], 0, 0);
    objects.place(kind.door.model, part.premultiply(placement), look, tint);
  }

  /** A bundle of one thing, such as a thrown spear, shows as that thing. Says whether this was one. */
  function placeLoneItem({ id, kind, stored, x, y, z }: Piece): boolean {
    const stacks = kind.role === 'bundle' ? stored.filter((stack) => stack !== null) : null;
    const held = stacks?.length === 1 ? stacks[0].item.held : undefined;
    if (!held || held.grip === 'thing') return false;
    placement.makeRotationY(id).multiply(part.makeRotationZ(LEANING_RADIANS));
    objects.place(held.model, placement.setPosition(x, y + LEANING_METRES, z));
    return true;
  }

  function swingOf({ id, isOpen }: Piece, deltaSeconds: number): number {
    if (!isOpen && !swings.has(id)) return 0;
    const swing = damp(swings.get(id) ?? 0, isOpen ? OPEN_RADIANS : 0, SWING_PER_SECOND, deltaSeconds);
    swings.set(id, swing);
    return swing;
  }

  function clearGround({ x, z }: Readonly<Point>): void {
    const covering = piecesNear(known.pieces, known.terrain.land.grid, x, z, CLEARING_METRES).filter(
      ({ kind }) => !kind.structure || kind.structure.fills === 'floor',
    );
    if (covering.length === cleared.length && covering.every((piece, index) => piece === cleared[index]))
      return;
    cleared = covering;
    flora.setClearings(covering.map((piece) => ({ x: piece.x, z: piece.z, radius: piece.kind.radius })));
  }

  return {
    place(near, showsSupport, deltaSeconds) {
      flames.length = 0;
      for (const piece of piecesNear(known.pieces, known.terrain.land.grid, near.x, near.z, SEEN_METRES)) {
        const { id, kind, x, y, z } = piece;
        const tint = showsSupport && kind.structure ? supportTint(piece, kind.structure) : undefined;
        if (placeFallenArms(scenery, piece)) continue;
        if (placeLoneItem(piece)) continue;
        placeKind(kind, piece, swingOf(piece, deltaSeconds), 'solid', tint);
        placeWork(scenery, piece, placement, clock.shownTick);
        if (kind.flame)
          flames.push({ key: `piece ${id}`, x, y: y + kind.flame.height, z, size: kind.flame.size });
      }
      rubble.place(deltaSeconds);
      clearGround(near);
      return flames;
    },
    topple: rubble.add,
    placeGhost: ({ kind, at, refusal }) => placeKind(kind, at, 0, refusal ? 'ghost-blocked' : 'ghost-ok'),
  };
}
