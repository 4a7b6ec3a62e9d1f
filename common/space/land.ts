import * as v from 'valibot';
import { CELL_SIZE } from '../grid.ts';
import { countTiles } from '../land/pyramid.ts';
import { Colour, FileName, Finite, Fraction, Name, Title } from './fields.ts';
import { SitesSchema } from './site.ts';

export const MAX_LAND_SIZE = 16384;
export const MAX_LAND_LEVELS = 5;
const MAX_BIOMES = 32;
const MAX_PLACES = 32;

const BiomeSchema = v.object({
  name: Name,
  title: Title,
  /** The middle tone of level ground. Grass varies around it; bare ground lends it to its cliffs. */
  colour: Colour,
  surface: v.picklist(['grass', 'sand', 'rock', 'snow', 'mud', 'lava']),
  /** How much of the ground treetops hide, seen from afar. */
  canopy: Fraction,
  danger: Fraction,
  /** How much mist lies here in any weather. */
  mist: v.optional(Fraction),
});

/** Level, bare spots that the rules build on, by name. Yaws are degrees. */
const PlacesSchema = v.pipe(
  v.record(Name, v.object({ x: Finite, y: Finite, z: Finite, yaw: Finite })),
  v.maxEntries(MAX_PLACES),
);

export const LandSchema = v.pipe(
  v.object({
    /** Metres along each side. */
    size: v.pipe(v.number(), v.minValue(CELL_SIZE), v.maxValue(MAX_LAND_SIZE)),
    levels: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LAND_LEVELS)),
    /** One file for each tile: coarsest level first, then by rows from the north-west. */
    tiles: v.pipe(v.array(FileName), v.maxLength(countTiles(MAX_LAND_LEVELS))),
    biomes: v.pipe(v.array(BiomeSchema), v.minLength(1), v.maxLength(MAX_BIOMES)),
    colours: v.object({ sand: Colour, rock: Colour, canopy: Colour, shallows: Colour, deeps: Colour }),
    /** The height in metres at which snow starts to lie. */
    snowLine: Finite,
    /** It is never drawn, and whoever falls to it goes back to the start. A scene stands over it. */
    void: v.optional(v.boolean()),
    sites: v.optional(SitesSchema),
    places: v.optional(PlacesSchema),
    /** Where a volcano's smoke rises from. */
    crater: v.optional(v.object({ x: Finite, y: Finite, z: Finite })),
  }),
  v.check(
    ({ levels, tiles }) => tiles.length === countTiles(levels),
    'List one tile for the first level and four times as many for each next one',
  ),
  v.check(
    ({ size, levels }) => size % (CELL_SIZE << (levels - 1)) === 0,
    `Make the size a whole number of ${CELL_SIZE} m cells for each finest tile`,
  ),
);

export type LandSpec = v.InferOutput<typeof LandSchema>;
export type Places = v.InferOutput<typeof PlacesSchema>;
export type Biome = LandSpec['biomes'][number];
export type LandLook = Pick<LandSpec, 'biomes' | 'colours' | 'snowLine'>;
