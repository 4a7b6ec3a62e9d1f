import { scaleOf } from '#common/creatures/body.ts';
import { createPose } from '#common/creatures/leg.ts';
import type { Quarry } from '#common/rules/reach.ts';
import { footingAt, poseAt, speciesOf, youthOf } from '../creatures/creatures.ts';
import type { SpaceState } from '../world.ts';

/** A creature as a weapon would have met it at `tick`. */
export function quarryAt(space: SpaceState, id: number, tick: number): Quarry {
  const pose = createPose();
  poseAt(space.creatures, id, tick, pose);
  const { life } = space.content.species.all[speciesOf(space.creatures, id)];
  return {
    life,
    pose,
    groundY: footingAt(space.creatures, id, tick),
    scale: scaleOf(id, youthOf(space.creatures, id)),
  };
}
