import type { Page } from 'playwright-core';
import type { Player } from './harness/player.ts';

/** Draw calls and triangles for one frame, shadows included. */
export const BUDGETS = {
  minimal: { drawCalls: 60, triangles: 40_000 },
  low: { drawCalls: 60, triangles: 150_000 },
  medium: { drawCalls: 100, triangles: 400_000 },
  high: { drawCalls: 150, triangles: 1_200_000 },
};

export interface CountedFrame {
  drawCalls: number;
  triangles: number;
  /** The same two, by the name of the material. */
  parts: Record<string, { drawCalls: number; triangles: number }>;
  /** Programs linked since the page became playable. */
  latePrograms: number;
  /** Buffers, textures, framebuffers and vertex arrays that are alive. */
  resources: number;
}

export interface ProbedFrame extends CountedFrame {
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
  const counts = { drawCalls: 0, triangles: 0, parts: {}, latePrograms: 0, resources: 0 };
  const waiting: ((frame: ProbedFrame) => void)[] = [];
  const counting: ((frame: CountedFrame) => void)[] = [];
  const names = new WeakMap();
  let material = '';

  /** A listener that returns `false` swallows the call. */
  function watch(name, listener) {
    const original = gl[name];
    gl[name] = function (...args) {
      return listener(...args) === false ? undefined : original.apply(this, args);
    };
  }
  function countDraw(corners, instances = 1) {
    for (const tally of [counts, (counts.parts[material] ??= { drawCalls: 0, triangles: 0 })]) {
      tally.drawCalls++;
      tally.triangles += (corners / 3) * instances;
    }
    return waiting.length > 0;
  }
  watch('shaderSource', (shader, source) => names.set(shader, /SHADER_NAME (.*)/.exec(source)?.[1]));
  watch('attachShader', (program, shader) => names.set(program, names.get(shader)));
  watch('useProgram', (program) => (material = names.get(program)));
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
      counts.parts = {};
      callback(time);
      if (counts.drawCalls === 0) return;
      for (const resolve of waiting.splice(0)) resolve(photograph());
      for (const resolve of counting.splice(0)) resolve({ ...counts });
    });
  Object.assign(window, {
    probeNextFrame: () => new Promise((resolve) => waiting.push(resolve)),
    countNextFrame: () => new Promise((resolve) => counting.push(resolve)),
  });
}

export function probeGraphics(page: Page) {
  return page.addInitScript(installProbe);
}

function runTogether(page: Page, commands: string[]) {
  return page.evaluate(
    (lines) => Promise.all(lines.map((line) => Reflect.get(window, 'fernwild').run(line))),
    commands,
  );
}

/** Runs lines of the console together, and measures the first frame that shows them all. */
export async function frameAfter({ page }: Pick<Player, 'page'>, commands: string[]) {
  await runTogether(page, commands);
  return page.evaluate<ProbedFrame>('window.probeNextFrame()');
}

/** The same, without the cost of drawing it. */
export async function countAfter({ page }: Pick<Player, 'page'>, commands: string[]) {
  await runTogether(page, commands);
  return page.evaluate<CountedFrame>('window.countNextFrame()');
}
