import { createPose } from '#common/creatures/leg.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { strengthOf } from '#common/tames/rules.ts';
import { isAlive, roleOf, slotOfId } from '../creatures/casting.ts';
import { creaturesNear, hasCreature, poseAt } from '../creatures/creatures.ts';
import { enterMind } from '../creatures/mind.ts';
import { Mood, NOBODY } from '../creatures/table.ts';
import { wound } from '../creatures/wounds.ts';
import type { Player, SpaceState } from '../world.ts';
import { sedate } from './subdue.ts';
import { isTame, type Tame } from './tames.ts';
import { train } from './vigour.ts';

/** Metres from its owner or its post within which a tame takes on an enemy, and at which it lets one go. */
const WATCH_METRES = 24;
const LEASH_METRES = 45;
const FIGHTER_MIGHT = 1.5;
/** A subduer's bite, as shares of its usual damage. */
const SUBDUING = { torpor: 3, damage: 0.1 };
const EXPERIENCE_PER_DAMAGE = 0.2;

const pose = createPose();
const nearby: number[] = [];

/** Deals what a tame's job makes of a blow, and returns the damage that is left to deal. */
export function temperBlow(space: SpaceState, tame: Tame, victim: number, usual: number): number {
  const damage = usual * strengthOf(tame.experience);
  train(space, tame, damage * EXPERIENCE_PER_DAMAGE);
  if (tame.taming.job === 'fight') return damage * FIGHTER_MIGHT;
  if (tame.taming.job !== 'subdue' || roleOf(space.creatures, victim)?.isUnyielding) return damage;
  sedate(space, victim, damage * SUBDUING.torpor);
  return damage * SUBDUING.damage;
}

export function bite(space: SpaceState, tame: Tame, victim: number, usual: number): void {
  const damage = temperBlow(space, tame, victim, usual);
  wound(enterMind(space.creatures, slotOfId(victim)), damage, tame.id, tame.place);
}

/** Tames leave alone what someone is trying to tame. */
function isFairGame(space: SpaceState, tame: Tame, creature: number): boolean {
  const { creatures, tames } = space;
  if (!hasCreature(creatures, creature) || !isAlive(creatures, creature) || isTame(space, creature))
    return false;
  const captive = tames.captives.get(creature);
  if (!captive) return true;
  const isWon = creatures.tick < captive.outUntil || captive.temptedBy !== null;
  return !isWon && (captive.torpor === 0 || tame.taming.job === 'subdue');
}

function isEnemy(space: SpaceState, creature: number): boolean {
  const { mood, focus } = space.creatures.table;
  const slot = slotOfId(creature);
  const isAfterUs = mood[slot] >= Mood.angry && (focus[slot] < NOBODY || isTame(space, focus[slot]));
  return isAfterUs || roleOf(space.creatures, creature)?.isHostile === true;
}

function metresTo({ creatures }: SpaceState, creature: number, point: Readonly<GroundPoint>): number {
  return groundDistance(poseAt(creatures, creature, creatures.tick, pose), point);
}

/** Fighters and subduers set upon whatever their owner has just struck. */
export function joinTheHunt(space: SpaceState, tame: Tame, owner: Player): void {
  if (tame.order !== 'follow' || (tame.taming.job !== 'fight' && tame.taming.job !== 'subdue')) return;
  for (const news of space.happenings) {
    if (news.kind === 'struck' && news.player === owner.id && isFairGame(space, tame, news.creature))
      tame.foe = news.creature;
  }
}

/** Its foe while that is still worth fighting, or else the nearest creature that is after a person or a tame. */
export function chooseFoe(space: SpaceState, tame: Tame, owner: Player): number | null {
  if (tame.order === 'stay' || tame.species.life.attack === null) return null;
  const ward = tame.order === 'follow' ? owner.body : tame.post;
  const { foe } = tame;
  if (foe !== null && isFairGame(space, tame, foe) && metresTo(space, foe, ward) < LEASH_METRES) return foe;
  const enemies = creaturesNear(space.creatures, ward.x, ward.z, WATCH_METRES, nearby).filter(
    (creature) => isEnemy(space, creature) && isFairGame(space, tame, creature),
  );
  enemies.sort((a, b) => metresTo(space, a, tame.place) - metresTo(space, b, tame.place));
  return enemies.at(0) ?? null;
}
