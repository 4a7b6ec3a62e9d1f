import { createPose } from '#common/creatures/leg.ts';
import { turnToFace } from '#common/math/angle.ts';
import { OBSERVED_SECONDS } from '#common/space/goal.ts';
import { toTicks } from '#common/time.ts';
import { creaturesNear, poseAt, speciesOf } from '../creatures/creatures.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { deedCount, noteDeed } from './goals.ts';
import { isPresent } from './vitals.ts';

const WATCHING_METRES = 45;
/** Radians to each side of the line of sight. */
const WATCHING_ARC = 0.5;
const WATCH_TICKS = toTicks(1);

const pose = createPose();

function speciesInView({ creatures }: SpaceState, { body, input }: Player, tick: number): Set<number> {
  const seen = creaturesNear(creatures, body.x, body.z, WATCHING_METRES).filter(
    (creature) =>
      Math.abs(turnToFace(body, input.yaw, poseAt(creatures, creature, tick, pose))) <= WATCHING_ARC,
  );
  return new Set(seen.map((creature) => speciesOf(creatures, creature)));
}

/** Counts the seconds for which each player has watched each species, for their field guide. */
export function observe({ tick }: World, space: SpaceState): void {
  for (const player of space.players) {
    if ((tick + player.id) % WATCH_TICKS !== 0 || player.health === 0 || !isPresent(player, tick)) continue;
    for (const index of speciesInView(space, player, tick)) {
      const id = space.content.species.all.at(index)?.id;
      if (!id || deedCount(player, 'observe', id) >= OBSERVED_SECONDS.studied) continue;
      noteDeed(player, 'observe', id, 1);
      if (deedCount(player, 'observe', id) === OBSERVED_SECONDS.studied) noteDeed(player, 'study', id, 1);
    }
  }
}
