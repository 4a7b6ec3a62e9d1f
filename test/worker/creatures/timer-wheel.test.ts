import { expect, test } from 'vitest';
import { createRandom, randomInteger } from '#common/math/random.ts';
import { clearTimer, createTimerWheel, setTimer, turnWheel } from '#worker/creatures/timer-wheel.ts';

test('the wheel rings what a plain list of timers would, across long timers and skipped ticks', () => {
  const random = createRandom(3);
  const wheel = createTimerWheel(50, 0);
  const plain = new Map<number, number>();
  for (let round = 0, now = 0; round < 600; round++) {
    const slot = randomInteger(random, 0, 49);
    if (round % 7 === 0) {
      clearTimer(wheel, slot);
      plain.delete(slot);
    } else {
      plain.set(slot, now + randomInteger(random, 1, round % 3 === 0 ? 3000 : 30));
      setTimer(wheel, slot, plain.get(slot) ?? 0);
    }
    now += round % 100 === 99 ? 2500 : randomInteger(random, 1, 20);
    const rung = new Set<number>();
    turnWheel(wheel, now, (ringing) => rung.add(ringing));
    expect(rung).toEqual(new Set([...plain].filter(([, due]) => due <= now).map(([due]) => due)));
    for (const done of rung) plain.delete(done);
  }
});
