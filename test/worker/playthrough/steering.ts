import { forwardX, forwardZ, yawTowards } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import type { Play } from './play.ts';

/** It is stuck if it makes less than these metres in these ticks. */
const HEADWAY = { metres: 0.8, ticks: 14 };
/** Each time in a row that it is stuck, it swerves further and for longer. */
const SWERVES = [1.3, -1.3, 1.9, -1.9, 2.6];
const SWERVE_TICKS = 12;
const GOLDEN_ANGLE = 2.4;
/** It will not walk towards a drop of this many metres, this far ahead. */
const BRINK = { drop: 6, metres: 4 };
const ASIDE = [0, 0.6, -0.6, 1.2, -1.2, 1.8, -1.8, Math.PI];

export function along({ x, z }: GroundPoint, yaw: number, metres: number) {
  return { x: x + forwardX(yaw) * metres, z: z + forwardZ(yaw) * metres };
}

export const onSpiral = (middle: GroundPoint, turn: number, metres: number) =>
  along(middle, turn * GOLDEN_ANGLE, metres);

function awayFromBrinks({ body, land }: Play, wished: number) {
  const isSafe = (yaw) => {
    const { x, z } = along(body, yaw, BRINK.metres);
    return Math.max(land.heightAt(x, z), land.waterAt(x, z)) > land.heightAt(body.x, body.z) - BRINK.drop;
  };
  return ASIDE.map((turn) => wished + turn).find(isSafe) ?? wished;
}

export const yawTo = ({ body }: Play, to: GroundPoint) => yawTowards(to.x - body.x, to.z - body.z);
export const metresTo = ({ body }: Play, to: GroundPoint) => groundDistance(body, to);

/** Returns the controls for a step towards a place, jumping and swerving round whatever is in the way. */
export function createSteering(play: Play) {
  let mark = { x: play.body.x, z: play.body.z };
  let steps = 0;
  let snags = 0;
  let freeChecks = 0;
  let swervesUntil = 0;
  return (to: GroundPoint) => {
    if (++steps % HEADWAY.ticks === 0) {
      const isStuck = metresTo(play, mark) < HEADWAY.metres;
      freeChecks = isStuck ? 0 : freeChecks + 1;
      if (isStuck) swervesUntil = steps + SWERVE_TICKS * Math.min(6, ++snags);
      else if (freeChecks > 8) snags = 0;
      mark = { x: play.body.x, z: play.body.z };
    }
    const isSwerving = steps < swervesUntil;
    const swerve = isSwerving ? SWERVES[(snags - 1) % SWERVES.length] : 0;
    return {
      moveY: 1,
      yaw: awayFromBrinks(play, yawTo(play, to) + swerve),
      jump: isSwerving && steps % 10 < 2,
    };
  };
}
