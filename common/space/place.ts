import * as v from 'valibot';
import { between, Finite, Name } from './fields.ts';

const MAX_COORDINATE = 10_000;
const MAX_SPAWNS = 64;

const Coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);

/** Where something stands. Yaw is in degrees. */
export const PLACE = {
  x: Coordinate,
  z: Coordinate,
  /** Without a height it stands on the land. */
  y: v.optional(Coordinate),
  yaw: v.optional(Finite, 0),
  /** With a spawn point's name, x is to its right and z is behind it, and yaw is from its own. */
  near: v.optional(Name),
};

export const SpawnsSchema = v.pipe(
  v.record(Name, v.object({ x: PLACE.x, z: PLACE.z, y: PLACE.y, yaw: PLACE.yaw })),
  v.maxEntries(MAX_SPAWNS),
  v.check((spawns) => 'start' in spawns, 'There must be a spawn point named "start"'),
);

export type Place = v.InferOutput<v.ObjectSchema<typeof PLACE, undefined>>;
export type Spawn = v.InferOutput<typeof SpawnsSchema>[string];
