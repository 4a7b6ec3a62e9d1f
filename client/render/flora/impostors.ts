import { BufferGeometry, Float32BufferAttribute } from 'three';
import { CELL_SIZE } from '#common/grid.ts';
import type { CellProps } from '#common/props/prop.ts';
import type { PropSpec } from '#common/space/prop.ts';
import { FAR_CELL, FAR_TREE, type FarForest } from '../../flora/far-forest.ts';
import { type Batch, createBatch, setFour } from './batch.ts';
import type { FloraMaterials } from './materials.ts';
import type { Models } from './models.ts';
import type { Outlook } from './outlook.ts';

/** A sphere around a cell's trees is this much larger than one around their roots. */
const CROWN_METRES = 30;
/** Play can start without the pictures of trees further away than this. */
const URGENT_METRES = 350;

export function createImpostorBatch(materials: FloraMaterials, role: 'picture' | 'shadow'): Batch {
  const corners = new Float32BufferAttribute([-1, 0, 0, 1, 0, 0, 1, 1, 0, -1, 1, 0], 3);
  const card = new BufferGeometry().setAttribute('position', corners).setIndex([0, 1, 2, 0, 2, 3]);
  return createBatch(card, materials.impostor, ['place', 'card'], role);
}

/** `trees` starts each with x, y, z, scale and yaw at `at`. Half of all yaws show the picture mirrored. */
export function addImpostor(
  batch: Batch,
  spec: PropSpec,
  layer: number,
  trees: Float32Array,
  at: number,
  appearAt: number,
  vanishAt: number,
): void {
  const scale = trees[at + 3];
  const halfWidth = spec.radius * (Math.abs(trees[at + 4] - Math.PI) < Math.PI / 2 ? -scale : scale);
  const start = batch.add();
  setFour(batch.values, start, trees[at], trees[at + 1], trees[at + 2], spec.height * scale);
  setFour(batch.values, start + 4, halfWidth, layer, appearAt, vanishAt);
}

interface FarView {
  props: readonly PropSpec[];
  models: Models;
  outlook: Outlook;
  isNear(cell: number): boolean;
  /** The cells that players have changed. */
  changed: ReadonlyMap<number, CellProps>;
}

/** The x of each prop that is left in a changed cell, which is enough to know a tree by. */
const standing = new WeakMap<CellProps, Set<number | undefined>>();

function isFelled(listed: CellProps | undefined, x: number): boolean {
  if (!listed) return false;
  const places = standing.get(listed) ?? new Set(listed.map((prop) => prop?.x));
  standing.set(listed, places);
  return !places.has(x);
}

/** Adds the trees in view, but for those of near cells. `detail` draws in the distances at which they vanish. */
export function addFarForest(batch: Batch, { cells, trees }: FarForest, view: FarView, detail: number): void {
  const { props, models, outlook } = view;
  for (let entry = 0; entry < cells.length; entry += FAR_CELL.stride) {
    const x = cells[entry + FAR_CELL.x];
    const y = cells[entry + FAR_CELL.y];
    const z = cells[entry + FAR_CELL.z];
    const radius = cells[entry + FAR_CELL.radius];
    if (!outlook.sees(x, y, z, radius + CROWN_METRES) || view.isNear(cells[entry + FAR_CELL.cell])) continue;
    if (outlook.isHidden(x, z, CELL_SIZE / Math.SQRT2 + CROWN_METRES, cells[entry + FAR_CELL.top])) continue;
    const nearest = outlook.distanceTo(x, y, z) - CELL_SIZE / 2;
    const listed = view.changed.get(cells[entry + FAR_CELL.cell]);
    for (let at = cells[entry + FAR_CELL.first]; at < cells[entry + FAR_CELL.end]; at += FAR_TREE.stride) {
      const vanishAt = trees[at + FAR_TREE.vanishAt] * detail;
      if (vanishAt < nearest) break;
      if (isFelled(listed, trees[at])) continue;
      const kind = trees[at + FAR_TREE.kind];
      const layer = models.impostorLayer(kind, nearest < URGENT_METRES);
      if (layer !== null) addImpostor(batch, props[kind], layer, trees, at, 0, vanishAt);
    }
  }
}
