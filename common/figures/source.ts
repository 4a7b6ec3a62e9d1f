import type { SkinSpec } from '../space/figure.ts';
import type { Finish } from './finishes.ts';

// A figure as its author writes it: in metres and degrees, facing +z. Only the left side (+x) is written.

export type Vector = readonly [x: number, y: number, z: number];
/** A cross-section of a sweep. One that names a bone is where that bone starts. */
export type Station = readonly [
  x: number,
  y: number,
  z: number,
  halfWidth: number,
  halfDepth: number,
  bone?: string,
];
export type Outline = readonly (readonly [z: number, value: number])[];

interface ShapeLook {
  /** The radius of the fillet where it meets the shapes before it. */
  blend?: number;
  colour?: string;
  /** How far the colour bleeds, in cells. */
  softness?: number;
  opacity?: number;
  bone?: string;
}

/** An ellipsoid that adds flesh, carves it away, or only colours it. */
export interface Ellipsoid extends ShapeLook {
  kind: 'lump' | 'hollow' | 'paint';
  at: Vector;
  radii: Vector;
  /** Positive lifts its front. */
  pitch?: number;
}

export interface Sweep extends ShapeLook {
  kind: 'sweep';
  stations: readonly Station[];
}

/** A side view, extruded to the half-widths of a top view. */
export interface Profile extends ShapeLook {
  kind: 'profile';
  side: Outline;
  top: Outline;
  round: number;
  /** How much narrower it gets for each unit of height above `widestAt`. */
  lean: number;
  widestAt?: number;
}

export type Shape = Ellipsoid | Sweep | Profile;

interface PartLook {
  bone?: string;
  finish?: Finish;
  /** The coarsest detail level that has it. */
  lastLevel?: number;
  /** Leaves out the mirror image. */
  single?: boolean;
}

/** A bent cone: a horn, claw, nail, quill or feather. */
export interface Horn extends PartLook {
  kind: 'horn';
  at: Vector;
  reach: Vector;
  radius: number;
  colours: readonly [base: string, tip: string];
  bend?: Vector;
  /** Its thickness along `across`, as a share of its radius. */
  flatten?: number;
  across?: Vector;
  taper?: 'spike' | 'dome' | 'leaf';
  sides?: number;
  spans?: number;
  /** Moves it from inside the flesh to the skin, along this direction. */
  seat?: Vector;
  /** Makes a row, ending with this one. */
  row?: { count: number; at: Vector; reach: Vector };
}

export interface Teeth {
  kind: 'teeth';
  gum: readonly Vector[];
  count: number;
  length: number;
  bone: 'head' | 'jaw';
}

export interface Eye {
  kind: 'eye';
  /** Inside the head. It is moved along `seat`, or sideways, to the skin. */
  at: Vector;
  seat?: Vector;
  gaze: Vector;
  radius: number;
  /** How deep it is set, in radii. */
  sunk?: number;
  iris: string;
  /** The ring around the iris. */
  white: string;
  pupil: 'round' | 'slit';
  /** Tilts the upper lid down towards the nose. */
  scowl: number;
  /** The share of the eye that the upper lid covers. */
  droop: number;
  lid?: { colour: string; finish: Finish };
}

/** A row of scutes, plates or quills along the spine. */
export interface Ridge extends PartLook {
  kind: 'ridge';
  /** Shares of the way from the tail's tip to the head. */
  from: number;
  to: number;
  spacing: number;
  radius: number;
  /** In radii. */
  height: number;
  colours: readonly [base: string, tip: string];
  flatten?: number;
  taper?: Horn['taper'];
  /** Degrees from the top of the back. Any but 0 makes a pair of rows. */
  around?: number;
  /** How far it leans towards the tail, in radii. */
  rake?: number;
}

/** A fan that sweeps back from the skull. */
export interface Frill {
  kind: 'frill';
  at: Vector;
  radius: number;
  colours: { field: string; rays: string; band: string; rim: string };
  studs: number;
}

