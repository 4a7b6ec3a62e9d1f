import type { Page } from 'playwright-core';
import type { Player } from './harness/player.ts';

/** Draw calls and triangles for one frame, shadows included. */
export const BUDGETS = {
  minimal: { drawCalls: 60, triangles: 40_000 },
  low: { drawCalls: 60, triangles: 150_000 },
  medium: { drawCalls: 100, triangles: 400_000 },
  high: { drawCalls: 150, triangles: 1_200_000 },
};

export interface ProbedFrame {
  drawCalls: number;
  triangles: number;
  /** Programs linked since the page became playable. */
  latePrograms: number;
  /** Buffers, textures, framebuffers and vertex arrays that are alive. */
  resources: number;
  /** The canvas, as a data address. */
  picture: string;
  /** The red, green and blue of a 16 x 9 copy. */
  thumbnail: number[];
}

/**
 * Runs in the page. It counts at the WebGL interface, so it trusts nothing that the game reports.
 * Only the frames that a test asks for reach the driver, which saves minutes of software rendering.
 */
function installProbe() {
  const gl = WebGL2RenderingContext.prototype;
  const counts = { drawCalls: 0, triangles: 0, latePrograms: 0, resources: 0 };
  const waiting: ((frame: ProbedFrame) => void)[] = [];

  /** A listener that returns `false` swallows the call. */
  function watch(name, listener) {
    const original = gl[name];
    gl[name] = function (...args) {
      return listener(...args) === false ? undefined : original.apply(this, args);
    };
  }
  function countDraw(corners, instances = 1) {
    counts.drawCalls++;
    counts.triangles += (corners / 3) * instances;
    return waiting.length > 0;
  }
  watch('clear', () => waiting.length > 0);
  watch('drawArrays', (_mode, _first, corners) => countDraw(corners));
  watch('drawArraysInstanced', (_mode, _first, corners, instances) => countDraw(corners, instances));
  watch('drawElements', (_mode, corners) => countDraw(corners));
  watch('drawElementsInstanced', (_mode, corners, _type, _offset, instances) =>
    countDraw(corners, instances),
  );
  watch('linkProgram', () => (counts.latePrograms += performance.getEntriesByName('playable').length));
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'VertexArray']) {
    watch(`create${kind}`, () => counts.resources++);
    watch(`delete${kind}`, (resource) => resource && counts.resources--);
  }

  function photograph() {
    const canvas = document.querySelector('canvas');
    const small = new OffscreenCanvas(16, 9).getContext('2d');
    small.imageSmoothingQuality = 'high';
    small.drawImage(canvas, 0, 0, 16, 9);
    const thumbnail = [...small.getImageData(0, 0, 16, 9).data].filter((_, index) => index % 4 !== 3);
    return { ...counts, picture: canvas.toDataURL(), thumbnail };
  }

  // The canvas can be read only in the task that drew it.
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      counts.drawCalls = counts.triangles = 0;
      callback(time);
      if (counts.drawCalls > 0) for (const resolve of waiting.splice(0)) resolve(photograph());
    });
  Object.assign(window, { probeNextFrame: () => new Promise((resolve) => waiting.push(resolve)) });
}

export function probeGraphics(page: Page) {
  return page.addInitScript(installProbe);
}

/** Runs lines of the console together, and measures the first frame that shows them all. */
export async function frameAfter({ page }: Pick<Player, 'page'>, commands: string[]) {
  await page.evaluate(
    (lines) => Promise.all(lines.map((line) => Reflect.get(window, 'fernwild').run(line))),
    commands,
  );
  return page.evaluate<ProbedFrame>('window.probeNextFrame()');
}
