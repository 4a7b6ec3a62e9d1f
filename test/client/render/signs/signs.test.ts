import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { life } from '#assets/species/raptor.ts';
import { addCue } from '#client/render/signs/cues.ts';
import { createSignList, SHAPES } from '#client/render/signs/sign-list.ts';
import { addTrails, createTrails, followCreature } from '#client/render/signs/trails.ts';
import { type Herd, seeCreature } from '#client/replica/herd.ts';
import { createLeg } from '#common/creatures/leg.ts';
import { createGrid } from '#common/grid.ts';
import type { Species } from '#common/space/content.ts';
import { toTicks } from '#common/time.ts';

const EYE = { x: 0, z: 0 };
/** Dry, with a stream from z = -14 to -16. */
const land = {
  grid: createGrid(256),
  heightAt: () => 2,
  waterAt: (_x: number, z: number) => (Math.abs(z + 15) < 1 ? 3 : 0),
  biomeAt: () => 0,
  isReady: () => true,
};

function seeRaptor() {
  const herd: Herd = new Map();
  const state = {
    species: 0,
    health: life.health,
    youth: 0,
    attention: 'unaware' as const,
    leg: createLeg(),
  };
  seeCreature(herd, 1, state, { life } as Species);
  return [...herd.values()][0];
}

function signsOf(add: (list: ReturnType<typeof createSignList>) => void) {
  const list = createSignList(new Float32Array(16 * 200));
  add(list);
  return Array.from({ length: list.count }, (_, index) => {
    const [x, , z, shape] = list.values.subarray(index * 16);
    return { x, z, shape };
  });
}

test('a creature leaves prints of each foot in turn, and blood from where it was wounded; water and time erase them', () => {
  const raptor = seeRaptor();
  const trails = createTrails();
  for (let tick = 0; tick <= 200; tick++) {
    raptor.pose.z = -tick / 10;
    if (tick === 100) raptor.health -= 25;
    followCreature(trails, land, raptor, EYE, tick);
  }
  const signs = signsOf((list) => addTrails(list, trails, EYE, 200));
  const prints = signs.filter(({ shape }) => shape === SHAPES.TOES);
  const blood = signs.filter(({ shape }) => shape === SHAPES.BLOOD);
  expect(prints.slice(0, 4).map(({ x }) => Math.sign(x))).toEqual([-1, 1, -1, 1]);
  expect(prints.length).toBeGreaterThan(20);
  expect(Math.max(...blood.map(({ z }) => z))).toBe(-10);
  expect(Math.min(...blood.map(({ z }) => z))).toBeLessThan(-18);
  expect(signs.filter(({ z }) => Math.abs(z + 15) < 0.99)).toEqual([]);
  expect(signsOf((list) => addTrails(list, trails, EYE, 200 + toTicks(240)))).toEqual([]);
});

test('a cue shows over a suspicious animal, and briefly over a hostile one', () => {
  const raptor = seeRaptor();
  const cues = new WeakMap();
  const camera = new PerspectiveCamera();
  const moments = [
    ['unaware', 0],
    ['suspicious', 10],
    ['hostile', 50],
    ['hostile', 150],
    ['watching', 160],
  ] as const;
  const shapes = moments.map(([attention, tick]) => {
    raptor.attention = attention;
    return signsOf((list) => addCue(list, cues, raptor, camera, tick)).map(({ shape }) => shape);
  });
  expect(shapes).toEqual([[], [SHAPES.QUESTION], [SHAPES.EXCLAMATION], [], []]);
});
