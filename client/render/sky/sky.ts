import { Group, type Object3D } from 'three';
import type { Weather } from '#common/weather.ts';
import type { Environment } from '../environment.ts';
import type { Frame } from '../layer.ts';
import type { Materials } from '../materials.ts';
import type { Preset } from '../presets.ts';
import { CLIMATES, easeClimate } from './climate.ts';
import { createDome } from './dome.ts';
import { strikeAt } from './lightning.ts';
import { lightMoment, shutOutSky, type SkyMoment } from './moment.ts';
import { createPalette } from './palette.ts';
import { createRain } from './rain.ts';

/** The dome, what falls from it, and the light that it sheds. */
export interface Sky {
  readonly object: Object3D;
  /** What stands between the eye and the sky. All run from 0 to 1. */
  readonly cover: { shelter: number; darkness: number; mist: number };
  set(hour: number, weather: Weather, worldSeconds: number): void;
  /** Makes the next frame show the weather in full, with no easing. */
  settle(): void;
  update(frame: Frame, preset: Preset): void;
  dispose(): void;
}

/** How thickly motes hang in water, as a share of a storm's drops. */
const MOTES = 0.7;
/** What is left of a lightning flash for a player who asks for reduced motion. */
const GENTLE_FLASH = 0.15;

export function createSky(environment: Environment, materials: Materials, canvas: HTMLCanvasElement): Sky {
  const dome = createDome(materials);
  const rain = createRain(materials, canvas);
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const moment: SkyMoment = {
    hour: 0,
    worldSeconds: 0,
    climate: { ...CLIMATES.clear },
    strike: { flash: 0, bearing: 0 },
    palette: createPalette(),
  };
  const cover = { shelter: 0, darkness: 0, mist: 0 };
  let weather: Weather = 'clear';
  let hasBeenSet = false;
  let isEasing = false;

  return {
    object: new Group().add(dome.mesh, rain.mesh),
    cover,
    set(hour, newWeather, worldSeconds) {
      moment.hour = hour;
      moment.worldSeconds = worldSeconds;
      weather = newWeather;
      hasBeenSet = true;
    },
    settle() {
      isEasing = false;
    },
    update({ camera, deltaSeconds }, preset) {
      const { climate, strike } = moment;
      easeClimate(climate, weather, isEasing ? deltaSeconds : Infinity, cover.mist);
      isEasing = hasBeenSet;
      strikeAt(moment.worldSeconds, strike);
      strike.flash *= Math.round(climate.lightning) * (reducedMotion.matches ? GENTLE_FLASH : 1);
      lightMoment(moment, camera.quaternion, environment);
      shutOutSky(cover.darkness, environment);
      dome.show(moment);
      const falling = environment.uUnderwater.value ? MOTES : environment.uRain.value;
      rain.show(falling, camera.position.y, Math.max(cover.shelter, cover.darkness), preset);
    },
    dispose() {
      dome.dispose();
      rain.dispose();
    },
  };
}
