import type { Vector3 } from 'three';
import { toRadians } from '#common/math/angle.ts';
import { lerp } from '#common/math/scalar.ts';
import { DAWN_HOUR, DUSK_HOUR } from './palette.ts';

const HOURS_PER_DAY = 24;
const DAY_HOURS = DUSK_HOUR - DAWN_HOUR;
/** Where a disc starts and ends its crossing, just out of sight. */
const LOWEST = toRadians(-5);
/** As on a long summer day, a crossing starts and ends north of the line from east to west. */
const NORTH_OF_EAST = toRadians(45);
const SUN_HIGHEST = toRadians(58);
const MOON_HIGHEST = toRadians(44);
/** Above 1, a disc lingers near the horizon, where the light is best. */
const LINGER = 1.5;
/** The light stands this high when its disc is on the horizon, and meets the disc overhead. */
const LOWEST_LIGHT = toRadians(14);

export function isDaytime(hour: number): boolean {
  return hour >= DAWN_HOUR && hour < DUSK_HOUR;
}

function pointAt(bearing: number, elevation: number, out: Vector3): void {
  const level = Math.cos(elevation);
  out.set(Math.cos(bearing) * level, Math.sin(elevation), Math.sin(bearing) * level);
}

/** The sun by day and the moon by night each cross from the east (+x) through the south (+z) to the west. */
export function aimDiscAndLight(hour: number, disc: Vector3, light: Vector3): void {
  const sinceDusk = (hour - DUSK_HOUR + HOURS_PER_DAY) % HOURS_PER_DAY;
  const crossed = isDaytime(hour) ? (hour - DAWN_HOUR) / DAY_HOURS : sinceDusk / (HOURS_PER_DAY - DAY_HOURS);
  const bearing = lerp(-NORTH_OF_EAST, Math.PI + NORTH_OF_EAST, crossed);
  const climb = Math.sin(crossed * Math.PI) ** LINGER;
  const highest = isDaytime(hour) ? SUN_HIGHEST : MOON_HIGHEST;
  pointAt(bearing, lerp(LOWEST, highest, climb), disc);
  pointAt(bearing, lerp(LOWEST_LIGHT, highest, climb), light);
}
