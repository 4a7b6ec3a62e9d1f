import { createRandom, randomUnit } from '#common/math/random.ts';
import { createFramedLink, type FramedLink } from '#common/protocol/framed-link.ts';
import type { Lane } from '#common/protocol/link.ts';
import { record } from './record-link.ts';

const STEP_MS = 10;

/** Two framed links on a made-up clock, joined by a wire of limited speed that loses and reorders fast frames. */
export function createWire({ bytesPerSecond = Infinity, loss = 0, seed = 1 } = {}) {
  const random = createRandom(seed);
  const wire = {
    now: 0,
    isCut: false,
    isFaltering: false,
    hasTimers: true,
    largestFrame: 0,
    largestBacklog: 0,
  };

  function createEnd() {
    const state = { queue: [] as [Lane, Uint8Array][], backlog: 0, budget: 0, isClosed: false };
    const framed = createFramedLink(
      {
        send(lane, frame) {
          wire.largestFrame = Math.max(wire.largestFrame, frame.length);
          if (lane === 'fast' && randomUnit(random) < loss) return;
          const overtakes = lane === 'fast' && randomUnit(random) < loss;
          state.queue.splice(overtakes ? 0 : state.queue.length, 0, [lane, frame]);
          state.backlog += frame.length;
          wire.largestBacklog = Math.max(wire.largestBacklog, state.backlog);
        },
        backlog: () => state.backlog,
        isFaltering: () => wire.isFaltering,
        close: () => void (state.isClosed = true),
      },
      () => wire.now,
    );
    return { ...framed, ...record(framed.link), state };
  }

  function carry({ state }: ReturnType<typeof createEnd>, to: FramedLink) {
    if (state.isClosed) to.lose();
    state.budget = state.queue.length === 0 ? 0 : state.budget + (bytesPerSecond * STEP_MS) / 1000;
    while (state.queue.length > 0 && state.queue[0][1].length <= state.budget) {
      const [[, frame]] = state.queue.splice(0, 1);
      state.budget -= frame.length;
      state.backlog -= frame.length;
      to.receive(frame);
    }
  }

  const [near, far] = [createEnd(), createEnd()];

  function advance(milliseconds: number) {
    for (let elapsed = 0; elapsed < milliseconds; elapsed += STEP_MS) {
      wire.now += STEP_MS;
      if (!wire.isCut) {
        carry(near, far);
        carry(far, near);
      }
      if (wire.hasTimers && wire.now % 1000 === 0) for (const end of [near, far]) end.pulse();
    }
  }

  return { wire, near, far, advance };
}
