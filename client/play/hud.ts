import { Vector3 } from 'three';
import { yawTowards } from '#common/math/angle.ts';
import { distance } from '#common/math/point.ts';
import { FULL } from '#common/rules/actor.ts';
import { maxHealthOf } from '#common/rules/condition.ts';
import type { Stack } from '#common/space/content.ts';
import { hourAt, toTicks } from '#common/time.ts';
import type { Page } from '../page.ts';
import type { Friend } from '../replica/friends.ts';
import type { Replica } from '../replica/replica.ts';
import { roleOf, type Session } from '../session/session.ts';
import type { FriendView, Marker, PlayView, Prompt, StackView } from '../ui/play-view.ts';
import { viewArms } from './arms-view.ts';
import type { Controls } from './controls.ts';
import { facedCreature } from './faced-creature.ts';
import type { Hands } from './hands.ts';
import { createPackView } from './pack-view.ts';
import type { Scenery } from './scenery.ts';

const QUARRY_MEMORY_TICKS = toTicks(8);
const KILL_MEMORY_TICKS = toTicks(2);
const TAG_CLEARANCE_METRES = 0.3;

/** Keeps the interface's view of the game up to date. */
export interface Hud {
  readonly view: PlayView;
  viewOf(stack: Stack): StackView;
  noteQuarry(creature: number): void;
  /** Shown on the map beside the host's, in place of the last that were added. */
  addMarkers(markers: readonly Marker[]): void;
  update(prompt: Prompt | null): void;
}

interface HudParts {
  page: Page;
  session: Session;
  scenery: Scenery;
  replica: Replica;
  controls: Controls;
  hands: Hands;
}

export function createHud({ page, session, scenery, replica, controls, hands }: HudParts): Hud {
  const { known, clock } = replica;
  const hasGraves = known.content.pieces.all.some(({ role }) => role === 'grave');
  const { content, self } = known;
  const { hunter } = controls;
  const onScreen = new Vector3();
  const pack = createPackView(page, known, hands);
  let markers = {
    told: known.markers,
    added: [] as readonly Marker[],
    all: null as readonly Marker[] | null,
  };
  let lastStruck = { creature: 0, tick: -Infinity };

  function viewFriend(friend: Friend): FriendView {
    const tagHeight = content.space.hunter.build.height + TAG_CLEARANCE_METRES;
    const { x, y, z } = onScreen.set(friend.x, friend.y + tagHeight, friend.z).project(scenery.stage.camera);
    const isInView = Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1;
    return {
      name: known.roster.get(friend.id)?.name ?? '',
      x: friend.x,
      z: friend.z,
      bearing: yawTowards(friend.x - hunter.x, friend.z - hunter.z),
      distance: distance(friend, hunter),
      tag: isInView ? { x: (1 + x) / 2, y: (1 - y) / 2 } : null,
    };
  }

  function viewQuarry(): PlayView['quarry'] {
    const age = clock.shownTick - lastStruck.tick;
    const struck = age < QUARRY_MEMORY_TICKS ? replica.herd.get(lastStruck.creature) : undefined;
    // A neighbour's full bar, straight after a kill, would look as if the blow had done nothing.
    const creature =
      struck && (struck.health > 0 || age < KILL_MEMORY_TICKS) ? struck : facedCreature(replica, hunter);
    return creature
      ? { title: creature.species.title, health: creature.health / creature.life.health }
      : null;
  }

  function viewMarkers(): readonly Marker[] {
    if (markers.told !== known.markers) markers = { ...markers, told: known.markers, all: null };
    markers.all ??= [...markers.added, ...known.markers];
    return markers.all;
  }

  function current(prompt: Prompt | null): PlayView {
    const goal = content.space.goals.at(self.goal.index);
    return {
      ...pack.current(),
      ...viewArms(known, hands, pack.viewOf),
      map: {
        x: hunter.x,
        z: hunter.z,
        explored: known.explored,
        revision: known.exploredRevision,
        markers: viewMarkers(),
      },
      role: roleOf(session),
      health: Math.min(1, self.health / maxHealthOf(self.condition)),
      stamina: self.body.stamina,
      food: self.food / FULL,
      death:
        self.health > 0
          ? null
          : {
              killer: self.killer?.title ?? null,
              mishap: self.mishap,
              leavesGrave: hasGraves && !known.settings.keepsInventory,
            },
      selectedSlot: self.selectedSlot,
      prompt,
      quarry: viewQuarry(),
      goal: goal
        ? { text: goal.text, hint: goal.hint, action: goal.action, done: self.goal.done, needed: goal.count }
        : null,
      friends: Array.from(replica.friends.values(), viewFriend),
      yaw: hunter.yaw,
      hour: hourAt(clock.shownTick, known.dayOffset),
      firstPerson: controls.firstPerson,
    };
  }

  const view = current(null);
  return {
    view,
    viewOf: pack.viewOf,
    noteQuarry(creature) {
      lastStruck = { creature, tick: clock.shownTick };
    },
    addMarkers(added) {
      markers = { ...markers, added, all: null };
    },
    update(prompt) {
      Object.assign(view, current(prompt));
    },
  };
}
