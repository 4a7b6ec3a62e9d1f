import type { Color, Vector3 } from 'three';
import type { Environment } from '../environment.ts';

/** The hours whose sky stands behind a scene that has a sun, and behind one that has only lamps. */
const HOURS = { day: 12, night: 23 };
/** Lamps cast no light by way of walls, so this much stands in for it. */
const AMBIENT = { sky: 0.2, ground: 0.18, fill: 0.05 };

/** The light of a scene that brings its own. */
export interface OwnLight {
  readonly sun: { readonly from: Vector3; readonly light: Color } | null;
}

export function hourBehind({ sun }: OwnLight): number {
  return sun ? HOURS.day : HOURS.night;
}

export function shineOwnLight({ sun }: OwnLight, environment: Environment): void {
  environment.uLightColour.value.set(sun?.light ?? 0);
  if (sun)
    for (const { value } of [environment.uLightDirection, environment.uSunDirection]) value.copy(sun.from);
  environment.uAmbientSky.value.setScalar(AMBIENT.sky);
  environment.uAmbientGround.value.setScalar(AMBIENT.ground);
  environment.uFillColour.value.setScalar(AMBIENT.fill);
  environment.uGrade.value.y = 0;
}
