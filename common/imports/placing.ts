import { cellAt } from '../grid.ts';
import type { Land } from '../land/land.ts';
import { length2 } from '../math/point.ts';
import type { Prop } from '../props/prop.ts';
import { inSpace } from '../props/scatter-start.ts';
import type { ImportSpec } from '../space/import.ts';
import type { Space } from '../space/space.ts';

/** An imported model where it stands. */
export interface PlacedModel extends Omit<Prop, 'kind'> {
  readonly spec: ImportSpec;
  /** From its origin to its furthest corner, on the level. */
  readonly radius: number;
  /** Until the land that it stands on has arrived, its `y` may yet change. */
  isSettled(): boolean;
}

export function radiusOf({ bounds: [least, greatest] }: ImportSpec): number {
  return length2(Math.max(-least[0], greatest[0]), Math.max(-least[2], greatest[2]));
}

export function placeStood(
  { imports, stood, spawns }: Pick<Space, 'imports' | 'stood' | 'spawns'>,
  land: Land,
): PlacedModel[] {
  const specs = new Map(imports.map((spec) => [spec.name, spec]));
  return stood.flatMap((place) => {
    const spec = specs.get(place.model);
    const { x, y, z, yaw } = inSpace(place, spawns);
    if (!spec) return [];
    return {
      spec,
      x,
      z,
      yaw,
      scale: place.scale,
      radius: radiusOf(spec) * place.scale,
      get y() {
        return y ?? land.heightAt(x, z);
      },
      isSettled: () => y !== undefined || land.isReady(cellAt(land.grid, x, z)),
    };
  });
}
