import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import type { ClipSpec, FigureSpec } from '#common/space/figure.ts';
import { figures } from '#test/tools/sculpt/baked-figures.ts';
import { bakeCached } from '#tools/baking/cache.ts';
import { figureStep } from '#tools/baking/figure-step.ts';
import type { FigurePage, Shot } from './figure-page/page.ts';
import { buildFixtureSite } from './harness/fixture-site.ts';
import { useHarness } from './harness/harness.ts';

const STEPS = [0, 1, 2, 3, 4, 5];
const ATTACK_MOMENTS = [0.2, 0.42, 0.53, 0.62, 0.76, 0.95];
/** In radii: far enough for the middle level, and for the coarsest. */
const COARSER_DISTANCES = [26, 80];
const LINE_UP_ROWS = 5;

const site = await buildFixtureSite('test/browser/figure-page');
const harness = useHarness(() => site);
const specs: FigureSpec[] = [];

function write(path: string, bytes: Uint8Array | string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}

function writeSheet(name: string, picture: string) {
  write(`test-results/figures/${name}.png`, Buffer.from(picture.split(',')[1], 'base64'));
}

for (const [name, source] of figures) {
  const { result, files } = await bakeCached(figureStep(name, source), '.cache/figure-sheets');
  specs.push(result);
  for (const [file, bytes] of files) write(join(site, file), bytes);
}
write(join(site, 'figures.json'), JSON.stringify(specs));

/** One step, or half a stride. */
function stripOf({ stride, seconds }: ClipSpec): Shot[] {
  return STEPS.map((step) => ({
    pose: { activity: 'move', speed: stride / seconds, z: (stride * step) / STEPS.length / 2 },
    from: 90,
    continues: step > 0,
  }));
}

/** A wingbeat follows time, and each id starts at another point in it. */
const wingbeats = STEPS.map(
  (step): Shot => ({ pose: { id: step, y: 4, speed: step < 3 ? 1 : 10 }, from: 50 }),
);

function rowsOf(spec: FigureSpec, isPerson: boolean): Shot[][] {
  const strike = (seconds: number): Shot['pose'] =>
    isPerson
      ? { gesture: 'punch', gestureSeconds: seconds / 2 }
      : { activity: 'attack', activitySeconds: seconds };
  const activities = isPerson
    ? (['crouch', 'jump', 'swim', 'dead'] as const)
    : (['graze', 'call', 'sleep', 'dead'] as const);
  return [
    STEPS.map((step) => ({ pose: { look: step }, from: 20 + step * 60 })),
    ...spec.clips.filter((clip) => clip.shows === 'move').map(stripOf),
    ...(spec.clips.some((clip) => clip.shows === 'hover') ? [wingbeats] : []),
    ATTACK_MOMENTS.map((seconds, step) => ({ pose: strike(seconds), from: 70, continues: step > 0 })),
    [
      ...activities.map((activity) => ({
        pose: { activity, activitySeconds: activity === 'dead' ? 9 : 1 },
        from: 70,
      })),
      ...COARSER_DISTANCES.map((distance) => ({
        pose: {},
        from: 70,
        distance: distance * (isPerson ? 2.5 : 1),
      })),
    ],
  ];
}

test('every figure shows in every view, and its sheet is written to test-results/figures', async () => {
  const { page } = await harness.open('');
  await page.waitForFunction(() => 'figurePage' in window);
  for (const [index, [name, source]] of figures.entries()) {
    const { picture, coverage } = await page.evaluate(
      ([figure, rows]) => (window as unknown as { figurePage: FigurePage }).figurePage.shoot(figure, rows),
      [index, rowsOf(specs[index], source.motion.kind === 'person')] as const,
    );
    writeSheet(name, picture);
    expect.soft(Math.min(...coverage), `the least of a view that ${name} fills`).toBeGreaterThan(0.004);
  }
});

test('the line-ups show every figure side by side, with its face', async () => {
  const { page } = await harness.open('');
  await page.waitForFunction(() => 'figurePage' in window);
  for (let first = 0; first < figures.length; first += LINE_UP_ROWS) {
    const shown = [...specs.keys()].slice(first, first + LINE_UP_ROWS);
    const rows = shown.map((index): Shot[] => [
      { pose: {}, from: 80 },
      { pose: { activity: 'call', activitySeconds: 1, look: 1 }, from: 35 },
      { pose: { look: 1 }, from: 45, portrait: true },
      stripOf(specs[index].clips.findLast((clip) => clip.shows === 'move')!)[0],
      { pose: { activity: 'attack', activitySeconds: 0.58, look: 2 }, from: 60 },
      { pose: { activity: 'dead', activitySeconds: 9, look: 3 }, from: 50 },
    ]);
    const { picture, coverage } = await page.evaluate(
      (sheet) => (window as unknown as { figurePage: FigurePage }).figurePage.shoot(...sheet),
      [shown, rows] as const,
    );
    writeSheet(`line-up-${first / LINE_UP_ROWS + 1}`, picture);
    expect.soft(Math.min(...coverage)).toBeGreaterThan(0.004);
  }
});

test('a figure at the far corner of the largest land looks as it does at the origin', async () => {
  const { page } = await harness.open('');
  await page.waitForFunction(() => 'figurePage' in window);
  const smallest = figures.findIndex(([name]) => name === 'compsognathus');
  const maskAt = async (x, yaw = Math.PI) => {
    const { picture } = await page.evaluate(
      (sheet) => (window as unknown as { figurePage: FigurePage }).figurePage.shoot(...sheet),
      [smallest, [[{ pose: { x, z: -x, y: 500, yaw }, from: 70, isCutOut: true }]]] as const,
    );
    return decode(Buffer.from(picture.split(',')[1], 'base64')).data.filter((_, at) => at % 4 === 3);
  };
  const origin = await maskAt(0);
  const changedShare = (mask) =>
    mask.filter((value, at) => value !== origin[at]).length / origin.filter(Boolean).length;
  expect(changedShare(await maskAt(8191.3))).toBeLessThan(0.03);
  expect(changedShare(await maskAt(0, Math.PI + 0.2))).toBeGreaterThan(0.1);
});
