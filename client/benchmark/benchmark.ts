import { forwardX, forwardZ, toRadians, yawTowards } from '#common/math/angle.ts';
import { hashUnit } from '#common/math/random.ts';
import { percentile, TAU } from '#common/math/scalar.ts';
import { createProfiler } from '#common/profiler.ts';
import type { Page } from '../page.ts';
import { runFrames } from '../play/frame-loop.ts';
import type { Scenery } from '../play/scenery.ts';
import { createFigurePose } from '../render/figures/figure-pose.ts';
import { RANGES } from '../settings.ts';
import { element } from '../ui/dom.ts';
import { BENCHMARK_TEXT } from '../ui/text/benchmark.ts';
import { createGpuClock } from './gpu-clock.ts';
import { type Stretch, writeReport } from './report.ts';
import { createProgressScreen, createReportScreen } from './report-screen.ts';

const HOUR = 10;
/** From the start towards the middle of the land, faster than any mount flies. */
const FLIGHT = { seconds: 30, speed: 30, height: 28, pitch: -0.12 };
/** It doubles until a frame takes `drop` times as long as with none. */
const HERD = {
  first: 50,
  most: 25_600,
  seconds: 2,
  drop: 1.5,
  reach: 70,
  stroll: 3,
  speed: 1.5,
  height: 9,
  pitch: -0.2,
};

const pose = createFigurePose();

function fly({ stage: { camera }, terrain: { land }, content }: Scenery, seconds: number): void {
  const { start } = content.space.spawns;
  const yaw = yawTowards(-start.x, -start.z);
  const groundAt = (metres: number): [number, number, number] => {
    const [x, z] = [start.x + forwardX(yaw) * metres, start.z + forwardZ(yaw) * metres];
    return [x, Math.max(land.heightAt(x, z), land.waterAt(x, z)), z];
  };
  const [x, y, z] = groundAt(seconds * FLIGHT.speed);
  camera.position.set(x, (y + groundAt((seconds + 1) * FLIGHT.speed)[1]) / 2 + FLIGHT.height, z);
  camera.rotation.set(FLIGHT.pitch, yaw, 0);
}

/** Each walks its own small circle, in a wedge ahead of the camera. */
function herd(
  { stage: { camera }, terrain: { land }, content, figures }: Scenery,
  count: number,
  seconds: number,
): void {
  const { start } = content.space.spawns;
  const walkers = content.species.all.filter(
    ({ figure, life }) => figure && life.track && life.body.height < HERD.stroll + 1,
  );
  const ahead = toRadians(start.yaw);
  const [eyeX, eyeZ] = [start.x - forwardX(ahead) * HERD.reach, start.z - forwardZ(ahead) * HERD.reach];
  camera.position.set(eyeX, land.heightAt(eyeX, eyeZ) + HERD.height, eyeZ);
  camera.rotation.set(HERD.pitch, ahead, 0);
  for (let id = 1; id <= count && walkers.length > 0; id++) {
    const [bearing, metres] = [
      ahead + (hashUnit(id, 1) - 0.5) * 1.3,
      HERD.height + HERD.reach * Math.sqrt(hashUnit(id, 2)),
    ];
    const round = (seconds * HERD.speed) / HERD.stroll + TAU * hashUnit(id, 3);
    pose.x = eyeX + forwardX(bearing) * metres + forwardX(round) * HERD.stroll;
    pose.z = eyeZ + forwardZ(bearing) * metres + forwardZ(round) * HERD.stroll;
    pose.y = land.heightAt(pose.x, pose.z);
    pose.id = id;
    pose.figure = walkers[id % walkers.length].index;
    pose.yaw = pose.gaze = round + TAU / 4;
    pose.speed = HERD.speed;
    pose.activity = 'move';
    figures.place(pose);
  }
}

/** Returns what times a stretch of frames. It starts once the first of them is whole. */
function createTimer(
  page: Page,
  scenery: Scenery,
): (length: number, direct: (seconds: number) => void) => Promise<Stretch> {
  const { stage } = scenery;
  const profiler = createProfiler(() => performance.now());
  const gpu = createGpuClock(stage.renderer.getContext() as WebGL2RenderingContext);
  return (length, direct) =>
    new Promise((resolve) => {
      const ended = new AbortController();
      const [frames, scripts]: number[][] = [[], []];
      let [first, last] = [Infinity, 0];
      runFrames(stage, [ended.signal, page.failure], (seconds, deltaSeconds) => {
        const began = performance.now();
        profiler.enter('scene');
        direct(Math.max(0, seconds - first));
        stage.setSky(HOUR, 'clear', Math.max(0, seconds - first));
        stage.update(seconds, deltaSeconds, profiler);
        if (seconds > first || stage.isSettled()) gpu.time(() => stage.render(profiler));
        profiler.leave();
        profiler.finishRound();
        if (seconds > first) {
          frames.push((seconds - last) * 1000);
          scripts.push(performance.now() - began);
        } else if (stage.isSettled()) {
          first = seconds;
          profiler.takeReport();
          gpu.take();
          page.ui.revealPicture();
        }
        last = seconds;
        if (seconds - first < length) return;
        ended.abort();
        resolve({
          frames,
          scripts,
          gpu: gpu.take(),
          sections: profiler.takeReport().sections,
          drawn: stage.stats(),
        });
      });
    });
}

/** The picture alone, with no world: a fixed fly-through, then a herd that grows. It ends on a report. */
export async function runBenchmark(page: Page, scenery: Scenery): Promise<void> {
  const { stage } = scenery;
  const caption = element('p', '', [BENCHMARK_TEXT.flying], { role: 'status' });
  const time = createTimer(page, scenery);
  const herds = new Map<number, Stretch>();
  const medianAt = (count: number): number => percentile(herds.get(count)?.frames ?? [], 0.5);
  let wasHidden = false;
  let hasDropped = false;
  document.addEventListener('visibilitychange', () => (wasHidden = true));
  stage.setQuality(stage.quality);
  stage.setFieldOfView(RANGES.fieldOfView.initial);
  await scenery.compiled;
  page.ui.showScreen(() => createProgressScreen(caption));

  const flight = await time(FLIGHT.seconds, (seconds) => fly(scenery, seconds));
  for (let count = 0; count <= HERD.most && !hasDropped; count = count * 2 || HERD.first) {
    caption.textContent = BENCHMARK_TEXT.herd(count);
    herds.set(count, await time(HERD.seconds, (seconds) => herd(scenery, count, seconds)));
    hasDropped = medianAt(count) > HERD.drop * medianAt(0);
  }
  const report = [
    writeReport(stage, flight, herds, hasDropped),
    ...(wasHidden ? [BENCHMARK_TEXT.hidden] : []),
  ].join('\n');
  page.ui.showScreen((ui) => createReportScreen(ui, report, () => location.assign(page.address.site)));
}
