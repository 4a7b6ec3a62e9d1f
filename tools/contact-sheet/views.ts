import { type Weather, WEATHERS } from '#common/weather.ts';
import type { Spot } from './sights.ts';
import type { Spots } from './spots.ts';

const TIMES = { morning: '07:00', noon: '12:00', dusk: '18:40', night: '23:00' };
const RANDOM_SPOTS = 10;
/** Looking up this far swings the camera of a swimmer under the surface. */
const DIVING_PITCH_DEGREES = 18;
const LEVEL_PITCH_DEGREES = -4;

export interface View {
  title: string;
  /** Lines for the game's console. */
  commands: string[];
}

export function viewOf(
  spot: Spot,
  time: keyof typeof TIMES,
  weather: Weather = 'clear',
  pitch = spot.pitch ?? LEVEL_PITCH_DEGREES,
): View {
  return {
    title: `${spot.name}, ${time}, ${weather}`,
    commands: [
      `teleport ${spot.x} ${spot.z}`,
      `look ${spot.yaw} ${pitch}`,
      `time ${TIMES[time]}`,
      `weather ${weather}`,
    ],
  };
}

/** The start in every weather, every biome at noon, dusk and night, under water, the sights, snow, and random spots. */
export function listViews(spots: Spots): View[] {
  const sights = spots.sights();
  return [
    ...WEATHERS.map((weather) => viewOf(spots.start, 'morning', weather)),
    viewOf(spots.deepWater, 'noon', 'clear', DIVING_PITCH_DEGREES),
    ...spots.biomes.flatMap((spot) => [viewOf(spot, 'noon'), viewOf(spot, 'dusk'), viewOf(spot, 'night')]),
    ...sights.map((spot) => viewOf(spot, 'noon')),
    ...sights.filter(({ name }) => name === 'crater').map((spot) => viewOf(spot, 'dusk', 'rain', 0)),
    ...spots.random(RANDOM_SPOTS).map((spot, index) => viewOf(spot, index % 2 ? 'noon' : 'morning')),
  ];
}
