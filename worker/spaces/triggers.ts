import type { Point } from '#common/math/point.ts';
import type { Spot } from '#common/movement/step-body.ts';
import type { Trigger, TriggerOf } from '#common/space/layout.ts';
import { toTicks } from '#common/time.ts';
import { tell } from '../replication/news.ts';
import { changePieces } from '../rules/piece-store.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { finishRun, type Run, startRun } from './courses.ts';
import { spotAbove, spotOf } from './spawn-spot.ts';
import { crossesVolume } from './volume.ts';

interface Walker {
  from: Point | null;
  readonly inside: Set<Trigger>;
  checkpoint: Spot | null;
  run: Run | null;
}

/** None of it is saved, but for best times, which are a character's deeds. */
export interface Triggering {
  readonly walkers: WeakMap<Player, Walker>;
  /** By name, the tick at which each open door shuts. */
  readonly doors: Map<string, number>;
}

export function createTriggering(): Triggering {
  return { walkers: new WeakMap(), doors: new Map() };
}

function setDoor(space: SpaceState, name: string, isOpen: boolean): void {
  const id = space.fixtures.named.get(name);
  const door = [...space.pieces.values()].flat().find((piece) => piece.id === id);
  if (!door || door.isOpen === isOpen) return;
  changePieces(space, [{ ...door, isOpen }]);
  space.happenings.push({ kind: 'handled', deed: 'door', x: door.x, y: door.y, z: door.z });
}

function holdDoor({ tick }: World, space: SpaceState, { opens, seconds }: TriggerOf<'door'>): void {
  const { doors } = space.triggering;
  if (!doors.has(opens)) setDoor(space, opens, true);
  doors.set(opens, Math.max(doors.get(opens) ?? 0, tick + 1 + toTicks(seconds)));
}

function enter(world: World, space: SpaceState, player: Player, walker: Walker, trigger: Trigger): void {
  const { spawns, triggers } = space.content.space;
  if (trigger.kind === 'teleport') {
    player.destination =
      (trigger.to === undefined && walker.checkpoint) || spotOf(spawns[trigger.to ?? 'start']);
  } else if (trigger.kind === 'checkpoint') {
    walker.checkpoint = spotAbove(trigger, spawns);
    walker.run?.checkpointsLeft.delete(trigger);
  } else if (trigger.kind === 'timer' && trigger.at === 'start') {
    walker.checkpoint = spotAbove(trigger, spawns);
    walker.run = null;
  } else if (trigger.kind === 'timer' && walker.run?.course === trigger.course) {
    finishRun(world, space, player, walker.run);
    walker.run = null;
  }
  tell(player, { kind: 'triggered', trigger: triggers.indexOf(trigger) });
}

function walk(world: World, space: SpaceState, player: Player, walker: Walker): void {
  const { spawns, triggers } = space.content.space;
  const { x, y, z } = player.body;
  const to = { x, y, z };
  const move = { from: walker.from ?? to, to };
  walker.from = to;
  for (const trigger of triggers) {
    if (crossesVolume(trigger, spawns, space.land, move)) {
      if (trigger.kind === 'door') holdDoor(world, space, trigger);
      if (!walker.inside.has(trigger)) enter(world, space, player, walker, trigger);
      walker.inside.add(trigger);
    } else if (walker.inside.delete(trigger) && trigger.kind === 'timer' && trigger.at === 'start') {
      walker.run = startRun(space, player, trigger.course);
    }
  }
}

/** Runs before players move, so that it sees who is about to be set down somewhere else. */
export function fireTriggers(world: World, space: SpaceState): void {
  if (space.content.space.triggers.length === 0) return;
  const { walkers, doors } = space.triggering;
  for (const player of space.players) {
    const walker = walkers.get(player) ?? { from: null, inside: new Set(), checkpoint: null, run: null };
    walkers.set(player, walker);
    if (!player.destination && player.health > 0) walk(world, space, player, walker);
    // Being set down passes through nothing on the way.
    if (player.destination) walker.from = null;
  }
  for (const [name, shutsAt] of doors) {
    if (world.tick < shutsAt) continue;
    doors.delete(name);
    setDoor(space, name, false);
  }
}
