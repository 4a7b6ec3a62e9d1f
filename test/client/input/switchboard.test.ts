import { describe, expect, test } from 'vitest';
import { ACTIONS } from '#client/input/action.ts';
import { actionsOf, areRivals, DEFAULT_BINDINGS } from '#client/input/bindings.ts';
import { createRig } from './rig.ts';

describe('default bindings', () => {
  test('every action has a key, and none is a modifier that the browser keeps for itself', () => {
    expect(Object.keys(DEFAULT_BINDINGS.keyboard)).toEqual(ACTIONS);
    expect(Object.values(DEFAULT_BINDINGS.keyboard).join()).not.toMatch(/Control|Alt|Meta/);
  });

  test.each(['keyboard', 'gamepad'])('no %s control does two things', (device) => {
    const controls = Object.values(DEFAULT_BINDINGS[device]).flat();
    const sharing = controls.map((control) => actionsOf(control, device, {}));
    expect(sharing.filter((actions) => actions.some((a) => actions.some((b) => areRivals(a, b))))).toEqual(
      [],
    );
  });
});

describe('the switchboard', () => {
  test('an action stays down until the last of its keys is up', () => {
    const rig = createRig();
    rig.down('KeyW');
    rig.down('ArrowUp');
    rig.up('KeyW');
    expect(rig.step().moveY).toBe(1);
    rig.up('ArrowUp');
    expect(rig.step().moveY).toBe(0);
  });

  test('opening a screen lets go of everything, and only menu actions get through', () => {
    const rig = createRig();
    rig.down('KeyW');
    rig.step();
    rig.rest(true);
    rig.down('Space');
    rig.down('Tab');
    rig.board.turn(1, 1, 0);
    const state = rig.step();
    expect([state.moveY, state.lookYaw, state.held('jump')]).toEqual([0, 0, false]);
    expect(rig.heard).toEqual(['inventory']);
  });

  test('a toggled sprint outlasts its key and ends when the hunter stops', () => {
    const rig = createRig({ keyboardSprint: 'toggle' });
    rig.down('KeyW');
    rig.down('ShiftLeft');
    rig.up('ShiftLeft');
    rig.step();
    expect(rig.step().held('sprint')).toBe(true);
    rig.up('KeyW');
    expect(rig.step().held('sprint')).toBe(false);
  });

  test('a toggled crouch lasts through a screen, until the next press', () => {
    const rig = createRig({ keyboardCrouch: 'toggle' });
    rig.down('KeyC');
    rig.up('KeyC');
    rig.step();
    rig.rest(true);
    rig.rest(false);
    expect(rig.step().held('crouch')).toBe(true);
    rig.down('KeyC');
    expect(rig.step().held('crouch')).toBe(false);
  });

  test('a rebound action leaves its old key', () => {
    const rig = createRig({ keyboardBindings: { jump: ['KeyJ'] } });
    rig.down('Space');
    expect(rig.step().pressed('jump')).toBe(false);
    rig.down('KeyJ');
    expect(rig.step().pressed('jump')).toBe(true);
  });

  test.each([
    [false, -0.5],
    [true, 0.5],
  ])('with invert %s, moving right and down turns right and pitches by %s', (invertLook, lookPitch) => {
    const rig = createRig({ invertLook });
    rig.board.turn(0.25, 0.5, 0);
    expect(rig.step()).toMatchObject({ lookYaw: -0.25, lookPitch });
  });
});
