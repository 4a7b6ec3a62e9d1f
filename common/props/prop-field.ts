import type { Land } from '../land/land.ts';
import type { CellProps, Prop, PropView } from './prop.ts';

const NO_PROPS: CellProps = [];
/** Scattered cells can be made again, so only this many are kept. */
const MAX_SCATTERED_CELLS = 1024;

type Scatter = (cell: number) => readonly Prop[];

/** The props of a space: scattered on demand, except in cells that players have changed. */
export interface PropField extends PropView {
  /** The world's own copies, by cell. */
  readonly changed: ReadonlyMap<number, CellProps>;
  replace(cell: number, props: CellProps): void;
  take(cell: number, index: number): void;
  /** Scatters a changed cell afresh. */
  regrow(cell: number): void;
  forgetChanges(): void;
  /** For a cell whose land has changed. */
  forget(cell: number): void;
  /** From now on, unchanged cells are scattered this way. */
  scatterWith(scatter: Scatter): void;
}

/** Saves and messages hold 32-bit numbers, and a copy of a prop must collide exactly as the original does. */
function rounded({ kind, x, y, z, yaw, scale }: Prop): Prop {
  const { fround } = Math;
  return { kind, x: fround(x), y: fround(y), z: fround(z), yaw: fround(yaw), scale: fround(scale) };
}

export function createPropField(land: Land, firstScatter: Scatter): PropField {
  let scatter = firstScatter;
  const scattered = new Map<number, CellProps>();
  const changed = new Map<number, CellProps>();

  function propsIn(cell: number): CellProps {
    if (!land.isReady(cell)) return NO_PROPS;
    const known = changed.get(cell) ?? scattered.get(cell);
    if (known) return known;
    if (scattered.size >= MAX_SCATTERED_CELLS) {
      const [oldest] = scattered.keys();
      scattered.delete(oldest);
    }
    const props = scatter(cell).map(rounded);
    scattered.set(cell, props);
    return props;
  }

  return {
    changed,
    propsIn,
    replace(cell, props) {
      changed.set(cell, props);
    },
    regrow(cell) {
      changed.set(cell, scatter(cell).map(rounded));
    },
    forgetChanges: () => changed.clear(),
    forget: (cell) => void scattered.delete(cell),
    scatterWith(next) {
      scatter = next;
      scattered.clear();
    },
    take(cell, index) {
      changed.set(cell, propsIn(cell).with(index, null));
    },
  };
}