/** A cross-section of a tube, with the bones that it follows and the look from here on. */
export interface Ring {
  at: Vector;
  size: readonly [halfWidth: number, halfDepth: number];
  /** A bone that has two sides shares the weight between them across the middle. */
  bones?: Readonly<Record<string, number>>;
  colour?: string;
  finish?: Finish;
  /** Pulls every other corner this far along the tube, for a ragged hem. */
  ragged?: number;
  /** Degrees by which its front is lifted. */
  pitch?: number;
  /** The coarsest detail level that has it. */
  lastLevel?: number;
}

/** A loft through rings. Its colours change crisply, which suits clothes. */
export interface Tube extends PartLook {
  kind: 'tube';
  rings: readonly Ring[];
  sides: number;
  /** The direction of each ring's width. */
  across?: Vector;
  /** Keeps the rings square to this direction, instead of to the path through them. */
  axis?: Vector;
}

export type Part = Horn | Teeth | Eye | Ridge | Frill | Tube;

export interface Limb {
  from: string;
  stations: readonly Station[];
  blend: number;
  /** Clawed toes, each at an angle from straight ahead. */
  toes?: { angles: readonly number[]; length: number; radius: number };
  /** The radius of a round foot with blunt nails. */
  nails?: number;
}

/** Shapes that are meshed apart from the body, such as a jaw or hair. */
export interface Piece {
  bone: string;
  /** Of the triangles that the parts leave. */
  share: number;
  finish?: Finish;
  shapes: readonly Shape[];
}

/** Its shapes and parts are in its own units and axes. */
export interface Head {
  at: Vector;
  scale: number;
  pitch: number;
  hinge?: Vector;
  skull: readonly Shape[];
  pieces: readonly Piece[];
  parts: readonly Part[];
}

export interface Gait {
  /** Metres a second. */
  speed: number;
  /** Metres from one landing of a foot to its next. */
  stride: number;
  /** The share of the stride for which a foot is down. */
  contact: number;
  /** How high a foot swings, in metres. */
  lift: number;
}

export interface BeastMotion {
  kind: 'beast';
  walk: Gait;
  run: Gait;
  /** From 0, a darting bird, to 1, a giant. */
  heft: number;
  /** Degrees that the jaw opens. */
  gape: number;
  attack: 'bite' | 'pounce' | 'gore' | 'stomp' | 'tail';
  /** The height of its mouth as it feeds. */
  feedHeight: number;
  /** A flier has bones named wing1 to wing3. A swimmer never walks: its gaits are strokes of its flippers. */
  element?: 'air' | 'water';
  /** Degrees by which its front is lifted when it stands, for one that is sculpted in flight. */
  rear?: number;
  /** Whether it dies on its back, as one too broad to lie on its side does. */
  keelsOver?: boolean;
}

export interface PersonMotion {
  kind: 'person';
  walk: Gait;
  jog: Gait;
  sprint: Gait;
  sneak: Gait;
}

export interface FigureSource {
  /** The size of the grid that the flesh is sampled on. */
  cell: number;
  skin: SkinSpec;
  /** Of the body and skull. */
  finish?: Finish;
  /** From the tail's tip to the head, through a bone named `hips`. */
  spine?: readonly Station[];
  limbs?: readonly Limb[];
  /** Bones that no sweep starts. One off the middle is made for both sides, unless its name gives a side. */
  bones?: readonly (readonly [name: string, parent: string | null, at: Vector])[];
  shapes?: readonly Shape[];
  head: Head;
  parts: readonly Part[];
  /** What it can wear, by the item's name. Gear adds to each level's triangles. */
  gear?: Readonly<Record<string, readonly Part[]>>;
  /** Other heads and parts for the same bones. */
  otherLooks?: readonly Pick<FigureSource, 'head' | 'parts'>[];
  motion: BeastMotion | PersonMotion;
}
