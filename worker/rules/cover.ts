import { cellsAround } from '#common/grid.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import type { SpaceState } from '../world.ts';

/** Metres: the least height of a plant that hides someone who crouches, and the widest that is looked for. */
const LEAST_HEIGHT = 0.8;
const WIDEST = 3;
/** Metres outside its leaves at which it still does. */
const FRINGE = 0.3;

const cells: number[] = [];

/** Whether a spot is in a fern, a bush or reeds. */
export function isInCover(
  { land, props, content }: Pick<SpaceState, 'land' | 'props' | 'content'>,
  at: GroundPoint,
): boolean {
  return cellsAround(land.grid, at.x, at.z, WIDEST, cells).some((cell) =>
    props.propsIn(cell).some((prop) => {
      if (!prop) return false;
      const { collider, radius, height } = content.space.props[prop.kind];
      return (
        !collider &&
        height * prop.scale >= LEAST_HEIGHT &&
        groundDistance(prop, at) < radius * prop.scale + FRINGE
      );
    }),
  );
}
