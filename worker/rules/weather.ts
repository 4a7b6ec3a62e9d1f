import { hashBits } from '#common/math/random.ts';
import { TICKS_PER_DAY } from '#common/time.ts';
import type { Weather } from '#common/weather.ts';
import type { World } from '../world.ts';

const SPELL_TICKS = TICKS_PER_DAY / 8;
/** A new world stays fair for this many spells, while its player finds their feet. */
const FAIR_SPELLS = 3;

/** What may follow each weather. An entry that is repeated is that much likelier. */
const FOLLOWERS: Record<Weather, readonly Weather[]> = {
  clear: ['clear', 'clear', 'clear', 'cloudy', 'cloudy', 'mist'],
  cloudy: ['clear', 'clear', 'cloudy', 'rain', 'rain'],
  mist: ['clear', 'clear', 'cloudy'],
  rain: ['clear', 'cloudy', 'storm', 'mist'],
  storm: ['rain', 'cloudy'],
};

export function turnWeather(world: World): void {
  const spell = world.tick / SPELL_TICKS;
  if (!Number.isInteger(spell) || spell < FAIR_SPELLS) return;
  const followers = FOLLOWERS[world.weather];
  world.weather = followers[hashBits(world.seed, spell) % followers.length];
}
