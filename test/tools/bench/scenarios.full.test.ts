import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { runBusyWorld } from '#tools/bench/busy-world.ts';
import { runErrands } from '#tools/bench/errands.ts';
import { createGameCrowd } from '#tools/bench/game-crowd.ts';
import { createMaze } from '#tools/bench/maze.ts';
import { timeRepaths } from '#tools/bench/repath.ts';
import { gameWalkers } from '#tools/bench/game-walker.ts';
import { scatterRocks, walkAmong } from '#tools/bench/rock-field.ts';
import { formatComparison } from '#tools/bench/run-bench.ts';
import { bakeSpaces } from '#tools/cli/bake.ts';

// The peers need a download, so these run the game's side alone.

test('the world scenario does its work, within the bandwidth budget', async () => {
  const site = temporaryFolder();
  await bakeSpaces(site);
  const spaceFolder = join(site, 'spaces', 'island');
  const run = await runBusyWorld({ spaceFolder, creatures: 2000, players: 8, pieces: 100, ticks: 200 });
  expect(run.tickTimes).toHaveLength(200);
  expect(run.bytesPerPlayerSecond).toBeLessThan(4000);
});

test('the collision scenario accepts the game’s walkers, and refuses ones that ignore the rocks', () => {
  const rocks = scatterRocks();
  expect(walkAmong(rocks, gameWalkers(rocks)).groundedShare).toBeGreaterThan(0.8);
  expect(() => walkAmong(rocks, gameWalkers([]))).toThrow('The benchmark is void');
});

test('the crowd runs its errands, clear of trunks and of each other', () => {
  const run = runErrands(3000, createGameCrowd);
  expect(run.meanSpeed).toBeGreaterThan(2.7);
  expect(run).toMatchObject({ inTrunks: 0, inOthers: 0 });
});

test('every path through the maze arrives, round each new wall', () => {
  expect(timeRepaths(createMaze())).toHaveLength(40);
});

test('a JSON line has the documented fields, with the ratio as peer over ours', () => {
  const line = formatComparison(
    'world',
    { unit: 'ms', ours: 2, peer: 30, peerName: 'other', notes: ['-'] },
    true,
  );
  expect(line).toBe('{"bench":"world","unit":"ms","ours":2,"peer":30,"peerName":"other","ratio":15}');
});
