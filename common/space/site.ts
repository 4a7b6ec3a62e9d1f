import * as v from 'valibot';
import { distance } from '../math/point.ts';
import { Colour, Finite } from './fields.ts';

const MAX_SITES = 32;
const MAX_ROOMS = 12;
const MAX_BASINS = 20;
/** No part's centre lies further from its site, which bounds the work of meshing it. */
export const SITE_REACH = 200;
const MAX_COORDINATE = 10_000;

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(Finite, v.minValue(low), v.maxValue(high));

const Coordinate = between(-MAX_COORDINATE, MAX_COORDINATE);
const place = { x: Coordinate, y: Coordinate, z: Coordinate };

/** A round hollow, with `y` at its floor. A passage joins it to the earlier room `from`. */
const RoomSchema = v.object({
  ...place,
  radius: between(4, 20),
  from: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** The first room is the mouth, and the cave runs in towards the second. */
const CaveSchema = v.object({
  kind: v.literal('cave'),
  ...place,
  /** The light of its crystals. */
  glow: Colour,
  rooms: v.pipe(
    v.array(RoomSchema),
    v.minLength(2),
    v.maxLength(MAX_ROOMS),
    v.check(
      (rooms) =>
        rooms.every((room, index) => index === 0 || (room.from < index && isApart(room, rooms[room.from]))),
      'Join each room to an earlier one that lies at least a metre away',
    ),
  ),
});

function isApart(a: { x: number; z: number }, b: { x: number; z: number }): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.z - b.z) >= 1;
}

/** `y` is the level ground that it stands on, and each basin's `y` is its surface. */
const PoolsSchema = v.object({
  kind: v.picklist(['tar', 'spring']),
  ...place,
  basins: v.pipe(
    v.array(v.object({ ...place, radius: between(1, 16) })),
    v.minLength(1),
    v.maxLength(MAX_BASINS),
  ),
});

export const SitesSchema = v.pipe(
  v.array(
    v.pipe(
      v.variant('kind', [CaveSchema, PoolsSchema]),
      v.check(
        (site) =>
          (site.kind === 'cave' ? site.rooms : site.basins).every(
            (part) => distance(part, site) <= SITE_REACH,
          ),
        `Keep a site's rooms and basins within ${SITE_REACH} m of it`,
      ),
    ),
  ),
  v.maxLength(MAX_SITES),
);

export type Cave = v.InferOutput<typeof CaveSchema>;
export type Room = Cave['rooms'][number];
export type Pools = v.InferOutput<typeof PoolsSchema>;
export type Basin = Pools['basins'][number];
export type Site = Cave | Pools;
