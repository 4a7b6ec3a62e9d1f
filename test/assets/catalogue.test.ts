import { describe, expect, test } from 'vitest';
import { catalogue } from '#assets/items.ts';
import { pieces } from '#assets/pieces.ts';
import { PROPS } from '#assets/props/props.ts';
import { quest } from '#assets/quest.ts';
import { recipes } from '#assets/recipes.ts';
import { taming } from '#assets/taming.ts';
import { species } from '#tools/baking/species.ts';

const { alphas } = quest;
const wild = species.filter(({ life }) => life.range.abundance > 0);
const named = new Map(catalogue.map((item) => [item.name, item]));
const weaponsIn = (have) => [...have].flatMap((name) => named.get(name).use?.weapon ?? []);

function canUse(have, pieceName) {
  const { menu, costs } = pieces.find(({ name }) => name === pieceName);
  const hasTool = !menu || [...have].some((name) => named.get(name).use?.kind === 'build');
  return hasTool && Object.keys(costs).every((cost) => have.has(cost));
}

/** The few things that lie at landmarks are left out: they are luck, and no supply. */
function gathered(have, isOpen) {
  const props = PROPS.filter(({ scatter }) => Object.keys(scatter.perHectare).some(isOpen));
  return props.flatMap(({ pickup, yields }) => {
    const breaks = ({ tool, grade = 1 }) => tool === yields?.tool && grade >= (yields?.grade ?? 1);
    return pickup?.item ?? (yields && weaponsIn(have).some(breaks) ? Object.keys(yields.items) : []);
  });
}

function made(have) {
  const held = [...have].map((name) => named.get(name));
  const turnings = held.flatMap(({ turns = [] }) => turns).filter(({ at }) => canUse(have, at));
  const catches = held.flatMap(({ use }) => use?.catches ?? []).filter(({ bait }) => !bait || have.has(bait));
  const craftable = recipes.filter(
    ({ costs, station }) =>
      Object.keys(costs).every((cost) => have.has(cost)) && (!station || canUse(have, station)),
  );
  return [
    ...turnings.flatMap(({ into }) => Object.keys(into)),
    ...catches.map(({ item }) => item),
    ...craftable.map(({ makes }) => makes),
  ];
}

/** All that empty hands can come by, outside the `closed` biomes and hunting nothing with more health than given. */
function reachable({ closed = [], mostHealth = Infinity } = {}) {
  const have = new Set();
  const prey = wild.filter(({ life }) => life.health <= mostHealth);
  for (let size = -1; size < have.size; ) {
    size = have.size;
    const spoils = weaponsIn(have).length > 0 ? prey.flatMap(({ life }) => Object.keys(life.harvest)) : [];
    for (const name of [...gathered(have, (biome) => !closed.includes(biome)), ...spoils, ...made(have)])
      have.add(name);
  }
  return have;
}

const lacking = (have, items) => items.map(({ name }) => name).filter((name) => !have.has(name));

test('there are at least sixty items, and every one can be reached', () => {
  expect(catalogue.length).toBeGreaterThanOrEqual(60);
  expect(lacking(reachable(), catalogue).toSorted()).toEqual(alphas.map(({ key }) => key).toSorted());
});

test('every item does something, or goes into something', () => {
  const tames = Object.values(taming);
  const wanted = new Set([
    ...[...recipes, ...pieces].flatMap(({ costs }) => Object.keys(costs)),
    ...tames.flatMap(({ foods, riding }) => [...Object.keys(foods), riding?.saddle]),
    ...alphas.map(({ key }) => key),
  ]);
  const calibres = new Set(catalogue.map(({ use }) => use?.bow?.ammunition).filter(Boolean));
  const inert = catalogue.filter(
    ({ use, thrown, shield, worn, turns, ammunition }) =>
      !(use || thrown || shield || worn || turns || calibres.has(ammunition?.kind)),
  );
  expect(lacking(wanted, inert)).toEqual([]);
});

test('the first tier needs only the beach, the plains and prey that cannot fight', () => {
  const closed = ['forest', 'swamp', 'badlands', 'volcano', 'cave', 'crag', 'tar-pit', 'hot-spring'];
  const firstTier = catalogue.filter(({ tier }) => tier === 1);
  expect(lacking(reachable({ closed, mostHealth: 70 }), firstTier)).toEqual([]);
  expect(named.get('spear')).toMatchObject({ costs: { wood: 2, stone: 1 } });
  expect(named.get('spear').station).toBeUndefined();
});

describe.each([
  { tier: 2, closed: ['forest'], mostHealth: 70, enough: 75 },
  { tier: 3, closed: ['badlands', 'volcano', 'cave', 'hot-spring'], mostHealth: 420, enough: 650 },
  { tier: 4, closed: ['volcano'], mostHealth: 1100, enough: 1600 },
])('the tools of tier $tier', ({ tier, closed, mostHealth, enough }) => {
  const tools = catalogue.filter(
    (item) => item.tier === tier && (item.use?.weapon || item.use?.bow || item.shield),
  );
  const names = tools.map(({ name }) => name);

  test(`need one of: ${closed.join(', ')}`, () => {
    expect(names.length).toBeGreaterThan(2);
    expect(lacking(reachable({ closed }), tools)).toEqual(names);
  });

  test(`need prey with more than ${mostHealth} health, and none with more than ${enough}`, () => {
    expect(lacking(reachable({ mostHealth }), tools)).toEqual(names);
    expect(lacking(reachable({ mostHealth: enough }), tools)).toEqual([]);
  });

  test('hit harder than any before them', () => {
    const best = (items) => Math.max(...items.map(({ use }) => use?.weapon?.damage ?? 0));
    expect(best(tools)).toBeGreaterThan(1.4 * best(catalogue.filter((item) => item.tier < tier)));
  });
});

test('nothing is a grind: no recipe asks for over ten of a thing, or for more than two of its best source', () => {
  const mostFrom = (name) =>
    Math.max(
      ...species.map(({ life }) => life.harvest[name] ?? 0),
      ...PROPS.map(({ pickup, yields }) =>
        pickup?.item === name ? pickup.count : (yields?.items[name] ?? 0),
      ),
    );
  const dear = recipes.filter(({ costs }) =>
    Object.entries(costs).some(
      ([name, count]) => count > 10 || (mostFrom(name) > 0 && count > 2 * mostFrom(name)),
    ),
  );
  expect(dear).toEqual([]);
});
