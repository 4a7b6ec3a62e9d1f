import { type Activity, createLeg, type Leg } from '#common/creatures/leg.ts';
import { quantiseLeg } from '#common/creatures/leg-codec.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { clamp, lerp, TAU } from '#common/math/scalar.ts';
import { type Hazard, WAVE_SPEED } from '#common/quest/hazard.ts';
import { LAIR_RADIUS } from '#common/quest/places.ts';
import type { Move } from '#common/space/quest.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { cast, isAlive } from '../creatures/casting.ts';
import { spawnCreature } from '../creatures/creatures.ts';
import { bearingTo, distanceTo, type Mind, pick } from '../creatures/mind.ts';
import { MAX_LEG_LENGTH } from '../pathing/steer.ts';
import { attackerRole } from '../raids/attackers.ts';
import type { SpaceState } from '../world.ts';
import type { Fight, Lair } from './quest.ts';

// Each move is a few legs for the alpha and a few hazards on the ground, all fixed as its warning begins.

const LEAP = { ticks: toTicks(0.6), height: 2.6 };
const CHARGE = { speed: 19, overshoot: 7 };
const WHIRL = { ticks: toTicks(0.6), radius: 0.25, turn: TAU * 0.98 };
/** The attack clip lands this long after it starts, and lasts as long again. */
const STROKE_TICKS = toTicks(0.6);
/** Metres from its mark within which the rest of a barrage falls. */
const SCATTER = [4, 11] as const;
/** Metres from the ring of stones at which dashes end and the summoned appear. */
const RING_MARGIN = 4;

type MoveNamed<Name extends Move['name']> = Extract<Move, { name: Name }>;

interface Scene {
  readonly space: SpaceState;
  readonly lair: Lair;
  readonly fight: Fight;
  readonly mind: Mind;
  readonly mark: Readonly<GroundPoint>;
  /** When the warning ends. */
  readonly strikeTick: number;
}

function addLeg(
  { fight, mind }: Scene,
  activity: Activity,
  endTick: number,
  changes: Partial<Leg> = {},
): void {
  const { x, z, yaw } = mind.pose;
  const startTick = fight.legs.at(-1)?.endTick ?? mind.tick;
  const leg = { ...createLeg(), activity, x, z, yaw, startTick, endTick, ...changes };
  quantiseLeg(leg);
  if (endTick > startTick) fight.legs.push(leg);
}

/** Even speed over `metres`. The brake of the last tick loses half a tick's worth. */
function steady(metres: number, ticks: number): Partial<Leg> {
  const speed = metres / ((ticks - 0.5) * TICK_SECONDS);
  return { speed, startSpeed: speed };
}

function addHazard(
  scene: Scene,
  move: Extract<Move, { damage: number }>,
  at: Readonly<GroundPoint>,
  changes: Partial<Hazard> = {},
): void {
  const { space, lair, fight, mind, strikeTick } = scene;
  const hazard = {
    x: at.x,
    y: space.land.heightAt(at.x, at.z),
    z: at.z,
    yaw: 0,
    length: 0,
    radius: move.radius,
    isWave: false,
    shownTick: mind.tick,
    strikeTick,
    endTick: strikeTick,
    ...changes,
  };
  fight.hazards.push({ ...hazard, damage: move.damage, judged: new Map() });
  space.happenings.push({
    kind: 'hazard',
    alpha: lair.index,
    move: lair.alpha.moves.indexOf(move),
    ...hazard,
  });
}

function ahead(from: Readonly<GroundPoint>, yaw: number, metres: number): GroundPoint {
  return { x: from.x + forwardX(yaw) * metres, z: from.z + forwardZ(yaw) * metres };
}

/** As much of `metres` towards the mark as one leg holds, without leaving the ring any further. */
function dashLength({ mind, lair, mark }: Scene, metres: number): number {
  const limit = Math.max(LAIR_RADIUS - RING_MARGIN, distanceTo(mind, lair.place));
  let length = clamp(metres, 0, MAX_LEG_LENGTH);
  while (length > 0 && groundDistance(ahead(mind.pose, bearingTo(mind, mark), length), lair.place) > limit)
    length--;
  return Math.max(0, length);
}

