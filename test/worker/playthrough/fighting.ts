import { groundDistance } from '#common/math/point.ts';
import { arrivalTick, covers } from '#common/quest/hazard.ts';
import { heldItem } from '#common/rules/actor.ts';
import { findBlow, nearestOnCarcass, weaponOf } from '#common/rules/reach.ts';
import { toTicks } from '#common/time.ts';
import type { Play } from './play.ts';
import { along, createSteering, metresTo, yawTo } from './steering.ts';

const STRIKE_TICKS = toTicks(0.6) + 1;
/** Ticks into a wind-up, as the picture shows it, during which a guard or a roll meets the blow. */
const ANSWER = { from: 4, to: 12 };
const GUARDED_METRES = 14;
const WEAPONS = ['iron-spear', 'obsidian-spear', 'bone-spear', 'spear'];
const PITCHES = [0, 0.6, 1];
const ESCAPES = [2, 4, 6, 8, 11, 14].flatMap((metres) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({ metres, yaw: (eighth * Math.PI) / 4 })),
);

export const isArmed = (play: Play) => WEAPONS.some((name) => play.count(name) > 0);

export const gapTo = (play: Play, creature) => metresTo(play, nearestOnCarcass(play.body, creature));

export function nearest(play: Play, creatures) {
  return creatures.toSorted((a, b) => gapTo(play, a) - gapTo(play, b)).at(0);
}

export const does = ({ life }, behaviour: string) => life.behaviours.some(({ name }) => name === behaviour);

/** Whether a beast that stands its ground is near a place. Those are best left alone. */
export function isGuarded(play: Play, place) {
  return play
    .creatures()
    .some((beast) => does(beast, 'defend') && groundDistance(beast.pose, place) < GUARDED_METRES);
}

function nearestAttacker(play: Play, metres: number) {
  const isAttacker = (creature) =>
    creature.attention === 'hostile' &&
    creature.health > 0 &&
    does(creature, 'hunt') &&
    gapTo(play, creature) < metres;
  return nearest(play, play.creatures().filter(isAttacker));
}

/** The controls that answer an alpha's marks on the ground: run out of them, and jump waves. */
export function evade(bot) {
  const { body } = bot.self;
  const tick = bot.replica.clock.shownTick;
  const hazards = bot.news.filter(
    (news) => news.kind === 'hazard' && news.shownTick <= tick && tick < news.endTick + 8,
  );
  const marks = hazards
    .filter(({ isWave }) => !isWave)
    .map((mark) => ({ ...mark, radius: mark.radius + 0.6 }));
  const isSafe = (at) => marks.every((mark) => !covers(mark, at));
  const jump = hazards.some((wave) => wave.isWave && Math.abs(arrivalTick(wave, body) - tick - 5) < 1.5);
  const way = isSafe(body) ? null : ESCAPES.find(({ yaw, metres }) => isSafe(along(body, yaw, metres)));
  return {
    controls: { jump, sprint: true, moveY: way ? 1 : 0, ...(way && { yaw: way.yaw }) },
    isPressing: jump || Boolean(way),
    isSafeTowards: (yaw) => isSafe(along(body, yaw, 1)),
  };
}

function nextBlow(play: Play) {
  return play.creatures().find((creature) => {
    const age = play.tick() - creature.activityStartTick;
    const isComing = creature.leg.activity === 'attack' && age < ANSWER.to;
    return isComing && creature.life.attack && gapTo(play, creature) < creature.life.attack.reach + 4;
  });
}

/** Fights until the creature is dead, or has got away. It turns on any other that attacks meanwhile. */
export async function fight(play: Play, id: number, seconds: number) {
  const { bot, body, known, self } = play;
  const steer = createSteering(play);
  const deadline = play.tick() + toTicks(seconds);
  let freeAt = 0;
  await play.hold(WEAPONS.find((name) => play.count(name) > 0));

  function guardAgainst(attacker) {
    const yaw = yawTo(play, attacker.pose);
    if (play.tick() - attacker.activityStartTick < ANSWER.from) return { yaw };
    const canParry = play.tick() >= freeAt && play.count('wood-shield') > 0;
    return canParry ? { yaw, block: true } : { yaw, dodge: true };
  }

  function pressOn(foe, isSafeTowards) {
    const yaw = yawTo(play, foe.pose);
    const { reach } = weaponOf(known.content, self);
    const pitch = PITCHES.find((angle) => findBlow(body, { yaw, pitch: angle }, reach - 0.3, foe));
    const closing = { ...steer(foe.pose), sprint: foe.pose.speed > 2 || gapTo(play, foe) > 12 };
    if (pitch === undefined) return isSafeTowards(closing.yaw) ? closing : { yaw };
    const isRested = !body.winded && body.stamina > (foe.life.attack ? 0.3 : 0.05);
    if (play.tick() >= freeAt && isRested) {
      bot.intend({ kind: 'strike', seenTick: Math.floor(play.tick()) });
      freeAt = play.tick() + STRIKE_TICKS;
    }
    const follows = foe.pose.speed > 2 && foe.attention !== 'hostile';
    return { yaw, pitch, straining: play.tick() < freeAt, moveY: Number(follows), sprint: follows };
  }

  while (play.tick() < deadline) {
    const quarry = bot.replica.herd.get(id);
    if (!quarry || quarry.health === 0) return quarry;
    const danger = evade(bot);
    const attacker = nextBlow(play);
    const meal = self.health < 55 && play.tick() >= freeAt && play.slotOf('cooked-meat');
    if (danger.isPressing) await play.step(danger.controls);
    else if (attacker) await play.step(guardAgainst(attacker));
    else if (meal !== false && meal >= 0) {
      bot.intend({ kind: 'eat', slot: meal });
      freeAt = play.tick() + 2 * STRIKE_TICKS;
      await play.step();
    } else {
      const other = nearestAttacker(play, 5);
      await play.step(pressOn(other && other.health < quarry.health ? other : quarry, danger.isSafeTowards));
    }
  }
  return undefined;
}

/** Deals with whatever has set upon a player on foot. */
export async function standGround(play: Play) {
  const attacker = isArmed(play) && play.body.mount === null && nearestAttacker(play, 7);
  if (!attacker) return;
  const held = heldItem(play.self)?.name;
  await play.pursue(`fend off a ${attacker.species.name}`, () => fight(play, attacker.id, 6));
  await play.hold(held);
}
