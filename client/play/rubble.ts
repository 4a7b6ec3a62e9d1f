import { Matrix4 } from 'three';
import type { Placement } from '#common/building/piece.ts';
import { hashUnit } from '#common/math/random.ts';
import type { PieceKind } from '#common/space/content.ts';
import type { Scenery } from './scenery.ts';

const GRAVITY = 14;
/** Radians a second, at most. */
const TUMBLE = 1.1;
/** A piece shows until its origin is this far into the ground. */
const SINKING_METRES = 2.5;

/** Pieces on their way down. They are only a picture: the host has already taken them away. */
export interface Rubble {
  add(kind: PieceKind, at: Placement): void;
  place(deltaSeconds: number): void;
}

const placement = new Matrix4();
const lean = new Matrix4();

export function createRubble({ objects, effects, terrain }: Scenery): Rubble {
  const falling = new Set<{ kind: PieceKind; at: Placement; seconds: number; hasLanded: boolean }>();
  return {
    add: (kind, at) => void falling.add({ kind, at, seconds: 0, hasLanded: false }),
    place(deltaSeconds) {
      for (const piece of falling) {
        const seconds = (piece.seconds += deltaSeconds);
        const { x, z, yaw } = piece.at;
        const y = piece.at.y - (GRAVITY * seconds * seconds) / 2;
        const ground = terrain.land.heightAt(x, z);
        if (y < ground && !piece.hasLanded) effects.burst('dust', { x, y: ground, z });
        piece.hasLanded = y < ground;
        if (y < ground - SINKING_METRES) falling.delete(piece);
        const tumble = (2 * hashUnit(x * 8, z * 8, piece.at.y * 8) - 1) * TUMBLE;
        placement
          .makeRotationY(yaw)
          .multiply(lean.makeRotationX(tumble * seconds))
          .setPosition(x, y, z);
        objects.place(piece.kind.model, placement);
      }
    },
  };
}
