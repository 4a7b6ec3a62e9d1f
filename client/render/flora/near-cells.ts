import { CELL_SIZE, cellNorth, cellsAround, cellWest } from '#common/grid.ts';
import type { Land } from '#common/land/land.ts';
import { type GroundPoint, length2 } from '#common/math/point.ts';
import type { CellProps } from '#common/props/prop.ts';
import type { PropField } from '#common/props/prop-field.ts';
import type { PropSpec } from '#common/space/prop.ts';
import type { Assets } from '../../assets.ts';
import { type BareSpot, clearProps, packProps } from '../../flora/packed-props.ts';
import type { Frame } from '../layer.ts';
import type { Errands } from './errands.ts';

const NOTHING = new Float32Array();
/** Cells are kept this much further out than they are fetched, so pacing on a border costs nothing. */
const KEEP_METRES = 24;
/** Cells this close are listed at once. The rest wait for a frame with time to spare. */
export const PROMPT_METRES = 72;
/** Undergrowth reaches no further than this out of its cell. */
const UNDERGROWTH_METRES = 3;
/** Undergrowth is fetched this far ahead of showing. */
const LEAD_METRES = 16;

export interface NearCell {
  readonly cell: number;
  /** From the camera to its nearest point. */
  metres: number;
  listed: CellProps | null;
  tangible: Float32Array;
  /** Null until it has been asked for. */
  decoration: Float32Array | null;
  /** The decoration outside bare spots. */
  undergrowth: Float32Array;
  /** Its decoration is to be asked for again. */
  isOutdated: boolean;
  /** Whether the meshes of all these have been asked for. */
  isPrefetched: boolean;
}

/** The cells around the camera whose every prop is known. */
export interface NearCells {
  /** Nearest first. */
  readonly cells: readonly NearCell[];
  has(cell: number): boolean;
  setBareSpots(spots: readonly BareSpot[]): void;
  /** For cells whose land or props the editor has changed. With none named, all of them. */
  outdate(changed?: readonly number[]): void;
  /** Returns whether any cell's props changed. */
  update(frame: Frame, nearMetres: number, decorationMetres: number): boolean;
  /** Whether the cells closest to the camera have their props. */
  isComplete(): boolean;
}

export type ChangingProps = Pick<PropField, 'propsIn' | 'changed'>;

interface Sources {
  props: readonly PropSpec[];
  land: Land;
  view: ChangingProps;
  assets: Assets;
}

export function createNearCells({ props, land, view, assets }: Sources, errands: Errands): NearCells {
  const { grid } = land;
  const byIndex = new Map<number, NearCell>();
  const cells: NearCell[] = [];
  const around: number[] = [];
  let bareSpots: readonly BareSpot[] = [];
  const surveyedFrom = { x: Infinity, z: 0, nearMetres: 0 };

  function metresTo(cell: number, { x, z }: GroundPoint): number {
    const across = Math.abs(cellWest(grid, cell) + CELL_SIZE / 2 - x) - CELL_SIZE / 2;
    const down = Math.abs(cellNorth(grid, cell) + CELL_SIZE / 2 - z) - CELL_SIZE / 2;
    return length2(Math.max(across, 0), Math.max(down, 0));
  }

  function survey(eye: GroundPoint, nearMetres: number): void {
    Object.assign(surveyedFrom, { x: eye.x, z: eye.z, nearMetres });
    for (const cell of cellsAround(grid, eye.x, eye.z, nearMetres + LEAD_METRES, around)) {
      if (byIndex.has(cell) || metresTo(cell, eye) > nearMetres + LEAD_METRES) continue;
      byIndex.set(cell, {
        cell,
        metres: 0,
        listed: null,
        tangible: NOTHING,
        decoration: null,
        undergrowth: NOTHING,
        isOutdated: false,
        isPrefetched: false,
      });
    }
    cells.length = 0;
    for (const near of byIndex.values()) {
      near.metres = metresTo(near.cell, eye);
      if (near.metres > nearMetres + KEEP_METRES) byIndex.delete(near.cell);
      else cells.push(near);
    }
    cells.sort((a, b) => a.metres - b.metres);
  }

  function weed(near: NearCell): void {
    const close = bareSpots.filter((spot) => metresTo(near.cell, spot) < spot.radius + UNDERGROWTH_METRES);
    near.undergrowth = clearProps(near.decoration ?? NOTHING, props, close);
  }

  function decorate(near: NearCell): void {
    near.decoration ??= NOTHING;
    near.isOutdated = false;
    errands.run(assets.jobs.decorateCell(near.cell), near.metres < PROMPT_METRES / 2, (packed) => {
      near.decoration = packed;
      near.isPrefetched = false;
      weed(near);
    });
  }

  return {
    cells,
    has: (cell) => Boolean(byIndex.get(cell)?.listed),
    setBareSpots(spots) {
      bareSpots = spots;
      cells.forEach(weed);
    },
    outdate(changed) {
      for (const near of cells) near.isOutdated ||= changed?.includes(near.cell) ?? true;
    },
    update(frame, nearMetres, decorationMetres) {
      const eye = frame.camera.position;
      const moved = length2(eye.x - surveyedFrom.x, eye.z - surveyedFrom.z);
      if (moved > LEAD_METRES / 2 || nearMetres !== surveyedFrom.nearMetres) survey(eye, nearMetres);
      let hasChanged = false;
      for (const near of cells) {
        if (
          !near.listed &&
          !(land.isReady(near.cell) && (near.metres < PROMPT_METRES || frame.hasSpareTime()))
        )
          continue;
        if ((!near.decoration || near.isOutdated) && near.metres < decorationMetres + LEAD_METRES)
          decorate(near);
        const listed = view.propsIn(near.cell);
        if (listed === near.listed) continue;
        near.listed = listed;
        near.tangible = packProps(listed, props, land, ({ look }) => !look.landmark);
        hasChanged = true;
      }
      return hasChanged;
    },
    isComplete: () =>
      cells.length > 0 && cells.every((near) => near.listed !== null || near.metres >= PROMPT_METRES),
  };
}
