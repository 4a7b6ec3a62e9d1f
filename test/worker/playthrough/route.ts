import { type GroundPoint, length2 } from '#common/math/point.ts';

const SPACING = 8;
const STEEPEST = 0.75;
const SWIMMING_DEPTH = 1.2;
/** What a metre costs, against one of level ground. */
const COST = { swimming: 6, cliff: 200, shunned: 200 };
const SHUNNED = new Set(['lava', 'cave', 'crag', 'tar-pit']);
const WAYS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].flatMap((dz) => (dx || dz ? [[dx, dz]] : [])));

/** The way that a player would pick from the map: round cliffs, lava and deep water. Trees are met on foot. */
export function planRoute({ terrain: { land }, content }, from: GroundPoint, to: GroundPoint): GroundPoint[] {
  const { halfSize } = land.grid;
  const side = (2 * halfSize) / SPACING;
  const lineOf = (metres) => Math.round((metres + halfSize) / SPACING);
  const nodeAt = ({ x, z }) => lineOf(z) * side + lineOf(x);
  const placeOf = (node) => ({
    x: (node % side) * SPACING - halfSize,
    z: Math.floor(node / side) * SPACING - halfSize,
  });

  function costAt({ x, z }) {
    const height = land.heightAt(x, z);
    if (SHUNNED.has(content.space.land.biomes[land.biomeAt(x, z)].name)) return COST.shunned;
    if (land.waterAt(x, z) - height > SWIMMING_DEPTH) return COST.swimming;
    const rise = (dx, dz) => Math.abs(land.heightAt(x + dx, z + dz) - height) / (SPACING / 2);
    const slope = length2(
      Math.max(rise(SPACING / 2, 0), rise(-SPACING / 2, 0)),
      Math.max(rise(0, SPACING / 2), rise(0, -SPACING / 2)),
    );
    return slope > STEEPEST ? COST.cliff * slope : 1 + slope;
  }

  const goal = nodeAt(to);
  const reached = new Map([[nodeAt(from), { cost: 0, before: -1 }]]);
  const settled = new Set<number>();
  /** By whole metres of estimated cost. */
  const queue = [[nodeAt(from)]];
  for (let level = 0; !settled.has(goal); ) {
    const node = queue[level]?.pop();
    if (node === undefined) level++;
    if (node === undefined || settled.has(node)) continue;
    settled.add(node);
    for (const [dx, dz] of WAYS) {
      const next = node + dz * side + dx;
      if (settled.has(next)) continue;
      const place = placeOf(next);
      const cost = reached.get(node).cost + length2(dx, dz) * SPACING * costAt(place);
      if (cost >= (reached.get(next)?.cost ?? Infinity)) continue;
      reached.set(next, { cost, before: node });
      (queue[Math.max(level, Math.floor(cost + length2(place.x - to.x, place.z - to.z)))] ??= []).push(next);
    }
  }
  const route = [to];
  for (let node = reached.get(goal).before; node >= 0; node = reached.get(node).before)
    route.push(placeOf(node));
  return route.toReversed();
}
