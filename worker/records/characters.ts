import { createGrid } from '#common/grid.ts';
import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { FULL } from '#common/rules/actor.ts';
import { MAX_MEALS, type Meal } from '#common/rules/condition.ts';
import { SLOT_COUNT } from '#common/rules/inventory.ts';
import type { Content } from '#common/space/content.ts';
import type { Character, Player } from '../world.ts';
import {
  CharacterRecord,
  KEYS,
  readRecord,
  type SavedCharacter,
  type SavedVisit,
  writeRecord,
} from './format.ts';
import type { Records } from './records.ts';
import { packStacks, unpackStacks } from './stacks.ts';

/** A newcomer is peckish, so that their first meal matters. */
const STARTING_FOOD = 70;

function newCharacter(): SavedCharacter {
  return {
    name: '',
    visits: {},
    health: FULL,
    food: STARTING_FOOD,
    water: FULL,
    warmth: FULL,
    meals: [],
    ticksAlive: 0,
    stacks: [],
    selectedSlot: 0,
    deeds: {},
  };
}

function newVisit(): SavedVisit {
  return { place: null, bed: null, beds: [], graves: [], explored: [] };
}

function toRuns(explored: Uint8Array): number[] {
  const edges: number[] = [];
  for (let cell = explored.indexOf(1); cell >= 0; cell = explored.indexOf(1 - (edges.length % 2), cell))
    edges.push(cell);
  return edges.length % 2 === 0 ? edges : [...edges, explored.length];
}

function fromRuns(edges: readonly number[], cellCount: number): Uint8Array {
  const explored = new Uint8Array(cellCount);
  for (let edge = 1; edge < edges.length; edge += 2) explored.fill(1, edges[edge - 1], edges[edge]);
  return explored;
}

function readMeals(meals: SavedCharacter['meals'], { items }: Content): Meal[] {
  return meals.slice(-MAX_MEALS).flatMap(({ item: id, secondsLeft }) => {
    const item = items.withId(id);
    return item ? [{ item, secondsLeft }] : [];
  });
}

export function lastSpaceOf(records: Records, identity: string): string | undefined {
  return readRecord(records, CharacterRecord, KEYS.character(identity))?.space;
}

/** The saved character, or a new one. */
export function readCharacter(records: Records, identity: string, content: Content): Character {
  const { stacks, water, warmth, meals, ...saved } =
    readRecord(records, CharacterRecord, KEYS.character(identity)) ?? newCharacter();
  const visit = saved.visits[content.address] ?? newVisit();
  const place = visit.place ?? { x: 0, y: 0, z: 0, yaw: 0 };
  return {
    ...saved,
    ...unpackStacks(stacks, content, SLOT_COUNT),
    identity,
    condition: { water, warmth, meals: readMeals(meals, content) },
    visit: { ...visit, explored: fromRuns(visit.explored, createGrid(content.space.land.size).cellCount) },
    body: createBody(place),
    input: { ...RESTING_INPUT, yaw: place.yaw },
  };
}

export function recordCharacter(records: Records, player: Player, content: Content): void {
  const { identity, name, body, input, health, food, selectedSlot, deeds, visit } = player;
  // Someone who has not been set down yet keeps the place that they had.
  if (!player.destination) visit.place = { x: body.x, y: body.y, z: body.z, yaw: input.yaw };
  writeRecord(records, CharacterRecord, KEYS.character(identity), {
    name,
    space: content.address,
    visits: { ...player.visits, [content.address]: { ...visit, explored: toRuns(visit.explored) } },
    health,
    food,
    ...player.condition,
    meals: player.condition.meals.map(({ item, secondsLeft }) => ({ item: item.id, secondsLeft })),
    ticksAlive: player.ticksAlive,
    stacks: [...packStacks([...player.slots, ...player.inFlight]), ...player.dormantStacks],
    selectedSlot,
    deeds,
  });
}
