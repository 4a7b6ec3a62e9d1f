import type { GroundPoint, Point } from '#common/math/point.ts';
import type { Prop } from '#common/props/prop.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Slots } from '#common/rules/inventory.ts';
import type { Species } from '#common/space/content.ts';
import type { Taming } from '#common/space/taming.ts';
import type { Order } from '#common/tames/rules.ts';
import type { Role } from '../creatures/role.ts';
import type { SavedStack } from '../records/format.ts';
import { isPresent } from '../rules/vitals.ts';
import type { Player, SpaceState } from '../world.ts';

/** A wild creature that someone has begun on. */
export interface Captive {
  /** In points of health. At its full health it drops. */
  torpor: number;
  trust: number;
  droppedTick: number;
  /** Ticks until which it lies senseless, is held fast, and chews. */
  outUntil: number;
  heldUntil: number;
  chewsUntil: number;
  /** Until when its torpor holds, and its trust. */
  dosedUntil: number;
  trustsUntil: number;
  /** The id of the player whose food it is coming to. */
  temptedBy: number | null;
  /** The role that it has while any of this holds it, and the one that it had before. */
  role: Role | null;
  formerRole: Role | null;
}

export interface Tame {
  /** Its creature's. */
  readonly id: number;
  /** The identity of a character. */
  readonly owner: string;
  readonly species: Species;
  readonly taming: Taming;
  name: string;
  order: Order;
  /** Where it was last told to stay, guard or work. */
  readonly post: GroundPoint;
  /** Where it is in this tick, be it ridden or not. */
  readonly place: Point & { yaw: number };
  experience: number;
  health: number;
  /** A beaten tame never dies. It lies until this tick, or until it is fed. */
  downUntil: number;
  healsFrom: number;
  isSaddled: boolean;
  load: Slots;
  /** What it carries of items that this space does not know. */
  readonly dormantStacks: readonly SavedStack[];
  rider: Player | null;
  /** The blow that its rider has called for. */
  blow: { landsAtStep: number; seenTick: number } | null;
  /** The creature that it is fighting. */
  foe: number | null;
  chore: Chore | null;
  /** What it has failed to reach since its last order. */
  readonly shunned: Set<Prop>;
  /** Rises whenever players should hear of it again. */
  revision: number;
  /** Its place, health and experience, as coarsely as they are told. */
  summary: string;
}

export interface Chore {
  readonly prop: Prop;
  readonly cell: number;
  readonly index: number;
  givesUpAt: number;
  /** When the stroke that it has begun lands. */
  strokeAt: number | null;
}

/** All of a space's tames and captives, by creature id. */
export interface Tames {
  readonly all: Map<number, Tame>;
  readonly captives: Map<number, Captive>;
  /** By identity, the tame that each character rides, or rode when they left. */
  readonly mounts: Map<string, number>;
  /** Those set free since the last record. */
  readonly freed: number[];
}

export function createTames(): Tames {
  return { all: new Map(), captives: new Map(), mounts: new Map(), freed: [] };
}

export function isTame({ tames }: Pick<SpaceState, 'tames'>, creature: number): boolean {
  return tames.all.has(creature);
}

export function mountOf({ tames }: Pick<SpaceState, 'tames'>, player: Player): Tame | undefined {
  const tame = tames.all.get(tames.mounts.get(player.identity) ?? 0);
  return tame?.rider === player ? tame : undefined;
}

/** Undefined while they are away from the game. */
export function ownerOf(
  { players }: Pick<SpaceState, 'players'>,
  tame: Tame,
  tick: number,
): Player | undefined {
  return players.find((player) => player.identity === tame.owner && isPresent(player, tick));
}

export function announce(
  { happenings }: Pick<SpaceState, 'happenings'>,
  event: NewsOf<'taming'>['event'],
  { id, species, place: { x, y, z } }: Pick<Tame, 'id' | 'species'> & { place: Readonly<Point> },
): void {
  happenings.push({ kind: 'taming', event, creature: id, species: species.index, x, y, z });
}

/** Whether a scout of theirs is at their side, or under them. */
export function hasScout({ tames }: Pick<SpaceState, 'tames'>, player: Player): boolean {
  for (const { taming, owner, rider, order } of tames.all.values()) {
    const isWith = rider ? rider === player : owner === player.identity && order === 'follow';
    if (isWith && taming.job === 'scout') return true;
  }
  return false;
}
