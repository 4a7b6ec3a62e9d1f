import { expect, test } from 'vitest';
import { PLAY_ACTIONS } from '#client/input/action.ts';
import { createPadSurvey, SKIP_AFTER_MS, SURVEY_STEPS } from '#client/input/pad-survey.ts';
import { createRig } from './rig.ts';

/** Its sticks are out of order and one is upside down, its triggers are both buttons and axes, and it has a hat. */
const AT_REST = [-1, 0, 0, 0, -1, 0, 9 / 7];
const HANDS = {
  moveRight: { axes: { 1: 1 } },
  moveDown: { axes: { 2: -1 } },
  lookRight: { axes: { 5: 1 } },
  lookDown: { axes: { 3: 1 } },
  south: { pressed: 2 },
  east: { pressed: 1 },
  west: { pressed: 3 },
  north: { pressed: 0 },
  leftTrigger: { axes: { 0: 1 }, pressed: 6 },
  rightTrigger: { axes: { 4: 1 } },
  up: { axes: { 6: -1 } },
  down: { axes: { 6: 1 / 7 } },
  left: { axes: { 6: 5 / 7 } },
  right: { axes: { 6: -3 / 7 } },
};

function oddPad({ axes = {}, pressed = -1 } = {}) {
  return {
    id: 'Odd pad',
    mapping: '',
    axes: AT_REST.map((value, axis) => axes[axis] ?? value),
    buttons: Array.from({ length: 8 }, (_, index) => ({
      pressed: index === pressed,
      value: Number(index === pressed),
    })),
  };
}

function surveyWith(hands) {
  const survey = createPadSurvey();
  let now = 0;
  function hold(pad, milliseconds: number) {
    for (const until = now + milliseconds; now < until; now += 20) survey.read(pad, now);
  }
  for (const [index, step] of SURVEY_STEPS.entries()) {
    hold(oddPad(), 400);
    expect(survey.step).toBe(index);
    hold(oddPad(hands[step]), hands[step] ? 600 : SKIP_AFTER_MS);
  }
  return survey.layout();
}

test('an unknown pad asks to be set up, and then plays like any other', () => {
  const unknown = createRig();
  unknown.board.menus.onUnknownPad = () => unknown.heard.push('unknown');
  unknown.step(oddPad({ pressed: 2 }));
  expect(unknown.heard).toContain('unknown');

  const rig = createRig({ learntPads: { 'Odd pad': surveyWith(HANDS) } });
  expect(PLAY_ACTIONS.filter(rig.step(oddPad()).held)).toEqual([]);
  const state = rig.step(oddPad({ axes: { 2: 1, 5: 1, 4: 1, 6: -3 / 7 }, pressed: 3 }));
  expect(PLAY_ACTIONS.filter(state.held)).toEqual(['use', 'throw', 'interact', 'rotate']);
  expect(state.moveY).toBe(1);
  expect(state.lookYaw).toBeLessThan(0);
});

test('a set-up that nobody answers keeps nothing', () => {
  expect(surveyWith({})).toBeNull();
});
