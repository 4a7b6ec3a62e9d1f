import { cellAt } from '#common/grid.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import type { Prop } from '#common/props/prop.ts';
import { createScatterer, type Scatterer } from '#common/props/scatter.ts';
import { isTangible } from '#common/props/scatter-rules.ts';
import type { PropSpec } from '#common/space/prop.ts';
import type { SpaceState } from '../world.ts';

/** Metres: the least height and radius of a plant that hides someone who crouches. */
const LEAST_SIZE = 0.75;
/** Metres outside its leaves at which it still does. */
const FRINGE = 0.3;
const MAX_CELLS = 128;

function hides({ collider, radius, height }: PropSpec, scale: number): boolean {
  return collider === null && Math.min(radius, height) * scale >= LEAST_SIZE;
}

/** Tells whether a spot is in a fern, a bush or reeds. The undergrowth is scattered as the picture scatters it. */
export function createCover({
  land,
  props,
  content,
}: Pick<SpaceState, 'land' | 'props' | 'content'>): (at: GroundPoint) => boolean {
  const { props: specs, land: landSpec, spawns } = content.space;
  const undergrowth = new Map<number, Prop[]>();
  let scatterer: Scatterer | null = null;

  function grow(cell: number): Prop[] {
    scatterer ??= createScatterer(specs, landSpec, land, spawns);
    // Kinds that neither hide anyone nor take up room change nothing.
    const kinds = scatterer.kinds
      .filter(({ spec, spacing }) => spacing > 0 || hides(spec, spec.scatter.scale[1]))
      .toSorted((a, b) => Number(isTangible(b.spec)) - Number(isTangible(a.spec)));
    const plants = scatterer.scatter(cell, kinds).filter(({ kind }) => !isTangible(specs[kind]));
    if (undergrowth.size >= MAX_CELLS) undergrowth.clear();
    undergrowth.set(cell, plants);
    return plants;
  }

  return (at) => {
    const cell = cellAt(land.grid, at.x, at.z);
    if (!land.isReady(cell)) return false;
    const covers = (prop: Prop | null): boolean =>
      prop !== null &&
      hides(specs[prop.kind], prop.scale) &&
      groundDistance(prop, at) < specs[prop.kind].radius * prop.scale + FRINGE;
    return props.propsIn(cell).some(covers) || (undergrowth.get(cell) ?? grow(cell)).some(covers);
  };
}
