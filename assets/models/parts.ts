import type { Courses, ModelPart, Pair, SlabShape, SweepShape, Triple } from '#common/space/model.ts';

export const BARK = '#6a4a30';
export const PEELED_WOOD = '#8c6840';
export const CUT_WOOD = '#d8b47c';
export const RAWHIDE = '#dcc496';
export const LEATHER = '#7c4428';
export const BONE = '#e8dcc0';
export const HORN = '#c8b084';
export const HORN_TIP = '#40322a';
export const LEAF = '#4c7c30';

export interface Mineral {
  dark: string;
  middle: string;
  edge: string;
  gloss: number;
}

export const FLINT: Mineral = { dark: '#505866', middle: '#707c8c', edge: '#c0c8d0', gloss: 0.6 };
export const OBSIDIAN: Mineral = { dark: '#1c1828', middle: '#342c4c', edge: '#8878b8', gloss: 1 };
export const IRON: Mineral = { dark: '#54626e', middle: '#8496a4', edge: '#d4e2ec', gloss: 0.9 };

/** A straight piece of wood, bone or cord, with one radius or one for each end. */
export function rod(from: Triple, to: Triple, radius: number | Pair, colour: string, sides = 6): ModelPart {
  const [first, last] = typeof radius === 'number' ? [radius, radius] : radius;
  return {
    shape: 'sweep',
    colour,
    stations: [
      [...from, first],
      [...to, last],
    ],
    sides,
    grain: 0.7,
  };
}

/** Rawhide wound round a handle, between two heights. */
export function lashing(from: number, to: number, radius: number, turns: number): ModelPart {
  return {
    shape: 'coil',
    colour: RAWHIDE,
    from: [from, radius],
    to: [to, radius],
    turns,
    cord: 0.007,
    trim: true,
  };
}

export function rectangle(left: number, bottom: number, right: number, top: number): Pair[] {
  return [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
}

/** A box between two corners. Courses run along x. */
export function block(
  [left, bottom, back]: Triple,
  [right, top, front]: Triple,
  colour: string,
  courses?: Courses,
): ModelPart {
  const outline = rectangle(left, bottom, right, top);
  return { shape: 'slab', colour, outline, thickness: front - back, at: [0, 0, (back + front) / 2], courses };
}

/** Leaves parts out of the coarse mesh. */
export function asTrim(...parts: ModelPart[]): ModelPart[] {
  return parts.map((part) => ({ ...part, trim: true }));
}

type Finish = Partial<Omit<ModelPart & SweepShape, 'shape' | 'stations' | 'colour'>>;
type Look = Omit<Finish, keyof SweepShape>;

export function tube(colour: string, stations: SweepShape['stations'], finish: Finish = {}): ModelPart {
  return { shape: 'sweep', colour, stations, sides: 6, ...finish };
}

/** A tube that runs straight up the y axis. */
export function turned(
  colour: string,
  profile: [y: number, radius: number, colour?: string][],
  finish: Finish = {},
): ModelPart {
  const stations = profile.map(([y, radius, own]): SweepShape['stations'][number] => [0, y, 0, radius, own]);
  return tube(colour, stations, { sides: 8, ...finish });
}

export function lump(colour: string, at: Triple, size: number | Triple, look: Look = {}): ModelPart {
  // Asking for one copy gives it the few faces of a stone among many.
  return {
    shape: 'stone',
    colour,
    at,
    size: typeof size === 'number' ? [size, size, size] : size,
    around: 1,
    ...look,
  };
}

/** A flat part whose outline is given as x, y, x, y… counter-clockwise. */
export function plate(
  colour: string,
  corners: number[],
  thickness: number,
  finish: Look & Partial<Pick<SlabShape, 'at' | 'across' | 'up' | 'courses'>> = {},
): ModelPart {
  const outline = corners.flatMap((x, index): Pair[] => (index % 2 === 0 ? [[x, corners[index + 1]]] : []));
  return { shape: 'slab', colour, outline, thickness, ...finish };
}
