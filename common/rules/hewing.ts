import { extentOf } from '../collision/solid.ts';
import { cellsAround } from '../grid.ts';
import { turnToFace } from '../math/angle.ts';
import { groundDistance, type Point } from '../math/point.ts';
import { lerp } from '../math/scalar.ts';
import type { Prop } from '../props/prop.ts';
import type { Weapon } from '../space/arms.ts';
import type { PropSpec } from '../space/prop.ts';
import { isTooHard } from './arms.ts';
import type { RuleView } from './checks.ts';
import type { Refusal } from './refusal.ts';

const MAX_HEWN_RADIUS = 8;
const AIM_ERROR_METRES = 0.8;
/** Seen from behind, a trunk looks nearer than it is. */
const DEPTH_ERROR_METRES = 0.7;
const WAIST_HEIGHT = 1;

export interface PropBlow {
  readonly prop: Prop;
  readonly yields: NonNullable<PropSpec['yields']>;
  readonly cell: number;
  readonly index: number;
  readonly at: Point;
}

/** The nearest tree or rock in front of a player that a tool could bring down. */
export function findPropBlow(
  view: RuleView,
  from: Readonly<Point>,
  yaw: number,
  reach: number,
): PropBlow | null {
  let nearest: PropBlow | null = null;
  let nearestGap = reach;
  for (const cell of cellsAround(view.terrain.land.grid, from.x, from.z, reach + MAX_HEWN_RADIUS)) {
    for (const [index, prop] of view.props.propsIn(cell).entries()) {
      const spec = prop && view.content.props.all[prop.kind];
      if (!spec?.yields || !prop) continue;
      const metres = groundDistance(prop, from);
      if (metres > reach + MAX_HEWN_RADIUS) continue;
      const { radius, top } = spec.collider
        ? extentOf(spec.collider)
        : { radius: spec.radius, top: spec.height };
      const gap = metres - radius * prop.scale;
      const offAim = Math.abs(turnToFace(from, yaw, prop));
      const isInArc = offAim <= Math.atan2(radius * prop.scale + AIM_ERROR_METRES, metres);
      if (gap >= nearestGap || !isInArc || from.y > prop.y + top * prop.scale + reach) continue;
      const along = metres > 0 ? Math.max(gap, 0) / metres : 0;
      const y = Math.min(from.y + WAIST_HEIGHT, prop.y + top * prop.scale);
      const at = { x: lerp(from.x, prop.x, along), y, z: lerp(from.z, prop.z, along) };
      nearest = { prop, yields: spec.yields, cell, index, at };
      nearestGap = gap;
    }
  }
  return nearest;
}

export function refusalToHew({ tool, grade }: PropBlow['yields'], weapon: Weapon): Refusal | null {
  if (tool !== weapon.tool) return `needs-${tool}`;
  return isTooHard(weapon, grade) ? 'too-hard' : null;
}

/** What a player's swing would land on. */
export function findHewn(
  view: RuleView,
  from: Readonly<Point>,
  yaw: number,
  weapon: Weapon,
): PropBlow | null {
  return findPropBlow(view, from, yaw, weapon.reach + (weapon.tool ? DEPTH_ERROR_METRES : 0));
}
