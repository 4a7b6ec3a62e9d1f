import { expect, test } from 'vitest';
import { showOf } from '#client/render/figures/choose-clip.ts';
import { createFigurePose, type FigurePose } from '#client/render/figures/figure-pose.ts';
import type { Kit } from '#client/render/figures/kit.ts';

const land = { heightAt: () => 10 };
const withWings = (count: number) => ({ rig: { wings: { length: count } } }) as Kit;
const BETWEEN_FLAPS_SECONDS = 5;

test.each<[string, Partial<FigurePose>, number, string]>([
  ['on the ground', { y: 10, speed: 1 }, 0, 'move'],
  ['leaving or nearing the ground', { y: 11.5, speed: 9 }, -1, 'hover'],
  ['slow in the air', { y: 30, speed: 1 }, 0, 'hover'],
  ['climbing', { y: 30, speed: 10 }, 2, 'flap'],
  ['sinking', { y: 30, speed: 10 }, -1, 'glide'],
  ['attacking in the air', { y: 12, speed: 10, activity: 'attack' }, 0, 'swoop'],
  ['killed in the air', { y: 30, activity: 'dead' }, -9, 'dead'],
])('a flier that is %s', (_name, changes, climbRate, expected) => {
  const pose: FigurePose = { ...createFigurePose(), activity: 'move', ...changes };
  expect(showOf(withWings(2), pose, land, climbRate, BETWEEN_FLAPS_SECONDS)).toBe(expected);
  expect(showOf(withWings(0), pose, land, climbRate, BETWEEN_FLAPS_SECONDS)).toBe(pose.activity);
});
