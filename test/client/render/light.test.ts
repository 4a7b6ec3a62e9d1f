import { PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createEnvironment } from '#client/render/environment.ts';
import { lendPointLights } from '#client/render/point-lights.ts';
import { PRESETS } from '#client/render/presets.ts';
import { createSunShadow } from '#client/render/shadow.ts';

const environment = createEnvironment();

function createShadowProbe(point) {
  const shadow = createSunShadow(environment, { shadowTwinOf: () => undefined });
  const view = new PerspectiveCamera();
  return (eye, yaw, sunBearing) => {
    view.position.copy(eye);
    view.rotation.y = yaw;
    environment.uLightDirection.value.set(Math.cos(sunBearing), 0.5, Math.sin(sunBearing)).normalize();
    shadow.aim(view, PRESETS.low);
    const inMap = point.clone().sub(eye).applyMatrix4(environment.uShadowMatrix.value);
    return inMap.multiplyScalar(PRESETS.low.shadowTexels);
  };
}

function expectWholeTexelsApart(a, b, tolerance) {
  for (const moved of [a.x - b.x, a.y - b.y])
    expect(Math.abs(moved - Math.round(moved))).toBeLessThan(tolerance);
}

test('the shadow map moves by whole texels as the camera walks and turns', () => {
  const texelOf = createShadowProbe(new Vector3(3905, 12, -3890));
  const first = texelOf(new Vector3(3900, 14, -3900), 0, 1);
  for (let step = 1; step < 50; step++) {
    const eye = new Vector3(3900 + step * 0.137, 14 + step * 0.01, -3900 + step * 0.071);
    expectWholeTexelsApart(texelOf(eye, step * 0.2, 1), first, 1e-4);
  }
});

test("a frame's turn of the sun barely slides the shadow map, even far from the origin", () => {
  const texelOf = createShadowProbe(new Vector3(3905, 12, -3890));
  const eye = new Vector3(3900, 14, -3900);
  let last = texelOf(eye, 0, 1);
  for (let frame = 1; frame < 200; frame++) {
    const next = texelOf(eye, 0, 1 + frame * 4e-5);
    expectWholeTexelsApart(next, last, 0.05);
    last = next;
  }
});

function strengthsByX(fires, eyeX) {
  environment.uEye.value.set(eyeX, 0, 0);
  lendPointLights(environment, fires, 3, 0);
  const lent = environment.uPointLights.value;
  const slots = Array.from({ length: environment.uPointLightCount.value }, (_, slot) => slot * 4);
  return new Map(slots.map((at) => [lent[at], lent[at + 3]]));
}

const row = Array.from({ length: 30 }, (_, index) => ({
  x: ((index * 7) % 30) * 10,
  y: 0,
  z: 0,
  strength: 1,
}));

test('the pool goes to the nearest fires', () => {
  expect([...strengthsByX(row, 102).keys()]).toEqual([100, 110, 90]);
  expect(strengthsByX(row, 1000).size).toBe(0);
});

test('no light pops as the player walks past a row of fires', () => {
  let last = strengthsByX(row, 0);
  for (let eyeX = 0; eyeX < 60; eyeX += 0.1) {
    const next = strengthsByX(row, eyeX);
    const steps = row.map(({ x }) => Math.abs((next.get(x) ?? 0) - (last.get(x) ?? 0)));
    expect(Math.max(...steps)).toBeLessThan(0.1);
    last = next;
  }
});
