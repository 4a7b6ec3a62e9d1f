import type { Land } from '#common/land/land.ts';
import { length2 } from '#common/math/point.ts';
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

/** A circle in which neither grass nor undergrowth stands, as under a floor or a fire. */
export interface BareSpot {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

/** Leaves out the props that would reach into a bare spot. */
export function clearProps(
  packed: Float32Array,
  specs: readonly PropSpec[],
  spots: readonly BareSpot[],
): Float32Array {
  if (spots.length === 0) return packed;
  const kept: number[] = [];
  for (let at = 0; at < packed.length; at += PACKED.stride) {
    const reach = specs[packed[at + PACKED.kind]].radius * packed[at + PACKED.scale];
    const isCleared = spots.some(
      ({ x, z, radius }) => length2(packed[at] - x, packed[at + 2] - z) < radius + reach,
    );
    if (!isCleared) kept.push(...packed.subarray(at, at + PACKED.stride));
  }
  return Float32Array.from(kept);
}