function pounce(scene: Scene, move: MoveNamed<'pounce'>): void {
  const { mind, mark, strikeTick, lair } = scene;
  const yaw = bearingTo(mind, mark);
  const length = dashLength(scene, distanceTo(mind, mark));
  const half = { yaw, isAloft: true, ...steady(length / 2, LEAP.ticks / 2) };
  const { y } = lair.place;
  addLeg(scene, 'call', strikeTick - LEAP.ticks, { yaw });
  addLeg(scene, 'attack', strikeTick - LEAP.ticks / 2, { ...half, y, climb: LEAP.height });
  addLeg(scene, 'move', strikeTick, {
    ...half,
    ...ahead(mind.pose, yaw, length / 2),
    y: y + LEAP.height,
    climb: -LEAP.height,
  });
  addLeg(scene, 'alert', strikeTick + STROKE_TICKS / 2, { yaw, ...ahead(mind.pose, yaw, length) });
  addHazard(scene, move, ahead(mind.pose, yaw, length));
}

function charge(scene: Scene, move: MoveNamed<'charge'>): void {
  const { mind, mark, strikeTick } = scene;
  const yaw = bearingTo(mind, mark);
  const length = dashLength(scene, distanceTo(mind, mark) + CHARGE.overshoot);
  const ticks = Math.max(2, toTicks(length / CHARGE.speed));
  const runTick = strikeTick - Math.floor(ticks / 3);
  addLeg(scene, 'call', runTick, { yaw });
  addLeg(scene, 'move', runTick + ticks, { yaw, ...steady(length, ticks) });
  addHazard(scene, move, mind.pose, { yaw, length: length + mind.walker.front });
}

function whirl(scene: Scene, move: MoveNamed<'whirl'>): void {
  const { mind, strikeTick } = scene;
  const spin = {
    turn: WHIRL.turn,
    turnRadius: WHIRL.radius,
    ...steady(WHIRL.turn * WHIRL.radius, WHIRL.ticks),
  };
  addLeg(scene, 'call', strikeTick - WHIRL.ticks / 2);
  addLeg(scene, 'attack', strikeTick + WHIRL.ticks / 2, spin);
  addHazard(scene, move, mind.pose);
}

function stamp(scene: Scene): void {
  addLeg(scene, 'call', scene.strikeTick - STROKE_TICKS);
  addLeg(scene, 'attack', scene.strikeTick + STROKE_TICKS);
}

function quake(scene: Scene, move: MoveNamed<'quake'>): void {
  stamp(scene);
  const endTick = scene.strikeTick + toTicks(move.radius / WAVE_SPEED);
  addHazard(scene, move, scene.mind.pose, { isWave: true, endTick });
}

/** The first falls on each fighter, and the rest around the mark. */
function barrage(scene: Scene, move: MoveNamed<'barrage'>): void {
  const { mind, mark, fight, strikeTick } = scene;
  const lasting = { endTick: strikeTick + toTicks(move.lingers) };
  addLeg(scene, 'call', strikeTick, { yaw: bearingTo(mind, mark) });
  for (const { body } of fight.fighters) addHazard(scene, move, body, lasting);
  for (let stray = 1; stray < move.count; stray++) {
    const yaw = lerp(0, TAU, (stray + pick(mind, [0, 1])) / (move.count - 1));
    addHazard(scene, move, ahead(mark, yaw, pick(mind, SCATTER)), lasting);
  }
}

function summon(scene: Scene, move: MoveNamed<'summon'>): void {
  const { space, lair, fight, mind } = scene;
  const { creatures, content } = space;
  addLeg(scene, 'call', scene.strikeTick);
  fight.minions = fight.minions.filter((minion) => isAlive(creatures, minion));
  const yaws = Array.from({ length: move.count - fight.minions.length }, () => pick(mind, [0, TAU]));
  for (const yaw of yaws) {
    const { x, z } = ahead(lair.place, yaw, LAIR_RADIUS - RING_MARGIN);
    const minion = spawnCreature(creatures, content.species.named(move.species).index, x, z);
    cast(
      creatures,
      minion,
      attackerRole(() => fight.fighters),
    );
    fight.minions.push(minion);
  }
}

/** Plans one making of a move. The mind may have been turned to another creature afterwards. */
export function planMove(stage: Omit<Scene, 'strikeTick'>, move: Move): void {
  const scene = { ...stage, strikeTick: stage.mind.tick + toTicks(move.windUp) };
  switch (move.name) {
    case 'pounce':
      return pounce(scene, move);
    case 'charge':
      return charge(scene, move);
    case 'whirl':
      return whirl(scene, move);
    case 'quake':
      return quake(scene, move);
    case 'barrage':
      return barrage(scene, move);
    case 'summon':
      return summon(scene, move);
  }
}
