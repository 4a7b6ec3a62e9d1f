import { Color, type Quaternion, Vector3 } from 'three';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import type { Environment } from '../environment.ts';
import type { Climate } from './climate.ts';
import type { Strike } from './lightning.ts';
import { aimDiscAndLight } from './orbits.ts';
import { cloudOver, type Palette, paletteAt } from './palette.ts';

/** All that decides the sky and the light in one frame. */
export interface SkyMoment {
  hour: number;
  worldSeconds: number;
  readonly climate: Climate;
  readonly strike: Strike;
  readonly palette: Palette;
}

const EXPOSURE = 1.6;
const NIGHT_COLOUR_LOSS = 0.78;
/** With more light than this on level ground, the eye adjusts and firelight fades. */
const DIMMEST_DAYLIGHT = 0.3;
const FILL_IN_VIEW = new Vector3(-0.5, 0.35, 0.8).normalize();
const WIND = { x: 0.8, z: 0.6 };
const CLOUD_SHADOW = { repeatsPerSecond: 0.003, depth: 0.75 };
const FLASH = new Color('#c0c8ff').multiplyScalar(0.8);
/** What deep water makes of the light that enters it. */
const WATER_TINT = new Color('#3490b0').multiplyScalar(0.42);
/** Haze this thick, per metre, takes the horizon's colour in place of the blue of distance. */
const MILKY_HAZE = [0.001, 0.006];
const MILK_OVERHEAD = 0.6;
/** Enough to make out shapes in a cave, and no more. */
const CAVE_GLIMMER = new Color('#8ca4d0').multiplyScalar(0.22);
const CAVE_HAZE_PER_METRE = 0.0005;

const scratch = new Color();

/** Works out the moment's palette, and hands it to every shader. */
export function lightMoment(moment: SkyMoment, view: Quaternion, environment: Environment): void {
  const { hour, climate, strike, palette } = moment;
  paletteAt(hour, palette);
  cloudOver(palette, climate.overcast, climate.gloom);
  const milkiness = smoothstep(MILKY_HAZE[0], MILKY_HAZE[1], climate.hazePerMetre);
  palette.haze.lerp(palette.horizon, milkiness);
  palette.middle.lerp(palette.horizon, milkiness * MILK_OVERHEAD);
  palette.zenith.lerp(palette.horizon, milkiness * MILK_OVERHEAD ** 2);
  palette.ambientSky.add(scratch.copy(FLASH).multiplyScalar(strike.flash));

  aimDiscAndLight(hour, environment.uSunDirection.value, environment.uLightDirection.value);
  environment.uSkyHorizon.value.copy(palette.horizon);
  environment.uSkySunward.value.copy(palette.sunward);
  environment.uSkyMiddle.value.copy(palette.middle);
  environment.uSkyZenith.value.copy(palette.zenith);
  environment.uSkyGlow.value.copy(palette.glow);
  environment.uHazeColour.value.copy(palette.haze);
  environment.uHaze.value.set(climate.hazePerMetre, 1 / climate.hazeHeightMetres);
  environment.uLightColour.value.copy(palette.light);
  environment.uAmbientSky.value.copy(palette.ambientSky);
  environment.uAmbientGround.value.copy(palette.ambientGround);
  environment.uFillColour.value.copy(palette.fill);
  environment.uFillDirection.value.copy(FILL_IN_VIEW).applyQuaternion(view);
  const daylight = palette.light.g * environment.uLightDirection.value.y + palette.ambientSky.g;
  environment.uFirelight.value = Math.min(1, (DIMMEST_DAYLIGHT / daylight) ** 2);
  environment.uWaterHaze.value
    .copy(palette.light)
    .multiplyScalar(environment.uLightDirection.value.y)
    .add(palette.ambientSky)
    .multiply(WATER_TINT);
  environment.uGrade.value.set(EXPOSURE, palette.night * NIGHT_COLOUR_LOSS);
  environment.uWind.value.set(WIND.x, WIND.z, climate.wind);
  const drift = moment.worldSeconds * CLOUD_SHADOW.repeatsPerSecond;
  environment.uCloudShadow.value.set((-drift * WIND.x) % 1, (-drift * WIND.z) % 1, CLOUD_SHADOW.depth);
  environment.uRain.value = climate.rain;
}

/** Takes the moment's light away again, as `darkness` rises from 0 to 1. */
export function shutOutSky(darkness: number, environment: Environment): void {
  const open = 1 - darkness;
  environment.uLightColour.value.multiplyScalar(open * open);
  environment.uAmbientSky.value.lerp(CAVE_GLIMMER, darkness);
  environment.uAmbientGround.value.lerp(CAVE_GLIMMER, darkness);
  environment.uFillColour.value.lerp(CAVE_GLIMMER, darkness);
  environment.uWaterHaze.value.lerp(scratch.copy(CAVE_GLIMMER).multiply(WATER_TINT), darkness);
  environment.uHazeColour.value.lerp(CAVE_GLIMMER, darkness);
  environment.uHaze.value.x = lerp(environment.uHaze.value.x, CAVE_HAZE_PER_METRE, darkness);
  environment.uHazeGlare.value = open * open;
  environment.uFirelight.value = lerp(environment.uFirelight.value, 1, darkness);
  environment.uRain.value *= open;
}
