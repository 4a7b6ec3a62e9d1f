import { expect, test } from 'vitest';
import { life } from '#assets/species/triceratops.ts';
import { stickSpeedAt } from '#client/play/aim-assist.ts';
import { createPose } from '#common/creatures/leg.ts';
import { createRig } from '../input/rig.ts';

const EYE = { x: 0, y: life.body.height / 2, z: 0 };
const grazer = (z, health = 100) => ({ life, pose: { ...createPose(), z }, groundY: 0, scale: 1, health });
const speedAt = (yaw, ...creatures) => stickSpeedAt(EYE, { yaw, pitch: 0 }, creatures);

test('the stick slows to half over a creature, and eases back to full beside it', () => {
  const speeds = Array.from({ length: 40 }, (_, step) => speedAt(step / 100, grazer(-20)));
  expect(speeds[0]).toBe(0.5);
  expect(speeds.at(-1)).toBe(1);
  expect(speeds).toEqual(speeds.toSorted((a, b) => a - b));
  expect(speeds.filter((speed) => speed > 0.5 && speed < 1).length).toBeGreaterThan(2);
});

test('what is dead, far off or behind does not slow it', () => {
  expect(speedAt(0, grazer(-20, 0), grazer(-80), grazer(20))).toBe(1);
});

test('a slowed stick turns the view by that share, and a stick at rest turns nothing', () => {
  function turnOf(share, tilt) {
    const rig = createRig();
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    const pad = (x) => ({ id: 'Pad', mapping: 'standard', axes: [0, 0, x, 0], buttons });
    rig.pads.lookSpeed = share;
    rig.step(pad(0));
    return rig.step(pad(tilt)).lookYaw;
  }
  expect(turnOf(1, 1)).toBeLessThan(0);
  expect(turnOf(0.5, 1)).toBeCloseTo(turnOf(1, 1) / 2, 9);
  expect(turnOf(0.5, 0)).toBeCloseTo(0, 9);
});
