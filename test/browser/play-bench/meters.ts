import type { Browser, Page } from 'playwright-core';

/** Runs in a page or a worker. `timeNext(count)` then resolves to the milliseconds that so many callbacks took. */
export function timeCallbacks(scheduler: string) {
  const schedule = self[scheduler];
  let take = null;
  self[scheduler] = (callback, ...rest) =>
    schedule(
      (time) => {
        const start = performance.now();
        callback(time);
        take?.(performance.now() - start);
      },
      ...rest,
    );
  const timeNext = (count) =>
    new Promise((resolve) => {
      const times = [];
      take = (time) => times.push(time) === count && resolve([...times]);
    });
  Object.assign(self, { timeNext });
}

/** Runs in the page. `gpuBytes()` then sums the buffers, textures and renderbuffers that are alive. */
export function countGpuBytes() {
  const gl = WebGL2RenderingContext.prototype;
  const [bound, sizes] = [new Map(), new Map()];
  const texelBytes = new Map([
    [gl.R8, 1],
    [gl.RG8, 2],
    [gl.R16F, 2],
    [gl.RG32F, 8],
    [gl.RGBA16F, 8],
    [gl.RGBA32F, 16],
  ]);
  function watch(name, listener) {
    const original = gl[name];
    gl[name] = function (...given) {
      listener(...given);
      return original.apply(this, given);
    };
  }
  const setSize = (target, bytes) => sizes.set(bound.get(target), bytes);
  const sizeTexels = (target, share, format, ...sides) =>
    setSize(
      target,
      sides.reduce((all, side) => all * side, share * (texelBytes.get(format) ?? 4)),
    );
  for (const kind of ['Buffer', 'Texture', 'Renderbuffer']) {
    watch(`bind${kind}`, (target, resource) => bound.set(target, resource));
    watch(`delete${kind}`, (resource) => sizes.delete(resource));
  }
  watch('bufferData', (target, data) => setSize(target, data.byteLength ?? data));
  for (const name of ['texStorage2D', 'texStorage3D'])
    watch(name, (target, levels, ...rest) => sizeTexels(target, levels > 1 ? 4 / 3 : 1, ...rest));
  watch('texImage2D', (target, _level, format, width, height) =>
    sizeTexels(target, 1, format, width, height),
  );
  watch('renderbufferStorage', (target, ...rest) => sizeTexels(target, 1, ...rest));
  watch('renderbufferStorageMultisample', sizeTexels);
  Object.assign(window, { gpuBytes: () => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0) });
}

/** The DevTools of a page and of each of its workers, which Playwright does not offer for workers. */
export async function threadsOf(browser: Browser) {
  const devTools = await browser.newBrowserCDPSession();
  const awaited = new Map();
  devTools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    awaited.get(id)?.(result);
  });
  const { targetInfos } = await devTools.send('Target.getTargets');
  const threads = targetInfos.filter(({ type }) => type === 'page' || type === 'worker');
  return Promise.all(
    threads.map(async ({ targetId, type, url }) => {
      const { sessionId } = await devTools.send('Target.attachToTarget', { targetId });
      const send = (method, params = {}) =>
        new Promise((resolve) => {
          const id = awaited.size + 1;
          awaited.set(id, resolve);
          void devTools.send('Target.sendMessageToTarget', {
            sessionId,
            message: JSON.stringify({ id, method, params }),
          });
        });
      return { name: type === 'page' ? type : /(\w+)\.worker/.exec(url)?.[1], send };
    }),
  );
}

export async function heapBytes({ send }) {
  await send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await send('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

const allocatedUnder = ({ selfSize, children }) =>
  children.reduce((sum, child) => sum + allocatedUnder(child), selfSize);

/** By sampling, garbage included. */
export async function bytesAllocated({ send }, during: () => Promise<unknown>) {
  await send('HeapProfiler.startSampling', {
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await during();
  return allocatedUnder((await send('HeapProfiler.stopSampling')).profile.head);
}

export const timeNext = (thread: Pick<Page, 'evaluate'>, count: number) =>
  thread.evaluate<number[]>(`timeNext(${count})`);

/**
 * Milliseconds of its own thread's CPU that each frame, each tick and each collection took. The clock would also count
 * the turns of the other threads and of the software renderer, which share the cores.
 */
export async function traceThreads(browser: Browser, page: Page, during: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await during();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  function busiestWith(callback: string) {
    const calls = traceEvents.filter(({ name }) => name === callback);
    const countOn = (thread) => calls.filter(({ tid }) => tid === thread).length;
    const [thread] = [...new Set(calls.map(({ tid }) => tid))].toSorted((a, b) => countOn(b) - countOn(a));
    const timesOf = (names: RegExp) =>
      traceEvents
        .filter(({ name, tid, tdur }) => tid === thread && names.test(name) && tdur)
        .map(({ tdur }) => tdur / 1000);
    return { calls: timesOf(new RegExp(`^${callback}$`)), collections: timesOf(/^M(in|aj)orGC$/) };
  }
  return { frames: busiestWith('FireAnimationFrame'), ticks: busiestWith('TimerFire') };
}
