import { harmAt, type Target } from '#common/creatures/hits.ts';
import { yawTowards } from '#common/math/angle.ts';
import type { GroundPoint, Point } from '#common/math/point.ts';
import { lerp } from '#common/math/scalar.ts';
import { type Impact, isTooHard } from '#common/rules/arms.ts';
import type { Harm } from '#common/space/arms.ts';
import { MAX_BODY_REACH } from '#common/space/life.ts';
import { roleOf } from '../creatures/casting.ts';
import { creaturesNear, healthOf, hurtCreature, speciesOf } from '../creatures/creatures.ts';
import { knockBack } from '../creatures/knock-back.ts';
import { holdStill, sedate } from '../tames/subdue.ts';
import { isTame } from '../tames/tames.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { strikePlayer } from './defence.ts';
import { noteDeed } from './goals.ts';
import { quarryAt } from './quarry.ts';
import { isPresent } from './vitals.ts';

/** The share of armour that a crushing hit ignores. */
const CRUSHING = 0.75;
/** The share of its harm that a weapon does to a hide that is too hard for it. */
const GLANCING = 0.2;
/** A creature is thrown this far by a blow that takes its whole health, and in proportion by a lesser. */
const KNOCK_BACK_METRES = 1.5;
const LEAST_KNOCK_BACK_METRES = 0.3;
const FRIEND_PUSH_SPEED = 3;

/** Someone who can be hit: a creature by its id, or another player. */
export interface Victim<Who = number | Player> {
  readonly who: Who;
  readonly target: Target;
}

export interface Hit extends Victim {
  readonly at: Point;
  /** Where the blow came from. */
  readonly from: Readonly<GroundPoint>;
}

function asTarget({ content }: SpaceState, { body }: Player): Target {
  const { radius, height } = content.space.hunter.build;
  return {
    life: { body: { capsules: [{ from: [0, radius], to: [0, height - radius], radius }] } },
    pose: { x: body.x, z: body.z, yaw: 0 },
    groundY: body.y,
    scale: 1,
  };
}

/** The living, untamed creatures that may reach within `metres` of a spot, as they stood at `tick`. */
export function quarryNear(
  space: SpaceState,
  near: Readonly<GroundPoint>,
  metres: number,
  tick: number,
): Victim<number>[] {
  return creaturesNear(space.creatures, near.x, near.z, metres + MAX_BODY_REACH)
    .filter((creature) => healthOf(space.creatures, creature) > 0 && !isTame(space, creature))
    .map((creature) => ({ who: creature, target: quarryAt(space, creature, tick) }));
}

/** Without friendly fire, weapons pass through friends. */
export function friendsInDanger(world: World, space: SpaceState, attacker: number): Victim[] {
  if (!space.settings.friendlyFire) return [];
  return space.players
    .filter((player) => player.id !== attacker && player.health > 0 && isPresent(player, world.tick))
    .map((player) => ({ who: player, target: asTarget(space, player) }));
}

function impactOf(factor: number): Impact {
  if (factor === 1) return 'flesh';
  return factor > 1 ? 'weak-spot' : 'armour';
}

function strikeCreature(space: SpaceState, player: number, creature: number, hit: Hit, harm: Harm): void {
  const species = space.content.species.all[speciesOf(space.creatures, creature)];
  const { life } = species;
  const part = harmAt(hit.target, hit.at);
  const glances = isTooHard(harm, roleOf(space.creatures, creature)?.hideGrade);
  const factor = (harm.crushes && part < 1 ? lerp(part, 1, CRUSHING) : part) * (glances ? GLANCING : 1);
  const damage = Math.ceil(harm.damage * factor);
  const snares = harm.snares && life.body.height <= harm.snares.height ? harm.snares : null;
  if (harm.torpor) sedate(space, creature, harm.torpor * factor);
  const died = hurtCreature(space.creatures, creature, damage, player);
  const metres = KNOCK_BACK_METRES * Math.min(1, damage / life.health);
  const killer = died && space.players.find(({ id }) => id === player);
  if (killer) noteDeed(killer, 'slay', species.id, 1);
  if (!died && snares) holdStill(space, creature, snares.seconds);
  else if (!died && metres >= LEAST_KNOCK_BACK_METRES) knockBack(space.creatures, creature, hit.from, metres);

  const felt = glances ? 'glance' : impactOf(harm.crushes ? Math.max(1, part) : part);
  const impact = snares && harm.damage === 1 ? 'snare' : felt;
  const yaw = yawTowards(hit.at.x - hit.from.x, hit.at.z - hit.from.z);
  space.happenings.push({ kind: 'struck', player, creature, impact, died, yaw, ...hit.at });
}

/** Every weapon, missile and trap does its harm through this. */
export function landHit(world: World, space: SpaceState, attacker: number, hit: Hit, harm: Harm): void {
  const { who, from } = hit;
  if (typeof who === 'number') {
    strikeCreature(space, attacker, who, hit, harm);
    if (healthOf(space.creatures, who) === 0) world.isSaveUrgent = true;
  } else {
    strikePlayer(
      space,
      who,
      { damage: harm.damage, from, push: FRIEND_PUSH_SPEED, species: null },
      world.tick,
    );
  }
}
