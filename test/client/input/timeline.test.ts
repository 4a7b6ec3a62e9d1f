import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createTimeline } from '#client/input/timeline.ts';

const STEP_MS = 1000 / 60;

/** Steps from one step number to another and returns what each step saw. */
function run(timeline, firstStep, lastStep) {
  const seen = [];
  for (let step = firstStep; step <= lastStep; step++) {
    const state = timeline.stepTo(step * STEP_MS);
    seen.push({ ...state, jumped: state.pressed('jump'), jumping: state.held('jump') });
  }
  return seen;
}

const sum = (steps, field) => steps.reduce((total, step) => total + Number(step[field]), 0);

describe('the action timeline', () => {
  test('a 100 ms tap inside one half-second frame moves for six steps, at the time it was made', () => {
    const timeline = createTimeline();
    timeline.setButton('forward', true, 205);
    timeline.setButton('forward', false, 305);
    const steps = run(timeline, 1, 30);
    expect(sum(steps, 'moveY')).toBe(6);
    expect(steps.findIndex((step) => step.moveY === 1)).toBe(12);
  });

  test('forgetting a button drops the taps that have piled up, and no later one', () => {
    const timeline = createTimeline();
    const tap = (time) => [true, false].forEach((down) => timeline.setButton('jump', down, time));
    for (let time = 1; time < 10; time++) tap(time);
    expect(sum(run(timeline, 1, 1), 'jumped')).toBe(1);
    timeline.forget('jump');
    expect(sum(run(timeline, 2, 30), 'jumping')).toBe(0);
    tap(510);
    expect(sum(run(timeline, 31, 40), 'jumped')).toBe(1);
  });

  test('a tap that is reported after its steps have run keeps its length', () => {
    const timeline = createTimeline();
    run(timeline, 1, 30);
    timeline.setButton('forward', true, 205);
    timeline.setButton('forward', false, 310);
    expect(sum(run(timeline, 31, 60), 'moveY')).toBe(6);
  });

  test('a late push of the stick keeps its length too', () => {
    const timeline = createTimeline();
    run(timeline, 1, 30);
    timeline.setStick(0.5, 0, 100);
    timeline.setStick(0, 0, 305);
    expect(sum(run(timeline, 31, 60), 'moveX')).toBe(0.5 * 12);
  });

  test('a long hold that began late still ends on time', () => {
    const timeline = createTimeline();
    run(timeline, 1, 30);
    timeline.setButton('forward', true, 100);
    timeline.setButton('forward', false, 1010);
    expect(sum(run(timeline, 31, 120), 'moveY')).toBe(30);
  });

  test('a late press delays no later one', () => {
    const timeline = createTimeline();
    run(timeline, 1, 30);
    timeline.setButton('jump', true, 100);
    timeline.setButton('jump', false, 150);
    run(timeline, 31, 60);
    timeline.setButton('jump', true, 1001);
    expect(run(timeline, 61, 61)[0].jumped).toBe(true);
  });

  test('every press is seen once, however brief, crowded or late', () => {
    const gaps = fc.array(fc.tuple(fc.nat(40), fc.nat(40)), { maxLength: 20 });
    fc.assert(
      fc.property(gaps, fc.nat(60), (taps, stepsAlreadyRun) => {
        const timeline = createTimeline();
        run(timeline, 1, stepsAlreadyRun);
        let time = 0;
        for (const [wait, length] of taps) {
          timeline.setButton('jump', true, (time += wait));
          timeline.setButton('jump', false, (time += length));
        }
        const steps = run(timeline, stepsAlreadyRun + 1, 220);
        expect(sum(steps, 'jumped')).toBe(taps.length);
        expect(steps.at(-1).jumping).toBe(false);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('a diagonal is no faster, and opposite keys cancel', () => {
    const timeline = createTimeline();
    timeline.setButton('forward', true, 0);
    timeline.setButton('right', true, 0);
    timeline.setButton('back', true, 20);
    const [diagonal, sideways] = run(timeline, 1, 2);
    expect(Math.hypot(diagonal.moveX, diagonal.moveY)).toBeCloseTo(1);
    expect(sideways).toMatchObject({ moveX: 1, moveY: 0 });
  });

  test('turning is either pending or stepped, never both', () => {
    const timeline = createTimeline();
    timeline.turn(0.25, 0.5, 10);
    timeline.turn(0.5, -0.25, 25);
    expect(timeline.pendingLook()).toEqual({ yaw: 0.75, pitch: 0.25 });
    expect(run(timeline, 1, 1)[0]).toMatchObject({ lookYaw: 0.25, lookPitch: 0.5 });
    expect(timeline.pendingLook()).toEqual({ yaw: 0.5, pitch: -0.25 });
    expect(sum(run(timeline, 2, 5), 'lookYaw')).toBe(0.5);
  });
});
