/** One tree, rock, plant or loose pick-up. It is scaled evenly, then turned about y, then moved. */
export interface Prop {
  /** An index into the space's prop definitions. */
  readonly kind: number;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly yaw: number;
  readonly scale: number;
}

/** A prop, and its place between 0 and 1 in the order of thinning: the lowest are seen from furthest away. */
export interface RankedProp extends Prop {
  readonly rank: number;
}

/** A slot holds null once its prop is taken, so the other props keep their indices. */
export type CellProps = readonly (Prop | null)[];

export interface PropView {
  /** Empty until the cell's land is ready. The same array is returned until the cell changes. */
  propsIn(cell: number): CellProps;
}
