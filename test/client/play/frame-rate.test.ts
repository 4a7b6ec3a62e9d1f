import { expect, test, vi } from 'vitest';
import { createTimeline } from '#client/input/timeline.ts';
import { createControls } from '#client/play/controls.ts';
import { createSimulation } from '#test/worker/support/simulation.ts';

async function openControls() {
  const { replica } = await createSimulation().join();
  const timeline = createTimeline();
  const actions = { stepTo: vi.fn(timeline.stepTo) };
  const controls = createControls(
    {
      actions,
      replica,
      hands: { opened: null, visitedTame: null, step() {}, arms: { wantsBlock: () => false } },
      onModeChange() {},
    },
    0,
  );
  return { timeline, actions, controls, body: replica.prediction.body };
}

test('the same timed presses move a body the same way at 2, 30, 60, 120 and 144 frames a second', async () => {
  const bodies = [];
  for (const rate of [2, 30, 60, 120, 144]) {
    const { timeline, controls, body } = await openControls();
    timeline.setButton('forward', true, 105);
    timeline.setButton('jump', true, 620);
    timeline.setButton('jump', false, 660);
    timeline.setButton('forward', false, 830);
    const before = { ...body };
    for (let frame = 1; frame <= rate; frame++) controls.advance(frame / rate + 0.001, false);
    expect(before.z - body.z).toBeGreaterThan(1);
    expect(body.y - before.y).toBeGreaterThan(0.3);
    bodies.push(body);
  }
  for (const body of bodies) expect(body).toEqual(bodies[0]);
});

test('after ten minutes away, two seconds are made up and the rest is let go', async () => {
  const { actions, controls } = await openControls();
  controls.advance(600, false);
  expect(actions.stepTo.mock.calls.length).toBeLessThanOrEqual(120);
  actions.stepTo.mockClear();
  controls.advance(600.5, false);
  expect(Math.abs(actions.stepTo.mock.calls.length - 30)).toBeLessThanOrEqual(1);
});
