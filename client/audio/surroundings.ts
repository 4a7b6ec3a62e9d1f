import { smoothstep } from '#common/math/scalar.ts';
import type { AmbienceRule } from '#common/space/sound.ts';
import type { Weather } from '#common/weather.ts';

export interface Surroundings {
  biome: string;
  hour: number;
  weather: Weather;
  /** 1 at the water's edge, 0 out of earshot. */
  nearWater: number;
  underwater: boolean;
  /** Under a roof, the weather and the wild are muffled. */
  indoors?: boolean;
}

const HOURS_PER_DAY = 24;
/** A rule fades in over its first hour and out over its last. */
const TWILIGHT_HOURS = 1;
/** What is left under water of the world above. */
const SUBMERGED_SHARE = 0.25;

function shareOfHours(hours: Readonly<[number, number]>, hour: number): number {
  const span = (hours[1] - hours[0] + HOURS_PER_DAY) % HOURS_PER_DAY;
  if (span === 0) return 1;
  const elapsed = (hour - hours[0] + HOURS_PER_DAY) % HOURS_PER_DAY;
  return smoothstep(0, Math.min(TWILIGHT_HOURS, span / 2), Math.min(elapsed, span - elapsed));
}

function shareOfWater(rule: AmbienceRule, surroundings: Readonly<Surroundings>): number {
  if (rule.water === 'under') return surroundings.underwater ? 1 : 0;
  return (
    (rule.water === 'near' ? surroundings.nearWater : 1) * (surroundings.underwater ? SUBMERGED_SHARE : 1)
  );
}

export function volumeOfRule(rule: AmbienceRule, surroundings: Readonly<Surroundings>): number {
  if (rule.biomes && !rule.biomes.includes(surroundings.biome)) return 0;
  if (rule.weathers && !rule.weathers.includes(surroundings.weather)) return 0;
  return (
    rule.volume *
    shareOfWater(rule, surroundings) *
    (rule.hours ? shareOfHours(rule.hours, surroundings.hour) : 1)
  );
}
