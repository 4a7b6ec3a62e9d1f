import { type IUniform, Vector3 } from 'three';
import { toWorld } from '#common/building/piece.ts';
import type { PlacedModel } from '#common/imports/placing.ts';
import { distance, type Point } from '#common/math/point.ts';
import type { Lamp } from '#common/space/import.ts';

export const LAMPS = 8;
const FLOATS_PER_LAMP = 12;
/** Lamps nearer than this count as equally near, so that the brightest keep their places in a room. */
const ROOM_METRES = 4;
/** A cone that holds every direction. */
const ALL_ROUND = { towards: [0, 0, 0], inner: -1, outer: -2 };

export type LampUniforms = { uLampCount: IUniform<number>; uLamps: IUniform<Float32Array> };

export interface PlacedLamp extends Point {
  readonly brightness: number;
  /** As import.frag.glsl reads it. */
  readonly values: readonly number[];
}

export function createLampUniforms(): LampUniforms {
  return { uLampCount: { value: 0 }, uLamps: { value: new Float32Array(LAMPS * FLOATS_PER_LAMP) } };
}

export function turnedWith({ yaw }: PlacedModel, direction: readonly number[]): Vector3 {
  return new Vector3().copy(toWorld({ x: 0, y: 0, z: 0, yaw }, direction));
}

function placeLamp(model: PlacedModel, { at, light, cone }: Lamp): PlacedLamp {
  const { x, y, z } = toWorld(
    model,
    at.map((metres) => metres * model.scale),
  );
  const { towards, inner, outer } = cone ?? ALL_ROUND;
  const shine = light.map((channel) => channel * model.scale * model.scale);
  return {
    x,
    y,
    z,
    brightness: Math.max(...shine),
    values: [x, y, z, outer, ...shine, inner, ...turnedWith(model, towards), 0],
  };
}

export function lampsOf(models: readonly PlacedModel[]): PlacedLamp[] {
  return models.flatMap((model) => model.spec.lamps.map((lamp) => placeLamp(model, lamp)));
}

/** Lights the few that matter most from here. It reorders `lamps`. */
export function lightLamps(
  { uLampCount, uLamps }: LampUniforms,
  lamps: PlacedLamp[],
  eye: Readonly<Point>,
): void {
  const weight = (lamp: PlacedLamp): number =>
    lamp.brightness / Math.max(ROOM_METRES, distance(lamp, eye)) ** 2;
  if (lamps.length > LAMPS) lamps.sort((a, b) => weight(b) - weight(a));
  uLampCount.value = Math.min(LAMPS, lamps.length);
  for (let index = 0; index < uLampCount.value; index++)
    uLamps.value.set(lamps[index].values, index * FLOATS_PER_LAMP);
}
