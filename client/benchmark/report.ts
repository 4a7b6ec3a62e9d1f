import { percentile } from '#common/math/scalar.ts';
import type { ProfileReport } from '#common/profiler.ts';
import { rendererNameOf } from '../render/device.ts';
import type { Stage, StageStats } from '../render/stage.ts';

const SHARES = [0.5, 0.95, 0.99, 1];

/** Milliseconds for each frame of one part of the run. */
export interface Stretch {
  readonly frames: number[];
  readonly scripts: number[];
  readonly gpu: number[];
  readonly sections: ProfileReport['sections'];
  readonly drawn: StageStats;
}

const inMs = (milliseconds: number): string => milliseconds.toFixed(1);

function spread(label: string, times: readonly number[]): string {
  return `  ${label}: ${times.length > 0 ? SHARES.map((share) => inMs(percentile(times, share))).join(' / ') : 'not available'}`;
}

function describe({ frames, scripts, gpu, sections, drawn }: Stretch): string[] {
  return [
    spread('Frame', frames),
    spread('Script', scripts),
    spread('GPU', gpu),
    `  Sections: ${Object.entries(sections)
      .map(([name, time]) => `${name} ${time.toFixed(2)}`)
      .join(', ')}`,
    `  Last frame: ${drawn.drawCalls} draws, ${drawn.triangles} triangles`,
  ];
}

/** It is for bug reports, so it stays in English. */
export function writeReport(
  { renderer, quality }: Stage,
  flight: Stretch,
  herds: ReadonlyMap<number, Stretch>,
  hasDropped: boolean,
): string {
  const [count, last] = [...herds].at(-1) ?? [0, flight];
  return [
    `Browser: ${navigator.userAgent}`,
    `Graphics: ${rendererNameOf(renderer.getContext())}`,
    `Picture: ${quality}, ${renderer.domElement.width} x ${renderer.domElement.height}; ${navigator.hardwareConcurrency} cores`,
    'Milliseconds: median / 95th / 99th / worst',
    `Fly-through, ${flight.frames.length} frames`,
    ...describe(flight),
    `Herd: the frame rate ${hasDropped ? 'dropped at' : 'held up to'} ${count} creatures`,
    ...describe(last),
    `  Median frame by herd: ${Array.from(herds, ([size, { frames }]) => `${size}: ${inMs(percentile(frames, 0.5))}`).join(', ')}`,
  ].join('\n');
}
