import { expect, test } from 'vitest';
import type { GroundPoint } from '#common/math/point.ts';
import type { Life } from '#common/space/life.ts';
import { WIND } from '#common/weather.ts';
import { attentionOf, hearNoise } from '#worker/creatures/creatures.ts';

import type { Obstacle } from '#worker/pathing/obstacles.ts';
import { compsognathus, createMeadow, type Hunter, raptor, triceratops, withOnly } from './meadow.ts';

interface Setting {
  senses?: Partial<Life['senses']>;
  hunter?: Partial<Hunter>;
  hour?: number;
  heightAt?: (x: number, z: number) => number;
  cover?: boolean;
}

/** Whether a raptor standing at the origin notices a person, which it shows by calling. */
function notices(place: [distance: number, turn: number] | GroundPoint, setting: Setting = {}) {
  const life = { ...withOnly(raptor, 'hunt'), senses: { ...raptor.senses, smell: 0, ...setting.senses } };
  const facing = createMeadow({ species: [life] });
  const around = (distance: number, turn: number) => facing.around(facing.everyone()[0], distance, turn);
  facing.spawn(life, 0, 0);
  const obstacles: Obstacle[] = [];
  if (setting.cover && Array.isArray(place))
    obstacles.push({ ...around(place[0] - 2, place[1]), radius: 1, height: 2 });
  const meadow = createMeadow({ species: [life], heightAt: setting.heightAt, obstacles });
  const id = meadow.spawn(life, 0, 0);
  meadow.hour = setting.hour ?? 12;
  meadow.addHunter(Array.isArray(place) ? around(...place) : place, setting.hunter);
  return meadow.run(3, () => meadow.activity(id) === 'call');
}

test('sight is a cone', () => {
  expect([0, 1.3, -1.3, 1.7, Math.PI].map((turn) => notices([20, turn]))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('hearing works from behind, and depends on the noise', () => {
  expect([0.3, 0.55, 1].map((noise) => notices([15, Math.PI], { hunter: { noise } }))).toEqual([
    false,
    true,
    true,
  ]);
});

test('crouching hides a person from eyes and ears, but not up close', () => {
  expect(notices([20, 0], { hunter: { crouching: true } })).toBe(false);
  expect(notices([15, Math.PI], { hunter: { crouching: true, noise: 0.55 } })).toBe(false);
  expect(notices([10, 0], { hunter: { crouching: true } })).toBe(true);
});

test('plants hide a crouching person until they are nearly underfoot', () => {
  const hunter = { crouching: true, isCovered: true };
  expect([10, 5].map((distance) => notices([distance, 0], { hunter }))).toEqual([false, true]);
});

test('darkness shortens sight', () => {
  const senses = { nightSight: 0.3 };
  expect([12, 0].map((hour) => notices([20, 0], { senses, hour }))).toEqual([true, false]);
});

test('a ridge or a rock blocks sight', () => {
  const ridge = (x: number, z: number) => 5 + Math.max(0, 4 - Math.abs(Math.hypot(x, z) - 11));
  expect(notices([20, 0], { heightAt: ridge })).toBe(false);
  expect(notices([20, 0], { cover: true })).toBe(false);
});

test('a far-off person first raises suspicion, and one who crouches in time is forgotten', () => {
  const life = { ...withOnly(raptor, 'hunt'), senses: { ...raptor.senses, smell: 0 } };
  const attentions = [false, true].map((crouches) => {
    const meadow = createMeadow({ species: [life] });
    const id = meadow.spawn(life, 0, 0);
    const hunter = meadow.addHunter(meadow.around(id, 26));
    meadow.run(1);
    const first = attentionOf(meadow.creatures, id);
    hunter.crouching = crouches;
    meadow.run(2);
    return [first, attentionOf(meadow.creatures, id)];
  });
  expect(attentions).toEqual([
    ['suspicious', 'hostile'],
    ['suspicious', 'unaware'],
  ]);
});

test('prey sense a hunter as they would a person: in front of them, but not behind', () => {
  const stalker = withOnly(raptor, 'hunt');
  const prey = { ...withOnly(compsognathus, 'flee'), senses: { ...compsognathus.senses, fieldOfView: 120 } };
  const bolts = [0, Math.PI].map((turn) => {
    const meadow = createMeadow({ species: [stalker, prey] });
    const id = meadow.spawn(prey, 0, 0);
    const { x, z } = meadow.around(id, 12, turn);
    meadow.spawn(stalker, x, z);
    return meadow.run(5, () => meadow.activity(id) === 'move');
  });
  expect(bolts).toEqual([true, false]);
});

test('scent travels downwind only', () => {
  const senses = { fieldOfView: 0, smell: 30 };
  expect(notices({ x: -20 * WIND.x, z: -20 * WIND.z }, { senses })).toBe(true);
  expect(notices({ x: 20 * WIND.x, z: 20 * WIND.z }, { senses })).toBe(false);
});

test('at a sudden noise a grazer looks up, a timid creature bolts, and one far off does neither', () => {
  const species = [withOnly(triceratops, 'flee'), withOnly(compsognathus, 'flee')];
  const meadow = createMeadow({ species });
  const ids = [
    meadow.spawn(species[0], 12, 0),
    meadow.spawn(species[1], -4, 0),
    meadow.spawn(species[0], 50, 0),
  ];
  meadow.run(1);
  hearNoise(meadow.creatures, 0, 0, 25);
  meadow.run(0.5);
  expect(ids.map(meadow.activity)).toEqual(['alert', 'move', 'idle']);
});
