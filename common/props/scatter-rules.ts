import { CELL_SIZE } from '../grid.ts';
import { noise } from '../land/noise.ts';
import { hashBits } from '../math/random.ts';
import { lerp, smoothstep } from '../math/scalar.ts';
import type { PropSpec, ScatterRules } from '../space/prop.ts';

const HECTARES_PER_CELL = (CELL_SIZE * CELL_SIZE) / 10_000;
/** How softly a patch ends, in units of its noise field. */
const PATCH_EDGE = 0.05;
/** Each field reads the noise this much further along. */
const FIELD_OFFSET = 37.3;
const RAGGED_FREQUENCY = 3.3;
const RAGGED_SHARE = 0.28;
/** Plants start to thin out at this share of their ceiling. */
const THINNING_START = 0.6;

/** A prop's rules, in the form that scattering reads fastest. */
export interface ScatterKind {
  readonly index: number;
  readonly spec: PropSpec;
  /** From its name, so that adding a kind does not move the others. */
  readonly seed: number;
  /** Spots tried in each cell. */
  readonly tries: number;
  readonly chanceByBiome: readonly number[];
  /** The radius that a body can bump into, at scale 1. */
  readonly footprint: number;
  readonly spacing: number;
  readonly leastScale: number;
  readonly mostScale: number;
  /** Its rules' `beside`. */
  readonly places: ReadonlyMap<string, readonly (readonly [number, number, number])[]>;
}

/** Whether the authority knows of it. The rest is decoration. */
export function isTangible(spec: PropSpec): boolean {
  return spec.collider !== null || spec.pickup !== null;
}

function footprintOf({ collider, radius }: PropSpec): number {
  if (!collider) return 0;
  return collider.kind === 'trunk' ? collider.radius : radius;
}

export function toScatterKinds(props: readonly PropSpec[], biomeNames: readonly string[]): ScatterKind[] {
  return props.map((spec, index) => {
    const densities = new Map(Object.entries(spec.scatter.perHectare));
    const perCell = biomeNames.map((name) => (densities.get(name) ?? 0) * HECTARES_PER_CELL);
    const tries = Math.ceil(Math.max(0, ...perCell));
    const footprint = footprintOf(spec);
    return {
      index,
      spec,
      seed: new TextEncoder().encode(spec.name).reduce((seed, letter) => hashBits(seed, letter), 0),
      tries,
      chanceByBiome: perCell.map((count) => count / Math.max(tries, 1)),
      footprint,
      spacing: Math.max(footprint, spec.scatter.spacing),
      leastScale: spec.scatter.scale[0],
      mostScale: spec.scatter.scale[1],
      places: new Map(Object.entries(spec.scatter.beside ?? {})),
    };
  });
}

/** 1 inside a grove, and the rules' `outside` in a clearing. */
export function patchChance({ patches }: ScatterRules, x: number, z: number): number {
  if (!patches) return 1;
  const { field, size, band, outside } = patches;
  const offset = field * FIELD_OFFSET;
  const broad = noise(x / size + offset, z / size);
  const ragged = noise((z / size) * RAGGED_FREQUENCY, (x / size) * RAGGED_FREQUENCY + offset);
  const value = (lerp(broad, ragged, RAGGED_SHARE) + 1) / 2;
  const inside =
    smoothstep(band[0] - PATCH_EDGE, band[0] + PATCH_EDGE, value) *
    smoothstep(band[1] + PATCH_EDGE, band[1] - PATCH_EDGE, value);
  return lerp(outside, 1, inside);
}

export function altitudeChance({ ceiling }: ScatterRules, height: number): number {
  return ceiling === undefined ? 1 : smoothstep(ceiling, ceiling * THINNING_START, height);
}
