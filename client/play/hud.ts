import { Vector3 } from 'three';
import { wrapAngle, yawTowards } from '#common/math/angle.ts';
import { distance, groundDistance } from '#common/math/point.ts';
import { FULL } from '#common/rules/actor.ts';
import { canCraft, isRefusal } from '#common/rules/checks.ts';
import { countOf, type Slots } from '#common/rules/inventory.ts';
import type { Recipe, Stack } from '#common/space/content.ts';
import { hourAt, toTicks } from '#common/time.ts';
import { fileUrl, type Page } from '../page.ts';
import type { Friend } from '../replica/friends.ts';
import type { SeenCreature } from '../replica/herd.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import { roleOf, type Session } from '../session/session.ts';
import type { FriendView, ItemView, PlayView, Prompt, RecipeView, StackView } from '../ui/play-view.ts';
import type { Controls } from './controls.ts';
import type { Scenery } from './scenery.ts';

const QUARRY_MEMORY_TICKS = toTicks(8);
/** A creature is named when it is this near, and this close to the line of sight. */
const QUARRY_METRES = 14;
const QUARRY_RADIANS = 0.15;
const TAG_CLEARANCE_METRES = 0.3;

/** Keeps the interface's view of the game up to date. */
export interface Hud {
  readonly view: PlayView;
  viewOf(stack: Stack): StackView;
  noteQuarry(creature: number): void;
  update(prompt: Prompt | null): void;
}

function aimedAt({ herd }: Replica, hunter: SeenHunter): SeenCreature | undefined {
  let nearest: SeenCreature | undefined;
  let nearestMetres = QUARRY_METRES;
  for (const creature of herd.values()) {
    const { pose, life } = creature;
    const metres = groundDistance(pose, hunter);
    if (metres >= nearestMetres || creature.health === 0) continue;
    const offAim = Math.abs(wrapAngle(yawTowards(pose.x - hunter.x, pose.z - hunter.z) - hunter.yaw));
    if (offAim > QUARRY_RADIANS + Math.atan2(life.body.front, metres)) continue;
    nearest = creature;
    nearestMetres = metres;
  }
  return nearest;
}

export function createHud(
  page: Page,
  session: Session,
  scenery: Scenery,
  replica: Replica,
  controls: Controls,
): Hud {
  const { known, clock } = replica;
  const { content, self } = known;
  const { hunter } = controls;
  const onScreen = new Vector3();
  const items = content.items.all.map(({ name, title, description, icon, use }): ItemView => {
    const iconUrl = fileUrl(page, content.address, icon);
    page.gate.approve(iconUrl);
    return { name, title, description, iconUrl: iconUrl.href, use: use?.kind ?? 'attack' };
  });
  const viewOf = ({ item, count }: Stack): StackView => ({ item: items[item.index], count });
  let lastStruck = { creature: 0, tick: -Infinity };
  let shownSlots: Slots | null = null;
  let pack: Pick<PlayView, 'slots' | 'recipes'> = { slots: [], recipes: [] };

  function viewRecipe(recipe: Recipe): RecipeView {
    const outcome = canCraft(self, recipe);
    return {
      makes: viewOf(recipe.makes),
      costs: recipe.costs.map((cost) => ({ ...viewOf(cost), have: countOf(self.slots, cost.item) })),
      refusal: isRefusal(outcome) ? outcome : null,
    };
  }

  function viewFriend(friend: Friend): FriendView {
    const tagHeight = content.space.hunter.build.height + TAG_CLEARANCE_METRES;
    const { x, y, z } = onScreen.set(friend.x, friend.y + tagHeight, friend.z).project(scenery.stage.camera);
    const isInView = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
    return {
      name: known.names.get(friend.id) ?? '',
      bearing: yawTowards(friend.x - hunter.x, friend.z - hunter.z),
      distance: distance(friend, hunter),
      tag: isInView ? { x: (1 + x) / 2, y: (1 - y) / 2 } : null,
    };
  }

  function viewQuarry(): PlayView['quarry'] {
    const isFresh = clock.shownTick - lastStruck.tick < QUARRY_MEMORY_TICKS;
    const struck = isFresh ? replica.herd.get(lastStruck.creature) : undefined;
    const creature = struck?.health ? struck : aimedAt(replica, hunter);
    return creature
      ? { title: creature.species.title, health: creature.health / creature.life.health }
      : null;
  }

  function current(prompt: Prompt | null): PlayView {
    if (shownSlots !== self.slots) {
      shownSlots = self.slots;
      pack = {
        slots: self.slots.map((stack) => stack && viewOf(stack)),
        recipes: content.recipes.map(viewRecipe),
      };
    }
    const goal = content.space.goals.at(self.goal.index);
    return {
      ...pack,
      role: roleOf(session),
      health: self.health / FULL,
      stamina: self.body.stamina,
      food: self.food / FULL,
      death: self.health > 0 ? null : { killer: self.killer?.title ?? null },
      selectedSlot: self.selectedSlot,
      prompt,
      quarry: viewQuarry(),
      goal: goal ? { text: goal.text, action: goal.action, done: self.goal.done, needed: goal.count } : null,
      friends: Array.from(replica.friends.values(), viewFriend),
      yaw: hunter.yaw,
      hour: hourAt(clock.shownTick, known.dayOffset),
      firstPerson: controls.firstPerson,
    };
  }

  const view = current(null);
  return {
    view,
    viewOf,
    noteQuarry(creature) {
      lastStruck = { creature, tick: clock.shownTick };
    },
    update(prompt) {
      Object.assign(view, current(prompt));
    },
  };
}
