import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import type { Point } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Aim } from '#common/rules/reach.ts';
import type { Stick } from '../input/stick.ts';
import type { Replica } from '../replica/replica.ts';
import type { Settings } from '../settings.ts';
import type { Rig } from './rig.ts';
import type { Stance } from './stance.ts';
import { reachableSpot } from './walk-to.ts';

/** The gap between the two keeps a trembling thumb from turning twice. */
const TILT = { push: 0.7, centred: 0.3 };
const SNAP_RADIANS = toRadians(30);
const SMOOTH_RADIANS_PER_SECOND = 2.2;
/** Raising the hand from the first pitch to the second throws the marker from the first distance to the second. */
const THROW = { pitches: [-1.1, 0.2], metres: [1, 8] } as const;

/** The right stick: sideways turns, and forwards aims a teleport that letting go takes. */
export interface Travel {
  /** Where a teleport would end, while one is aimed. */
  readonly marker: Readonly<Point> | null;
  readonly isTurning: boolean;
  update(stick: Readonly<Stick>, aim: Aim, mayLeap: boolean, deltaSeconds: number): void;
}

export function createTravel(
  { known, prediction }: Replica,
  settings: Settings,
  rig: Rig,
  stance: Stance,
): Travel {
  let gesture: 'turn' | 'leap' | null = null;

  function landingOf({ yaw, pitch }: Aim): Point {
    const { body } = prediction;
    const metres = lerp(...THROW.metres, smoothstep(...THROW.pitches, pitch));
    const spot = { x: body.x + forwardX(yaw) * metres, z: body.z + forwardZ(yaw) * metres };
    return reachableSpot(body, spot, known.content.space.hunter.build, known.terrain);
  }

  const travel = {
    marker: null as Point | null,
    isTurning: false,
    update({ x, y }: Readonly<Stick>, aim: Aim, mayLeap: boolean, deltaSeconds: number): void {
      const isSmooth = settings.current.vrTurning === 'smooth';
      if (Math.hypot(x, y) < TILT.centred) {
        if (travel.marker && mayLeap) stance.leapTo(travel.marker);
        gesture = null;
      } else if (gesture === null && -y > TILT.push) gesture = 'leap';
      else if (gesture === null && Math.abs(x) > TILT.push) {
        gesture = 'turn';
        if (!isSmooth) rig.yaw -= Math.sign(x) * SNAP_RADIANS;
      }
      travel.isTurning = gesture === 'turn' && isSmooth;
      if (travel.isTurning) rig.yaw -= x * SMOOTH_RADIANS_PER_SECOND * deltaSeconds;
      travel.marker = gesture === 'leap' && mayLeap && !stance.isLeaping ? landingOf(aim) : null;
    },
  };
  return travel;
}
