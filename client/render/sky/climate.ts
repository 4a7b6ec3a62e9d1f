import { damp, lerp } from '#common/math/scalar.ts';
import type { Weather } from '#common/weather.ts';

/** How a weather looks. All run from 0 to 1 unless they give a unit. */
export interface Climate {
  cloudCover: number;
  /** How far the sky turns grey and hides the sun. */
  overcast: number;
  /** How much darker the day is. */
  gloom: number;
  hazePerMetre: number;
  /** The haze thins to about a third over this height. */
  hazeHeightMetres: number;
  rain: number;
  lightning: number;
  /** How far it pushes a supple tip, in metres. */
  wind: number;
}

export const CLIMATES: Record<Weather, Readonly<Climate>> = {
  clear: {
    cloudCover: 0.36,
    overcast: 0,
    gloom: 0,
    hazePerMetre: 0.0006,
    hazeHeightMetres: 210,
    rain: 0,
    lightning: 0,
    wind: 0.35,
  },
  cloudy: {
    cloudCover: 0.68,
    overcast: 0.4,
    gloom: 0.05,
    hazePerMetre: 0.0008,
    hazeHeightMetres: 280,
    rain: 0,
    lightning: 0,
    wind: 0.5,
  },
  mist: {
    cloudCover: 0.3,
    overcast: 0.3,
    gloom: 0,
    hazePerMetre: 0.012,
    hazeHeightMetres: 60,
    rain: 0,
    lightning: 0,
    wind: 0.12,
  },
  rain: {
    cloudCover: 0.95,
    overcast: 0.95,
    gloom: 0.15,
    hazePerMetre: 0.0022,
    hazeHeightMetres: 300,
    rain: 0.6,
    lightning: 0,
    wind: 0.6,
  },
  storm: {
    cloudCover: 1,
    overcast: 1,
    gloom: 0.52,
    hazePerMetre: 0.0028,
    hazeHeightMetres: 300,
    rain: 1,
    lightning: 1,
    wind: 1.15,
  },
};

const QUANTITIES = Object.keys(CLIMATES.clear) as (keyof Climate)[];
/** A change of weather takes about half a minute. */
const EASING_PER_SECOND = 0.1;

/** `mist` is the share of a misty day's haze that the place has of its own. */
export function easeClimate(climate: Climate, weather: Weather, seconds: number, mist = 0): void {
  for (const quantity of QUANTITIES) {
    const isHaze = quantity === 'hazePerMetre' || quantity === 'hazeHeightMetres';
    const wanted = lerp(CLIMATES[weather][quantity], CLIMATES.mist[quantity], isHaze ? mist : 0);
    climate[quantity] = damp(climate[quantity], wanted, EASING_PER_SECOND, seconds);
  }
}
