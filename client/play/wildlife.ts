import { Matrix4 } from 'three';
import { groundDistance } from '#common/math/point.ts';
import { TICK_SECONDS } from '#common/time.ts';
import { createFigurePose } from '../render/figures/figure-pose.ts';
import type { Replica } from '../replica/replica.ts';
import { placeSaddle } from './mounts.ts';
import type { Scenery } from './scenery.ts';

const SADDLE_SEEN_METRES = 90;
const PRESSED_MARGIN_METRES = 0.6;

const fixing = new Matrix4();
const creaturePose = createFigurePose();

function pressUnderNearestCarcass({ flora }: Scenery, { herd, known }: Replica): void {
  let nearest = Infinity;
  flora.press(0, 0, 0, 0);
  for (const { health, pose, groundY, life, scale } of herd.values()) {
    const metres = health === 0 ? groundDistance(pose, known.self.body) : Infinity;
    if (metres >= nearest) continue;
    nearest = metres;
    flora.press(pose.x, groundY, pose.z, life.body.front * scale + PRESSED_MARGIN_METRES);
  }
}

/** Hands the creatures of the replica to the layers that draw them. */
export function placeWildlife(scenery: Scenery, replica: Replica): void {
  const { figures, objects, signs, terrain, content } = scenery;
  const { tames, self } = replica.known;
  const alphas = content.space.quest?.alphas ?? [];
  pressUnderNearestCarcass(scenery, replica);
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
    hurtSeconds,
  } of replica.herd.values()) {
    const tame = tames.all.get(id);
    if (tame && tame.rider !== null) continue;
    const showsSaddle = tame?.isSaddled && groundDistance(pose, self.body) < SADDLE_SEEN_METRES;
    const seat = showsSaddle ? tame.taming.riding?.seat : undefined;
    const crown =
      species.life.range.abundance === 0
        ? alphas.find((alpha) => alpha.species === species.name)?.crown
        : undefined;
    creaturePose.fixing = seat ?? crown ?? null;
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
    creaturePose.hurtSeconds = hurtSeconds;
    if (species.figure) figures.place(creaturePose);
    else scenery.imports.placeCreature(species, creaturePose);
    if (seat) placeSaddle(scenery, creaturePose, seat);
    if (crown && figures.fixingMatrix(id, fixing)) objects.place(crown.model, fixing);
  }
}
