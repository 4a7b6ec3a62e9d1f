import type { Land } from '#common/land/land.ts';
import type { CellProps } from '#common/props/prop.ts';
import type { PropSpec } from '#common/space/prop.ts';

/** Where each of a prop's numbers lies, after x, y and z. `index` is its place in its cell's list. */
export const PACKED = { scale: 3, yaw: 4, kind: 5, slopeX: 6, slopeZ: 7, index: 8, stride: 9 } as const;

/** The wanted props as one array. Those with no collider lie along the slope, so that no part floats. */
export function packProps(
  listed: CellProps,
  specs: readonly PropSpec[],
  land: Land,
  isWanted: (spec: PropSpec) => boolean,
): Float32Array {
  const numbers: number[] = [];
  for (const [index, prop] of listed.entries()) {
    if (!prop || !isWanted(specs[prop.kind])) continue;
    const { x, y, z, scale, yaw, kind } = prop;
    const lies = specs[kind].collider === null;
    const slopeX = lies ? land.heightAt(x + 0.5, z) - land.heightAt(x - 0.5, z) : 0;
    const slopeZ = lies ? land.heightAt(x, z + 0.5) - land.heightAt(x, z - 0.5) : 0;
    numbers.push(x, y, z, scale, yaw, kind, slopeX, slopeZ, index);
  }
  return Float32Array.from(numbers);
}
