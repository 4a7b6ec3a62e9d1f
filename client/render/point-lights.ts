import { distance, type Point } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import type { Environment } from './environment.ts';

/** A flame that lights its surroundings. A campfire has strength 1. */
export interface PointLight extends Point {
  strength: number;
}

const FARTHEST_METRES = 90;
/** A light dims over this distance before it loses its place, so that none pops. */
const FADE_METRES = 4;
const FLICKER_DEPTH = 0.07;

const nearest: PointLight[] = [];

function flicker(light: Point, seconds: number): number {
  const phase = light.x * 3.1 + light.z * 1.7;
  return 1 + FLICKER_DEPTH * (Math.sin(seconds * 7.3 + phase) + Math.sin(seconds * 12.9 + phase * 2));
}

/** Lends the pool's first `poolSize` lights to the flames nearest the eye. */
export function lendPointLights(
  { uEye, uPointLights, uPointLightCount }: Pick<Environment, 'uEye' | 'uPointLights' | 'uPointLightCount'>,
  lights: readonly PointLight[],
  poolSize: number,
  seconds: number,
): void {
  const eye = uEye.value;
  nearest.length = 0;
  for (const light of lights) if (distance(light, eye) < FARTHEST_METRES) nearest.push(light);
  nearest.sort((a, b) => distance(a, eye) - distance(b, eye));

  const cutOff = nearest.length > poolSize ? distance(nearest[poolSize], eye) : FARTHEST_METRES;
  uPointLightCount.value = Math.min(nearest.length, poolSize);
  for (let index = 0; index < uPointLightCount.value; index++) {
    const light = nearest[index];
    // The nearest never fades for a rival, or a ring of fires round the eye would all go dark.
    const limit = index === 0 ? FARTHEST_METRES : cutOff;
    const fade = smoothstep(limit, limit - FADE_METRES, distance(light, eye));
    uPointLights.value[index * 4] = light.x;
    uPointLights.value[index * 4 + 1] = light.y;
    uPointLights.value[index * 4 + 2] = light.z;
    uPointLights.value[index * 4 + 3] = light.strength * fade * flicker(light, seconds);
  }
}
