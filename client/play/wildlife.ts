import { TICK_SECONDS } from '#common/time.ts';
import { createFigurePose } from '../render/figures/figure-pose.ts';
import type { Replica } from '../replica/replica.ts';
import type { Scenery } from './scenery.ts';

const creaturePose = createFigurePose();

/** Hands the creatures of the replica to the layers that draw them. */
export function placeWildlife({ figures, signs, terrain }: Scenery, replica: Replica): void {
  signs.follow(replica.herd, terrain, replica.clock.shownTick);
  for (const {
    id,
    species,
    pose,
    groundY,
    scale,
    youth,
    attention,
    leg,
    activityStartTick,
  } of replica.herd.values()) {
    creaturePose.id = id;
    creaturePose.figure = species.index;
    creaturePose.x = pose.x;
    creaturePose.y = groundY;
    creaturePose.z = pose.z;
    creaturePose.yaw = pose.yaw;
    creaturePose.scale = scale;
    creaturePose.youth = youth;
    // Left to itself a figure watches whoever is near, which would give a stalker away.
    creaturePose.gaze = attention === 'unaware' ? pose.yaw : null;
    creaturePose.speed = pose.speed;
    creaturePose.activity = leg.activity;
    creaturePose.activitySeconds = Math.max(0, replica.clock.shownTick - activityStartTick) * TICK_SECONDS;
    figures.place(creaturePose);
  }
}
