import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PLAY_ACTIONS } from '#client/input/action.ts';
import { shapeStick } from '#client/input/stick.ts';
import { createRig } from './rig.ts';

const MODELS = {
  standard: { id: 'Xbox Wireless Controller', mapping: 'standard', buttons: 17, axes: [0, 0, 0, 0] },
  rawXbox: { id: '045e-028e-X-Box 360 pad', mapping: '', buttons: 11, axes: [0, 0, -1, 0, 0, -1, 0, 0] },
  rawSony: {
    id: '054c-09cc-Wireless Controller',
    mapping: '',
    buttons: 13,
    axes: [0, 0, -1, 0, 0, -1, 0, 0],
  },
  unknown: { id: 'Generic', mapping: '', buttons: 12, axes: [0, 0, -1, 0, 0, -1] },
};

function pad(model, { axes = {}, pressed = [] } = {}) {
  const { buttons, ...rest } = MODELS[model];
  return {
    ...rest,
    axes: rest.axes.map((value, axis) => axes[axis] ?? value),
    buttons: Array.from({ length: buttons }, (_, index) => ({
      pressed: pressed.includes(index),
      value: Number(pressed.includes(index)),
    })),
  };
}

describe('the dead zone', () => {
  const shape = (x, y, exponent = 1) => shapeStick(x, y, 0.15, exponent, { x: 0, y: 0 });

  test('starts from nothing at its edge and reaches 1 at full tilt', () => {
    expect(shape(0.08, 0.05)).toEqual({ x: 0, y: 0 });
    expect(shape(0.151, 0).x).toBeCloseTo(0);
    expect(shape(0.55, 0).x).toBeCloseTo(0.5);
    expect(shape(0.55, 0, 2).x).toBeCloseTo(0.25);
    expect(shape(0, -1, 2)).toEqual({ x: 0, y: -1 });
  });

  test('is round: it keeps the direction, and no corner is longer than 1', () => {
    const axis = fc.integer({ min: -100, max: 100 }).map((value) => value / 100);
    fc.assert(
      fc.property(axis, axis, (x, y) => {
        const shaped = shape(x, y, 2);
        expect(shaped.x * y - shaped.y * x).toBeCloseTo(0, 9);
        expect(Math.hypot(shaped.x, shaped.y)).toBeLessThanOrEqual(1 + 1e-9);
        expect(Math.hypot(shaped.x, shaped.y) > 0).toBe(Math.hypot(x, y) > 0.15);
      }),
      { seed: 1 },
    );
  });
});

describe('pads', () => {
  test.each(Object.keys(MODELS))('a %s pad lying off centre does nothing and is not taken up', (model) => {
    const rig = createRig();
    const idle = pad(model, { axes: { 0: 0.08, 1: 0.05 } });
    rig.step(null, idle);
    const state = rig.step(null, idle);
    expect(state).toMatchObject({ moveX: 0, moveY: 0, lookYaw: 0, lookPitch: 0 });
    expect(PLAY_ACTIONS.filter(state.held)).toEqual([]);
    expect(rig.board.device).toBe('keyboard');
  });

  test.each([
    ['standard', { axes: { 1: -1, 2: 1 }, pressed: [2, 7, 15] }],
    ['rawXbox', { axes: { 1: -1, 3: 1, 5: 1, 6: 1 }, pressed: [2] }],
    ['rawSony', { axes: { 1: -1, 3: 1, 5: 1, 6: 1 }, pressed: [3] }],
  ])('the same hands on a %s pad give the same actions', (model, hands) => {
    const rig = createRig();
    rig.step(null, pad(model));
    const state = rig.step(null, pad(model, hands));
    expect(PLAY_ACTIONS.filter(state.held)).toEqual(['use', 'throw', 'interact', 'rotate']);
    expect(state.moveY).toBe(1);
    expect(state.lookYaw).toBeCloseTo(-3.4 * 0.02);
    expect(rig.board.device).toBe('gamepad');
  });

  test('the player can overrule a pad that wrongly calls itself standard', () => {
    const rig = createRig({ padLayout: 'xbox' });
    const state = rig.step({ ...pad('rawXbox', { axes: { 5: 1 } }), mapping: 'standard' });
    expect([state.held('use'), state.lookYaw]).toEqual([true, 0]);
  });

  test('pulling the plug lets go', () => {
    const rig = createRig();
    rig.step(pad('standard', { axes: { 1: -1 }, pressed: [7] }));
    const state = rig.step(null);
    expect([state.moveY, state.held('use')]).toEqual([0, false]);
  });

  test('a pad that has been put down does not stop a thumb on the screen', () => {
    const rig = createRig();
    rig.step(pad('standard', { axes: { 0: 1 } }));
    rig.step(pad('standard'));
    rig.board.move('touch', 0, 1, 40);
    expect(rig.step(pad('standard')).moveY).toBe(1);
  });

  test('the press that closes a screen does not also jump', () => {
    const rig = createRig();
    rig.rest(true);
    rig.step(pad('standard', { pressed: [0] }));
    rig.rest(false);
    expect(rig.step(pad('standard', { pressed: [0] })).held('jump')).toBe(false);
    expect(rig.heard).toEqual([{ kind: 'accept' }]);
  });

  test('a held direction moves the focus once, waits, then repeats', () => {
    const rig = createRig();
    rig.rest(true);
    const counts = Array.from(
      { length: 30 },
      () => rig.step(pad('standard', { pressed: [13] })) && rig.heard.length,
    );
    expect([counts[0], counts[18], counts[19], counts[25]]).toEqual([1, 1, 2, 3]);
    expect(rig.heard[0]).toEqual({ kind: 'move', x: 0, y: 1 });
  });

  test('a stick still held from running leaves the focus alone', () => {
    const rig = createRig();
    rig.step(pad('standard', { axes: { 1: -1 } }));
    rig.rest(true);
    rig.step(pad('standard', { axes: { 1: -1 } }));
    expect(rig.heard).toEqual([]);
  });
});
