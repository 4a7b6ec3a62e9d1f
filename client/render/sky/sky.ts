import { BufferAttribute, BufferGeometry, Mesh, Vector3 } from 'three';
import type { Weather } from '#common/weather.ts';
import type { Environment } from '../environment.ts';
import type { Layer } from '../layer.ts';
import type { Materials } from '../materials.ts';
import fragment from './dome.frag.glsl?raw';
import vertex from './dome.vert.glsl?raw';
import { aimDiscAndLight } from './orbits.ts';
import { createPalette, paletteAt } from './palette.ts';

export interface Sky extends Layer {
  set(hour: number, weather: Weather, worldSeconds: number): void;
}

const FILL_IN_VIEW = new Vector3(-0.5, 0.35, 0.8).normalize();

export function createSky(environment: Environment, materials: Materials): Sky {
  const palette = createPalette();
  const geometry = new BufferGeometry();
  geometry.setAttribute(
    'position',
    new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3),
  );
  const material = materials.create({ name: 'sky', vertex, fragment, depthWrite: false });
  const object = new Mesh(geometry, material);
  object.frustumCulled = false;
  object.renderOrder = 1000;
  let hour = 7;
  return {
    object,
    set(newHour) {
      hour = newHour;
    },
    update({ camera }) {
      paletteAt(hour, palette);
      aimDiscAndLight(hour, environment.uSunDirection.value, environment.uLightDirection.value);
      environment.uSkyHorizon.value = palette.horizon;
      environment.uSkySunward.value = palette.sunward;
      environment.uSkyMiddle.value = palette.middle;
      environment.uSkyZenith.value = palette.zenith;
      environment.uSkyGlow.value = palette.glow;
      environment.uHazeColour.value = palette.haze;
      environment.uLightColour.value = palette.light;
      environment.uAmbientSky.value = palette.ambientSky;
      environment.uAmbientGround.value = palette.ambientGround;
      environment.uFillColour.value = palette.fill;
      environment.uFillDirection.value.copy(FILL_IN_VIEW).applyQuaternion(camera.quaternion);
      environment.uHaze.value.set(0.0006, 1 / 200);
      environment.uWaterHaze.value.setRGB(0.02, 0.14, 0.17);
      environment.uGrade.value.set(1.75, palette.night * 0.5);
      environment.uWind.value.set(0.8, 0.6, 0.35);
    },
    isSettled: () => true,
    dispose() {
      geometry.dispose();
      material.dispose();
    },
  };
}
