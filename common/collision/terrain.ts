import { NO_PIECES, type PieceMap } from '../building/piece.ts';
import { solidOf } from '../building/shape.ts';
import { CELL_SIZE, cellsAround } from '../grid.ts';
import type { Land } from '../land/land.ts';
import type { CellProps, Prop, PropView } from '../props/prop.ts';
import { createSiteSolids } from '../sites/site-solids.ts';
import type { PropSpec } from '../space/prop.ts';
import type { Site } from '../space/site.ts';
import { extentOf, placeSolid, type Solid } from './solid.ts';
import { createStoodSolids, type StoodSolids } from './stood-solids.ts';

/** No solid reaches further than this from its origin, so a query looks at four cells at most. */
const MAX_SOLID_RADIUS = 26;
const MAX_PLACED_SOLIDS = 512;
/** A long piece of furniture reaches this far past the room that it claims. */
const PIECE_OVERHANG = 0.7;

/** All that a moving body can touch. The host and the predictor each have one, over the same data. */
export interface Terrain {
  readonly land: Land;
  /** Solids that the rules have set up, such as the stones of a lair. */
  fixtures: readonly Solid[];
  readonly stood: StoodSolids;
  /** Whether all that a body here could touch has arrived. */
  isReadyAt(x: number, z: number): boolean;
  /** The array is reused by the next call. */
  solidsNear(x: number, z: number, radius: number): readonly Solid[];
}

export function createTerrain(
  land: Land,
  props: PropView,
  specs: readonly PropSpec[],
  pieces: PieceMap,
  sites: readonly Site[] = [],
): Terrain {
  const extents = specs.map(({ collider }) => collider && extentOf(collider));
  const radii = extents.map((extent) => extent?.radius ?? 0);
  // Only what a player has come close to is ever moved into world coordinates.
  const placed = new Map<Prop, Solid>();
  // Many props are pick-ups, which nothing collides with.
  const solidProps = new WeakMap<CellProps, Prop[]>();
  const addSiteSolids = createSiteSolids(sites);
  const cells: number[] = [];
  const near: Solid[] = [];

  function solidPropsIn(cell: number): Prop[] {
    const all = props.propsIn(cell);
    let solid = solidProps.get(all);
    if (!solid) {
      solid = all.filter((prop): prop is Prop => prop !== null && extents[prop.kind] !== null);
      solidProps.set(all, solid);
    }
    return solid;
  }

  function collect(prop: Prop): void {
    const extent = extents[prop.kind];
    const { collider } = specs[prop.kind];
    if (!extent || !collider) return;
    let solid = placed.get(prop);
    if (!solid) {
      if (placed.size >= MAX_PLACED_SOLIDS) placed.clear();
      solid = placeSolid(collider, extent, prop);
      placed.set(prop, solid);
    }
    near.push(solid);
  }

  const terrain: Terrain = {
    land,
    fixtures: [],
    stood: createStoodSolids(land),
    isReadyAt(x, z) {
      for (const cell of cellsAround(land.grid, x, z, CELL_SIZE / 2, cells)) {
        if (!land.isReady(cell)) return false;
      }
      return terrain.stood.isReadyAt(x, z);
    },
    solidsNear(x, z, radius) {
      near.length = 0;
      for (const cell of cellsAround(land.grid, x, z, radius + MAX_SOLID_RADIUS, cells)) {
        for (const prop of solidPropsIn(cell)) {
          const reach = radii[prop.kind] * prop.scale + radius;
          if (Math.abs(prop.x - x) <= reach && Math.abs(prop.z - z) <= reach) collect(prop);
        }
        for (const piece of pieces.get(cell) ?? NO_PIECES) {
          const reach = piece.kind.radius + PIECE_OVERHANG + radius;
          if (Math.abs(piece.x - x) <= reach && Math.abs(piece.z - z) <= reach) near.push(solidOf(piece));
        }
      }
      addSiteSolids(x, z, radius, near);
      terrain.stood.addNear(x, z, radius, near);
      for (const solid of terrain.fixtures) {
        const reach = solid.radius + radius;
        if (Math.abs(solid.x - x) <= reach && Math.abs(solid.z - z) <= reach) near.push(solid);
      }
      return near;
    },
  };
  return terrain;
}
