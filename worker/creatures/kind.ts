import { toRadians } from '#common/math/angle.ts';
import type { Behaviour, BehaviourNamed, Life } from '#common/space/life.ts';
import { toTicks } from '#common/time.ts';
import { createWalker, type Walker } from '../pathing/walker.ts';

const DEFAULT_HUNGER_SECONDS = 240;

/** A species' data, with what the simulation looks up often worked out once. */
export interface Kind {
  readonly life: Life;
  readonly walker: Walker;
  /** The cosine of half its field of view. */
  readonly viewCosine: number;
  /** Metres from its middle beyond which it senses nothing. */
  readonly senseRange: number;
  /** Metres between the members of a group. */
  readonly spacing: number;
  readonly flight: BehaviourNamed<'fly'> | null;
  readonly hunts: boolean;
  /** Each of these is 0 when it lacks the behaviour. */
  readonly fireDistance: number;
  readonly fleeDistance: number;
  readonly scavengeDistance: number;
  readonly preyHeight: number;
  /** How long a meal lasts it. */
  readonly hungerTicks: number;
}

function behaviourNamed<Name extends Behaviour['name']>(
  life: Life,
  name: Name,
): BehaviourNamed<Name> | undefined {
  return life.behaviours.find((behaviour): behaviour is BehaviourNamed<Name> => behaviour.name === name);
}

export function createKind(life: Life, biomeNames: readonly string[]): Kind {
  const { senses, body } = life;
  const hunt = behaviourNamed(life, 'hunt');
  return {
    life,
    walker: createWalker(life, biomeNames),
    viewCosine: Math.cos(toRadians(senses.fieldOfView / 2)),
    senseRange: Math.max(senses.sight, senses.hearing, senses.smell, body.front, body.back),
    spacing: behaviourNamed(life, 'herd')?.spacing ?? body.front + body.back,
    flight: behaviourNamed(life, 'fly') ?? null,
    hunts: hunt !== undefined,
    fireDistance: behaviourNamed(life, 'avoid-fire')?.distance ?? 0,
    fleeDistance: behaviourNamed(life, 'flee')?.distance ?? 0,
    scavengeDistance: behaviourNamed(life, 'scavenge')?.distance ?? 0,
    preyHeight: hunt?.preyHeight ?? 0,
    hungerTicks: toTicks(hunt?.hungerSeconds ?? DEFAULT_HUNGER_SECONDS),
  };
}

/** Hunters leave each other alone, and whatever can fly or swim away, or would win the fight. */
export function preysOn(hunter: Kind, { hunts, flight, life }: Kind): boolean {
  const isTooStrong = life.attack !== null && life.health > hunter.life.health;
  return (
    !isTooStrong &&
    !hunts &&
    flight === null &&
    life.motion.draught === undefined &&
    life.body.height <= hunter.preyHeight
  );
}
