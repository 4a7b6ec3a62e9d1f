import { hourAt } from '#common/time.ts';
import type { Weather } from '#common/weather.ts';
import type { Clock, SpaceState, World } from '../world.ts';

// A space may fix its hour or its weather. Otherwise it has the world's.

export function hourIn({ tick, dayOffset }: Clock, { content }: Pick<SpaceState, 'content'>): number {
  return content.space.sky.hour ?? hourAt(tick, dayOffset);
}

export function weatherIn({ weather }: World, { content }: SpaceState): Weather {
  return content.space.sky.weather ?? weather;
}
