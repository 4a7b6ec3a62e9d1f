import type { PropSpec, ScatterRules } from '../space/prop.ts';

// The recipe that a prop is baked from. Lengths are metres, angles degrees and colours #rrggbb.

export type Triple = readonly [x: number, y: number, z: number];
/** A value for the first of a series and one for the last, or for a base and a tip. */
export type Ends<Value = number> = readonly [first: Value, last: Value];
/** A count for the fine mesh and one for the coarse. */
export type ByLevel = readonly [fine: number, coarse: number];

/** A frond: pairs of leaflets along a rib. Sizes are in pixels of the picture. */
export interface SpraySource {
  kind: 'spray';
  pairs: number;
  /** How far leaflets lean towards the tip. */
  sweep: number;
  width: number;
  /** How much leaflets differ in length, from 0 to 1. */
  ragged: number;
  /** Without this the picture is grey, and its fronds colour it. */
  fruit?: { size: number; colour: string; leafColour: string };
  /** Smaller leaves along each leaflet. */
  barbs?: { count: number; length: number; width: number };
}

/** A row of upright stalks, such as reeds or flowers. Sizes are in pixels of the picture. */
export interface StalksSource {
  kind: 'stalks';
  count: number;
  width: number;
  colours: Ends<string>;
  /** Petals around the top of every `every`th stalk, repeated down it in `tiers`. One petal points up. */
  head?: {
    every: number;
    petals: number;
    length: number;
    width: number;
    colours: Ends<string>;
    tiers: number;
  };
}

export type LeavesSource = SpraySource | StalksSource;

/** What fronds and limbs share: they spiral around a stretch of their parent. */
interface Whorl {
  count: number;
  /** From 0 at the parent's base to 1 at its tip. */
  span: Ends;
  length: Ends;
  /** Above the horizontal, at the base. */
  rise: Ends;
  /** How far it bends down by the tip. Negative curls up. */
  droop: number;
}

export interface FrondsSource extends Whorl {
  /** Half its width, as a share of its length. */
  breadth: number;
  /** How far the edges hang below the rib, as a share of the breadth. */
  fold: number;
  colours: Ends<string>;
  segments: ByLevel;
  /** Each starts up to this far from the parent. */
  spread?: number;
}

export interface Growth {
  fronds?: readonly FrondsSource[];
  limbs?: readonly LimbsSource[];
}

export interface Tube extends Growth {
  /** Evenly spaced from base to tip. */
  radii: readonly number[];
  colours: Ends<string>;
  /** With no sides it is left out of that mesh. */
  sides: ByLevel;
  rings: ByLevel;
  /** Every second ring of the fine mesh bulges by this share. */
  knobs?: number;
  moss?: number;
  /** Closes both ends with flat faces. */
  capped?: boolean;
}

export interface LimbsSource extends Whorl, Tube {
  /** Sideways wander, as a share of its length. */
  crooked: number;
}

export interface StemSource extends Tube {
  path: readonly Triple[];
}

/** A convex stone: an ellipsoid cut down by planes. */
export interface RockSource {
  at: Triple;
  /** Half its width, its height above `at`, and half its depth. */
  size: Triple;
  facets: number;
  seed: number;
  /** Cuts a level top at this share of its height. */
  top?: number;
  /** Makes the sides steep, from 0 for a dome to 1 for a regular prism. */
  sheer?: number;
  /** Turns it about x, y and z. */
  turn?: Triple;
  colours: Ends<string>;
  moss: number;
}

export interface PropSource {
  name: string;
  title: string;
  scatter: ScatterRules;
  leaves?: LeavesSource;
  stems?: readonly StemSource[];
  /** Fronds that grow straight from the ground. */
  fronds?: readonly FrondsSource[];
  rocks?: readonly RockSource[];
  sway?: number;
  gloss?: number;
  glow?: number;
  /** Whether it is seen from far away as a flat picture. */
  impostor?: boolean;
  landmark?: boolean;
  /** `mesh` collides by the coarse mesh, whose tubes must then be capped or end in points. */
  collider?: 'mesh' | { radius: number; height: number };
  pickup?: NonNullable<PropSpec['pickup']>;
  yields?: PropSpec['yields'];
}
