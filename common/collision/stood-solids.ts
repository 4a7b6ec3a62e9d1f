import { placeStood, type PlacedModel } from '../imports/placing.ts';
import type { Land } from '../land/land.ts';
import type { Space } from '../space/space.ts';
import { placeSolid, type Solid } from './solid.ts';
import { TRIANGLE_STRIDE } from './triangle.ts';

/** A model's triangles are sorted into squares this wide, so that a body tests few of them. */
const SQUARE_METRES = 4;
/** A triangle that spans more squares than this is tested everywhere in its model. */
const MOST_SQUARES = 64;
const SQUARES_PER_ROW = 1 << 16;
/** Models are filed by coarser squares. */
const DISTRICT_METRES = 64;

interface Sorted {
  readonly bySquare: Map<number, Solid>;
  readonly wide: Solid[];
}

/** The imported models that stand in a space, as bodies meet them. */
export interface StoodSolids {
  readonly models: readonly PlacedModel[];
  /** The collider files that have yet to be set, with their counts of triangles. */
  readonly wanted: readonly { file: string; triangles: number }[];
  /** Again whenever the land under them changes. */
  arrange(space: Pick<Space, 'imports' | 'stood' | 'spawns'>): void;
  setCollider(file: string, corners: Float32Array): void;
  isReadyAt(x: number, z: number): boolean;
  addNear(x: number, z: number, radius: number, near: Solid[]): void;
}

function visitSquares(
  side: number,
  west: number,
  north: number,
  east: number,
  south: number,
  visit: (key: number) => void,
): void {
  for (let row = Math.floor(north / side); row <= Math.floor(south / side); row++)
    for (let column = Math.floor(west / side); column <= Math.floor(east / side); column++)
      visit(row * SQUARES_PER_ROW + column);
}

function file<Entry>(lists: Map<number, Entry[]>, key: number, entry: Entry): void {
  if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
}

/** Authors leave single planes and turned normals everywhere, so each triangle is solid from both sides. */
function sortTriangles(corners: Float32Array, model: PlacedModel): Sorted {
  const forwards = Array.from({ length: corners.length / 3 }, (_, corner) => corner);
  const collider = {
    kind: 'mesh' as const,
    vertices: Array.from(corners),
    triangles: [...forwards, ...forwards.toReversed()],
  };
  const whole = placeSolid(collider, { radius: 0, bottom: 0, top: 0 }, model);
  const all = whole.triangles ?? new Float64Array();
  const span = (at: number): [number, number] => [
    Math.min(all[at], all[at + 3], all[at + 6]),
    Math.max(all[at], all[at + 3], all[at + 6]),
  ];
  const [startsBySquare, wide] = [new Map<number, number[]>(), [] as number[]];
  for (let at = 0; at < all.length; at += TRIANGLE_STRIDE) {
    const [[west, east], [north, south]] = [span(at), span(at + 2)];
    if (((east - west) / SQUARE_METRES + 1) * ((south - north) / SQUARE_METRES + 1) > MOST_SQUARES)
      wide.push(at);
    else visitSquares(SQUARE_METRES, west, north, east, south, (key) => file(startsBySquare, key, at));
  }
  function solidOf(starts: readonly number[]): Solid {
    const solid = {
      ...whole,
      radius: model.radius,
      bottom: Infinity,
      top: -Infinity,
      climbable: false,
      triangles: new Float64Array(starts.length * TRIANGLE_STRIDE),
    };
    for (const [index, at] of starts.entries()) {
      solid.triangles.set(all.subarray(at, at + TRIANGLE_STRIDE), index * TRIANGLE_STRIDE);
      solid.bottom = Math.min(solid.bottom, span(at + 1)[0]);
      solid.top = Math.max(solid.top, span(at + 1)[1]);
    }
    return solid;
  }
  return {
    bySquare: new Map(Array.from(startsBySquare, ([key, starts]) => [key, solidOf(starts)])),
    wide: wide.length > 0 ? [solidOf(wide)] : [],
  };
}

export function createStoodSolids(land: Land): StoodSolids {
  const colliders = new Map<string, Float32Array>();
  let districts = new Map<number, PlacedModel[]>();
  /** Only what a body has come close to is sorted. */
  let sorted = new WeakMap<PlacedModel, Sorted>();
  const found = new Set<PlacedModel>();

  function modelsNear(x: number, z: number, radius: number): Set<PlacedModel> {
    found.clear();
    visitSquares(DISTRICT_METRES, x - radius, z - radius, x + radius, z + radius, (key) => {
      for (const model of districts.get(key) ?? []) {
        const reach = model.radius + radius;
        if (Math.abs(model.x - x) <= reach && Math.abs(model.z - z) <= reach) found.add(model);
      }
    });
    return found;
  }

  const solids = {
    models: [] as PlacedModel[],
    wanted: [] as StoodSolids['wanted'],
    arrange(space: Parameters<StoodSolids['arrange']>[0]): void {
      solids.models = placeStood(space, land);
      districts = new Map();
      sorted = new WeakMap();
      const edge = land.grid.halfSize;
      for (const model of solids.models.filter(({ spec }) => spec.collider)) {
        const [west, north] = [model.x, model.z].map((middle) => Math.max(-edge, middle - model.radius));
        const [east, south] = [model.x, model.z].map((middle) => Math.min(edge, middle + model.radius));
        visitSquares(DISTRICT_METRES, west, north, east, south, (key) => file(districts, key, model));
      }
      const used = new Set(solids.models.flatMap(({ spec }) => spec.collider ?? []));
      solids.wanted = [...used].filter((collider) => !colliders.has(collider.file));
    },
    setCollider(name: string, corners: Float32Array): void {
      colliders.set(name, corners);
      solids.wanted = solids.wanted.filter((collider) => collider.file !== name);
    },
    isReadyAt: (x: number, z: number): boolean =>
      solids.wanted.length === 0 ||
      [...modelsNear(x, z, SQUARE_METRES)].every(({ spec }) => colliders.has(spec.collider?.file ?? '')),
    addNear(x: number, z: number, radius: number, near: Solid[]): void {
      if (districts.size === 0) return;
      for (const model of modelsNear(x, z, radius)) {
        const corners = colliders.get(model.spec.collider?.file ?? '');
        if (!corners || !model.isSettled()) continue;
        const squares = sorted.get(model) ?? sortTriangles(corners, model);
        sorted.set(model, squares);
        near.push(...squares.wide);
        visitSquares(SQUARE_METRES, x - radius, z - radius, x + radius, z + radius, (key) => {
          const solid = squares.bySquare.get(key);
          if (solid) near.push(solid);
        });
      }
    },
  };
  return solids;
}
