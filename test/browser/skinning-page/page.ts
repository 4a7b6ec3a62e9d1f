import { COUNT, type Side } from './field.ts';
import { createOurSide } from './ours.ts';
import { createPeerSide } from './peer.ts';

const FRAMES = { loading: 100, warmUp: 20, measured: 30 };

/** The median milliseconds of script in a frame. Each picture is waited for outside that time. */
async function timeFrames({ renderer, draw, countDrawn }: Side) {
  const gl = renderer.getContext();
  let frame = 0;
  async function timeFrame() {
    const start = performance.now();
    draw(++frame / 60);
    const milliseconds = performance.now() - start;
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((resolve) => setTimeout(resolve));
    return milliseconds;
  }
  do await timeFrame();
  while (countDrawn() < COUNT && frame < FRAMES.loading);
  const times = [];
  while (times.length < FRAMES.warmUp + FRAMES.measured) times.push(await timeFrame());
  const measured = times.slice(FRAMES.warmUp).toSorted((a, b) => a - b);
  return { milliseconds: measured[FRAMES.measured / 2], drawn: countDrawn() };
}

Object.assign(window, {
  timeBothSides: async () => [await timeFrames(await createOurSide()), await timeFrames(createPeerSide())],
});
