import { expect, test } from 'vitest';
import { createLeg, createPose, poseOnLeg } from '#common/creatures/leg.ts';
import { createRandom, randomBetween } from '#common/math/random.ts';
import { addLane, createLegTable, mayPass, storeLeg } from '#worker/creatures/leg-table.ts';
import { createSegment, setSegment } from '#worker/pathing/segments.ts';
import { clearanceOf, createShapes } from '#worker/pathing/shapes.ts';

test('every point of a leg is inside its lane and its circle', () => {
  const random = createRandom(1);
  const between = (low: number, high: number) => randomBetween(random, low, high);
  const table = createLegTable(1);
  let outside = 0;
  for (let count = 0; count < 400; count++) {
    const leg = {
      ...createLeg(),
      endTick: Math.round(between(20, 90)),
      x: between(-4000, 4000),
      yaw: between(0, 6),
      turn: between(-3.2, 3.2),
      turnRadius: between(0.1, 8),
      startSpeed: between(0, 8),
      speed: between(0, 8),
      easeTicks: 10,
    };
    const lanes = createShapes();
    storeLeg(table, 0, leg, false);
    addLane(table, 0, 0, lanes);
    for (let tick = 0; tick <= leg.endTick; tick++) {
      const { x, z } = poseOnLeg(leg, tick, createPose());
      if (!mayPass(table, 0, x, z, 0) || clearanceOf(lanes, 0, setSegment(createSegment(), x, z, 0, 0)) > 0)
        outside++;
    }
  }
  expect(outside).toBe(0);
});
