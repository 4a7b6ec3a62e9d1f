import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ACTIVITIES, createLeg, createPose, poseOnLeg } from '#common/creatures/leg.ts';
import { quantiseLeg, readLeg, writeLeg } from '#common/creatures/leg-codec.ts';
import { forwardX, forwardZ, wrapAngle } from '#common/math/angle.ts';
import { BitReader, BitWriter, MalformedError } from '#common/protocol/bits.ts';
import { TICK_SECONDS } from '#common/time.ts';

const number = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const anyLeg = fc
  .record({
    activity: fc.constantFrom(...ACTIVITIES),
    startTick: fc.integer({ min: 0, max: 2e9 }),
    cruiseTicks: fc.integer({ min: 0, max: 60 }),
    x: number(-16000, 16000),
    z: number(-16000, 16000),
    yaw: number(-7, 7),
    turn: number(-Math.PI, Math.PI),
    turnRadius: number(0.3, 40),
    startSpeed: number(0, 20),
    speed: number(0, 20),
    easeTicks: fc.integer({ min: 1, max: 40 }),
    isAloft: fc.boolean(),
    y: number(-100, 3000),
    climb: number(-300, 30),
  })
  .map(({ cruiseTicks, ...fields }) => {
    const leg = { ...fields, endTick: fields.startTick + 2 * fields.easeTicks + cruiseTicks };
    quantiseLeg(leg);
    return leg;
  });

test('a quantised leg crosses the wire exactly', () => {
  fc.assert(
    fc.property(anyLeg, fc.integer({ min: 0, max: 2e9 }), (leg, tick) => {
      const from = { tick, x: (tick % 4000) - 2000, z: 70 };
      const writer = new BitWriter();
      writeLeg(writer, leg, from);
      expect(readLeg(new BitReader(writer.finish()), from)).toEqual(leg);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a fresh leg takes 7 bytes standing and 13 moving', () => {
  const sizes = [0, 2].map((speed) => {
    const writer = new BitWriter();
    writeLeg(
      writer,
      { ...createLeg(), startTick: 90_000, endTick: 90_100, speed },
      { tick: 90_003, x: 5, z: 5 },
    );
    return writer.byteLength;
  });
  expect(sizes).toEqual([7, 13]);
});

test('an unknown activity is refused', () => {
  expect(() => readLeg(new BitReader(new Uint8Array(20).fill(255)), { tick: 0, x: 0, z: 0 })).toThrow(
    MalformedError,
  );
});

test('the closed form agrees with walking the leg in tiny steps, and ends at rest', () => {
  const stepsPerTick = 40;
  fc.assert(
    fc.property(anyLeg, (leg) => {
      const pose = createPose();
      let { x, z, yaw } = leg;
      let turnLeft = Math.abs(leg.turn);
      for (let step = 0; step < (leg.endTick - leg.startTick) * stepsPerTick; step++) {
        const { speed } = poseOnLeg(leg, leg.startTick + (step + 0.5) / stepsPerTick, pose);
        const stride = (speed * TICK_SECONDS) / stepsPerTick;
        const turn = Math.min(turnLeft, stride / leg.turnRadius);
        turnLeft -= turn;
        yaw += Math.sign(leg.turn) * turn;
        x += forwardX(yaw) * stride;
        z += forwardZ(yaw) * stride;
      }
      poseOnLeg(leg, leg.endTick + 100, pose);
      expect(Math.hypot(pose.x - x, pose.z - z)).toBeLessThan(0.05);
      expect(wrapAngle(pose.yaw - yaw)).toBeCloseTo(0, 4);
      expect(pose.speed).toBe(0);
    }),
    { seed: 2, numRuns: 40 },
  );
});
