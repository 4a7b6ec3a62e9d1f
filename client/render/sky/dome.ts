import { BufferAttribute, BufferGeometry, Color, Matrix3, Matrix4, Mesh, Vector3, Vector4 } from 'three';
import { smoothstep, TAU } from '#common/math/scalar.ts';
import type { Materials } from '../materials.ts';
import { createBillows } from './billows.ts';
import clouds from './clouds.glsl?raw';
import fragment from './dome.frag.glsl?raw';
import vertex from './dome.vert.glsl?raw';
import heavens from './heavens.glsl?raw';
import type { SkyMoment } from './moment.ts';
import { isDaytime } from './orbits.ts';

/** After everything opaque, so that only the pixels left over are shaded. */
const RENDER_ORDER = 1000;
const SCREEN_TRIANGLE = [-1, -1, 0, 3, -1, 0, -1, 3, 0];
/** Texture repeats a second for the cirrus, the cumulus, its detail and the bank. */
const CLOUD_SPEEDS = [0.00012, 0.0005, 0.0021, 0.00011];
const SUN_BRILLIANCE = 9;
const POLE_STAR = new Vector3(0, 0.5, -0.87).normalize();
/** Mist begins to hide the sky at the first density, per metre, and hides it at the second. */
const VEILING_HAZE = [0.002, 0.013];

const turn = new Matrix4();

export interface Dome {
  readonly mesh: Mesh;
  show(moment: SkyMoment): void;
  dispose(): void;
}

export function createDome(materials: Materials): Dome {
  const uniforms = {
    uBillows: { value: createBillows() },
    uCloudLit: { value: new Color() },
    uCloudShade: { value: new Color() },
    uCloudCover: { value: 0 },
    uOvercast: { value: 0 },
    uCloudDrift: { value: new Vector4() },
    uSunDisc: { value: new Color() },
    uMoon: { value: 0 },
    uStars: { value: 0 },
    uStarTurn: { value: new Matrix3() },
    uLightning: { value: new Vector3() },
    uVeil: { value: 0 },
  };
  const geometry = new BufferGeometry();
  geometry.setAttribute('position', new BufferAttribute(Float32Array.from(SCREEN_TRIANGLE), 3));
  const shader = { vertex, fragment: [heavens, clouds, fragment].join('\n'), uniforms, depthWrite: false };
  // Software renderers run both sides of a branch, so daylight gets a program without stars, moon or lightning.
  const daySky = materials.create({ ...shader, name: 'day-sky' });
  const darkSky = materials.create({ ...shader, name: 'dark-sky', defines: { DARK: 1 } });
  const mesh = new Mesh(geometry, daySky);
  mesh.frustumCulled = false;
  mesh.renderOrder = RENDER_ORDER;

  return {
    mesh,
    show({ hour, worldSeconds, palette, climate, strike }) {
      uniforms.uCloudLit.value.copy(palette.cloudLit);
      uniforms.uCloudShade.value.copy(palette.cloudShade);
      uniforms.uCloudCover.value = climate.cloudCover;
      uniforms.uOvercast.value = climate.overcast;
      for (let layer = 0; layer < CLOUD_SPEEDS.length; layer++) {
        uniforms.uCloudDrift.value.setComponent(layer, (worldSeconds * CLOUD_SPEEDS[layer]) % 1);
      }
      const clearness = 1 - climate.overcast;
      uniforms.uSunDisc.value
        .copy(palette.light)
        .multiplyScalar(isDaytime(hour) ? SUN_BRILLIANCE * clearness ** 2 : 0);
      uniforms.uMoon.value = isDaytime(hour) ? 0 : clearness;
      uniforms.uStars.value = smoothstep(0.3, 1, palette.night) * clearness;
      uniforms.uStarTurn.value.setFromMatrix4(turn.makeRotationAxis(POLE_STAR, (hour / 24) * TAU));
      uniforms.uLightning.value.set(strike.flash, Math.cos(strike.bearing), Math.sin(strike.bearing));
      uniforms.uVeil.value = smoothstep(VEILING_HAZE[0], VEILING_HAZE[1], climate.hazePerMetre);
      mesh.material = uniforms.uStars.value > 0 || strike.flash > 0 ? darkSky : daySky;
    },
    dispose() {
      for (const resource of [geometry, daySky, darkSky, uniforms.uBillows.value]) resource.dispose();
    },
  };
}
