import type { Grid } from '../grid.ts';

/** The ground and water of a space, as rules, creatures and pictures query it. Queries never allocate. */
export interface Land {
  readonly grid: Grid;
  /** From the finest tile at hand. The same in every engine once the cell is ready. */
  heightAt(x: number, z: number): number;
  /** The level of the sea or lake here. Below `heightAt` on dry ground. */
  waterAt(x: number, z: number): number;
  /** An index into the land's biomes. */
  biomeAt(x: number, z: number): number;
  /** Whether the cell's finest tile has arrived, so that queries inside it, edges included, are final. */
  isReady(cell: number): boolean;
}
