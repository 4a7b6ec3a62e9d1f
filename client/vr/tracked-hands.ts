import { Matrix4, type Mesh, Raycaster, Vector3 } from 'three';
import type { Stage } from '../render/stage.ts';
import type { Controllers } from './controllers.ts';
import type { HeadsetDisplay } from './display.ts';
import { createGloves } from './gloves.ts';
import type { Rig } from './rig.ts';

/** Metres a second in the room, beyond which a hand strikes. */
const SWING_SPEED = 2.6;
/** Models have their handle along +y, and a grip has it along -z. */
const HANDLE_TO_GRIP = new Matrix4().makeRotationX(-Math.PI / 2);

/** Where the controllers are in the world. With none, the head aims. */
export interface TrackedHands {
  readonly meshes: readonly Mesh[];
  /** Its -z is the way that the right hand points. */
  readonly aim: Matrix4;
  readonly ray: Raycaster;
  /** Where the right hand holds a model. A `pole` points where the hand does. */
  gripFor(isPole: boolean): Matrix4 | null;
  readonly isSwinging: boolean;
  update(head: Matrix4, deltaSeconds: number): void;
}

export function createTrackedHands(
  stage: Stage,
  { placeOf }: HeadsetDisplay,
  controllers: Controllers,
  rig: Rig,
): TrackedHands {
  const gloves = createGloves(stage);
  const aim = new Matrix4();
  const grip = new Matrix4();
  const ray = new Raycaster();
  let inRoom: Vector3 | null = null;

  function feelSwing(position: DOMPointReadOnly | undefined, deltaSeconds: number): void {
    const moved = position && inRoom ? inRoom.distanceTo(position) : 0;
    hands.isSwinging = moved > SWING_SPEED * deltaSeconds;
    inRoom = position ? (inRoom ?? new Vector3()).copy(position) : null;
  }

  const hands = {
    meshes: [gloves.left, gloves.right],
    aim,
    ray,
    isSwinging: false,
    gripFor(isPole: boolean): Matrix4 | null {
      const { visible, matrix } = gloves.right;
      return visible
        ? grip
            .copy(isPole ? aim : matrix)
            .copyPosition(matrix)
            .multiply(HANDLE_TO_GRIP)
        : null;
    },
    update(head: Matrix4, deltaSeconds: number): void {
      const right = controllers.sourceOf('right');
      const held = {
        left: placeOf(controllers.sourceOf('left')?.gripSpace),
        right: placeOf(right?.gripSpace),
      };
      for (const side of ['left', 'right'] as const) {
        gloves[side].visible = held[side] !== undefined;
        if (held[side]) rig.toWorld(held[side], gloves[side].matrix);
        gloves[side].matrixWorldNeedsUpdate = true;
      }
      if (deltaSeconds > 0) feelSwing(held.right?.position, deltaSeconds);

      const pointing = placeOf(right?.targetRaySpace);
      if (pointing) rig.toWorld(pointing, aim);
      else aim.copy(head);
      ray.ray.origin.setFromMatrixPosition(aim);
      ray.ray.direction.setFromMatrixColumn(aim, 2).negate();
    },
  };
  return hands;
}
