export type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;

/** A pixel off to the side counts as this many straight on, so that focus keeps to its row or column. */
const SIDEWAYS_COST = 3;
/** Among boxes that overlap the line equally, the one whose centre is best lined up wins. */
const OFF_CENTRE_COST = 0.1;
/** A stick points diagonally once both of its parts pass this: within about 13° of a corner. */
const DIAGONAL_PART = 0.53;

interface Separation {
  /** Between the near edges, or 0 where they overlap. */
  gap: number;
  /** Between the centres, signed. */
  offset: number;
  /** How far the other box's centre lies beyond this one's edge: positive when it is off to one side. */
  clearance: number;
}

function separation(fromLow: number, fromHigh: number, toLow: number, toHigh: number): Separation {
  const offset = (toLow + toHigh - fromLow - fromHigh) / 2;
  return {
    gap: Math.max(0, toLow - fromHigh, fromLow - toHigh),
    offset,
    clearance: Math.abs(offset) - Math.max(fromHigh - fromLow, toHigh - toLow) / 2,
  };
}

function liesTowards(along: Separation, sign: number): boolean {
  return along.offset * sign > 0 && along.clearance > 0;
}

function costOf(from: Box, to: Box, x: number, y: number): number {
  const across = separation(from.left, from.right, to.left, to.right);
  const down = separation(from.top, from.bottom, to.top, to.bottom);
  if (x !== 0 && y !== 0) {
    return liesTowards(across, x) && liesTowards(down, y) ? across.gap + down.gap : Infinity;
  }
  const [along, aside] = x === 0 ? [down, across] : [across, down];
  if (!liesTowards(along, x + y)) return Infinity;
  return along.gap + aside.gap * SIDEWAYS_COST + Math.abs(aside.offset) * OFF_CENTRE_COST;
}

function cheapest(from: Box, boxes: readonly Box[], x: number, y: number): number {
  const costs = boxes.map((box) => costOf(from, box, x, y));
  const lowest = Math.min(...costs);
  return lowest === Infinity ? -1 : costs.indexOf(lowest);
}

/** The index of the box that lies next in a unit direction (y down), or -1. */
export function nearestBox(from: Box, boxes: readonly Box[], x: number, y: number): number {
  const [signX, signY] = [Math.sign(x), Math.sign(y)];
  const axes =
    Math.abs(x) > Math.abs(y)
      ? [
          [signX, 0],
          [0, signY],
        ]
      : [
          [0, signY],
          [signX, 0],
        ];
  // With nothing on the diagonal, either of its parts will do.
  const tries = Math.min(Math.abs(x), Math.abs(y)) > DIAGONAL_PART ? [[signX, signY], ...axes] : [axes[0]];
  return tries.map(([tryX, tryY]) => cheapest(from, boxes, tryX, tryY)).find((index) => index !== -1) ?? -1;
}
