import { createBody, RESTING_INPUT } from '#common/movement/body.ts';
import { FULL } from '#common/rules/actor.ts';
import { EMPTY_SLOTS, type Slots, withAdded } from '#common/rules/inventory.ts';
import type { Content, Stack } from '#common/space/content.ts';
import type { Character, Player } from '../world.ts';
import {
  CharacterRecord,
  KEYS,
  readRecord,
  type SavedCharacter,
  type SavedStack,
  writeRecord,
} from './format.ts';
import type { Records } from './records.ts';

/** A newcomer is peckish, so that their first meal matters. */
const STARTING_FOOD = 70;

function newCharacter(): SavedCharacter {
  return { name: '', places: {}, health: FULL, food: STARTING_FOOD, stacks: [], selectedSlot: 0, deeds: {} };
}

/** Each stack goes back to its slot if it can, else anywhere that it fits, else it stays dormant. */
function unpack(
  saved: readonly SavedStack[],
  content: Content,
): { slots: Slots; dormantStacks: SavedStack[] } {
  let slots = EMPTY_SLOTS;
  const dormantStacks: SavedStack[] = [];
  const displaced = new Map<SavedStack, Stack>();
  for (const stack of saved) {
    const { slot, count } = stack;
    const item = content.items.withId(stack.item);
    if (!item) dormantStacks.push(stack);
    else if (slots[slot] === null && count <= item.stackSize) slots = slots.with(slot, { item, count });
    else displaced.set(stack, { item, count });
  }
  for (const [stack, known] of displaced) {
    const fitted = withAdded(slots, known);
    if (fitted) slots = fitted;
    else dormantStacks.push(stack);
  }
  return { slots, dormantStacks };
}

/** The saved character, or a new one. One that has never been in this space has no place in it yet. */
export function readCharacter(records: Records, identity: string, content: Content): Character {
  const { stacks, ...saved } =
    readRecord(records, CharacterRecord, KEYS.character(identity)) ?? newCharacter();
  const place = saved.places[content.address] ?? { x: 0, y: 0, z: 0, yaw: 0 };
  return {
    ...saved,
    ...unpack(stacks, content),
    identity,
    body: createBody(place),
    input: { ...RESTING_INPUT, yaw: place.yaw },
  };
}

export function recordCharacter(records: Records, character: Player, content: Content): void {
  const { identity, name, body, input, health, food, selectedSlot, deeds, places } = character;
  const carried = character.slots.flatMap((stack, slot) =>
    stack ? [{ slot, item: stack.item.id, count: stack.count }] : [],
  );
  // Someone who has not been set down yet keeps the place that they had.
  if (!character.destination) places[content.address] = { x: body.x, y: body.y, z: body.z, yaw: input.yaw };
  writeRecord(records, CharacterRecord, KEYS.character(identity), {
    name,
    places,
    health,
    food,
    stacks: [...carried, ...character.dormantStacks],
    selectedSlot,
    deeds,
  });
}
