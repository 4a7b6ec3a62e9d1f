import { Vector3 } from 'three';
import { type GroundPoint, groundDistance, length2, type Point } from '#common/math/point.ts';
import type { Body, Input } from '#common/movement/body.ts';
import { ARRIVED_METRES, headFor } from './walk-to.ts';

/** The head may lean this far before the body comes after it. */
const LEAN_METRES = 0.3;
/** A body that comes no nearer for this many steps is stopped by something, and the view goes back to it. */
const PATIENCE_STEPS = 30;
const PROGRESS_METRES = 0.02;

/**
 * Where the wearer's feet are in the world. A teleport or a real step moves only this. The body then walks there
 * by ordinary steps, so the host has nothing more to trust, and friends see a hunter who runs.
 */
export interface Stance {
  readonly feet: Readonly<Point>;
  /** Whether the body is still on its way to a teleport's end. */
  readonly isLeaping: boolean;
  /** Rises each time that the view is cut to another place. */
  readonly cuts: number;
  /** The head has moved this far in the room. */
  lean(x: number, z: number): void;
  leapTo(spot: Readonly<Point>): void;
  /** At each step. Without `mayWalk`, as in a saddle, the head only leans. */
  steer(body: Readonly<Body>, input: Input, mayWalk: boolean): void;
  /** At each frame, with where the body is drawn. */
  follow(hunter: Readonly<Point>): void;
}

export function createStance(): Stance {
  const feet = new Vector3();
  /** From the body to the feet, while the body carries them. */
  const lead = new Vector3();
  let chase: { nearest: number; idleSteps: number } | null = null;

  function startChase(): void {
    chase = { nearest: Infinity, idleSteps: 0 };
  }

  function endChase(body: Readonly<GroundPoint>): void {
    lead.set(feet.x - body.x, 0, feet.z - body.z);
    if (lead.length() > 2 * LEAN_METRES) {
      lead.set(0, 0, 0);
      stance.cuts++;
    }
    lead.clampLength(0, LEAN_METRES);
    chase = null;
    stance.isLeaping = false;
  }

  const stance = {
    feet,
    isLeaping: false,
    cuts: 0,
    lean(x: number, z: number): void {
      for (const moved of [feet, lead]) {
        moved.x += x;
        moved.z += z;
      }
    },
    leapTo(spot: Readonly<Point>): void {
      feet.copy(spot);
      stance.isLeaping = true;
      stance.cuts++;
      startChase();
    },
    steer(body: Readonly<Body>, input: Input, mayWalk: boolean): void {
      const isFree = mayWalk && (stance.isLeaping || length2(input.moveX, input.moveY) === 0);
      if (!chase) {
        if (!isFree) lead.clampLength(0, LEAN_METRES);
        else if (lead.length() > LEAN_METRES + PROGRESS_METRES) startChase();
        return;
      }
      const metres = groundDistance(body, feet);
      if (metres < chase.nearest - PROGRESS_METRES) chase = { nearest: metres, idleSteps: 0 };
      if (!isFree || metres < ARRIVED_METRES || ++chase.idleSteps > PATIENCE_STEPS) endChase(body);
      else headFor(body, feet, input);
    },
    follow(hunter: Readonly<Point>): void {
      if (!chase) feet.copy(hunter).add(lead);
      else if (!stance.isLeaping) feet.y = hunter.y;
    },
  };
  return stance;
}
