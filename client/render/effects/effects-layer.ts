import { Sphere } from 'three';
import { distance, type Point } from '#common/math/point.ts';
import { createInstances } from '../instances.ts';
import type { Layer } from '../layer.ts';
import type { Quality } from '../quality.ts';
import type { Stage } from '../stage.ts';
import { addBurst, type Burst } from './bursts.ts';
import type { BurstKind } from './sprays.ts';
import { addFire, type Fire, type FireMoment } from './fire.ts';
import fragment from './sprite.frag.glsl?raw';
import vertex from './sprite.vert.glsl?raw';
import { createSpriteList, SHAPES, SPRITE_ATTRIBUTES } from './sprites.ts';

/** Flames, smoke, sparks and bursts, in one draw that is sorted from the eye. */
export interface EffectsLayer extends Layer {
  /** The list stands until the next call. */
  setFires(fires: readonly Fire[]): void;
  burst(kind: BurstKind, at: Point): void;
}

const MAX_SPRITES = 768;
const MAX_BURSTS = 32;
/** A fire's flames and smoke fit in this sphere. */
const FIRE_BOUNDS = { liftMetres: 3, radiusMetres: 6 };
const FIRE_SIGHT_METRES = 400;
const FIRE_DETAIL: Record<Quality, number> = { minimal: 0.55, low: 0.75, medium: 1, high: 1 };
/** Past this many campfires' worth in sight, they share the smoke and sparks of this many. */
const FULL_FIRES = 3;
/** At a few frames a second, bursts slow down so that they are still seen. */
const LONGEST_STEP_SECONDS = 0.12;

const bounds = new Sphere(undefined, FIRE_BOUNDS.radiusMetres);

export function createEffectsLayer(stage: Stage): EffectsLayer {
  const material = stage.createMaterial({
    name: 'sprite',
    vertex,
    fragment,
    defines: SHAPES,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
  const positions = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0];
  const quads = createInstances(
    { positions, indices: [0, 1, 2, 0, 2, 3], attributes: SPRITE_ATTRIBUTES, capacity: MAX_SPRITES },
    material,
  );
  quads.mesh.renderOrder = 2;
  const sprites = createSpriteList(MAX_SPRITES);
  const moment: FireMoment = { seconds: 0, wind: stage.environment.uWind.value, detail: 1 };
  const firesInSight: Fire[] = [];
  const bursts: Burst[] = [];
  let fires: readonly Fire[] = [];
  let burstsSoFar = 0;

  return {
    object: quads.mesh,
    setFires(points) {
      fires = points;
    },
    burst(kind, { x, y, z }) {
      if (bursts.length === MAX_BURSTS) bursts.shift();
      bursts.push({ kind, x, y, z, id: burstsSoFar++, ageSeconds: 0 });
    },
    update({ camera, frustum, seconds, deltaSeconds }) {
      for (let index = bursts.length - 1; index >= 0; index--) {
        bursts[index].ageSeconds += Math.min(deltaSeconds, LONGEST_STEP_SECONDS);
        if (!addBurst(sprites, bursts[index])) bursts.splice(index, 1);
      }

      firesInSight.length = 0;
      let totalSize = 0;
      for (const fire of fires) {
        bounds.center.set(fire.x, fire.y + FIRE_BOUNDS.liftMetres, fire.z);
        const isNear = distance(fire, camera.position) < FIRE_SIGHT_METRES;
        if (!isNear || !frustum.intersectsSphere(bounds)) continue;
        firesInSight.push(fire);
        totalSize += fire.size ?? 1;
      }
      moment.seconds = seconds;
      moment.detail = FIRE_DETAIL[stage.quality] * Math.min(1, FULL_FIRES / totalSize);
      for (const fire of firesInSight) addFire(sprites, fire, moment);
      quads.show(sprites.drainInto(quads.values, camera.position));
    },
    isSettled: () => true,
    dispose() {
      quads.mesh.geometry.dispose();
      material.dispose();
    },
  };
}
