import { createPose } from '#common/creatures/leg.ts';
import { groundDistance } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { wake } from '../creatures/agenda.ts';
import { setHealth, slotOfId } from '../creatures/casting.ts';
import { footingAt, poseAt } from '../creatures/creatures.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { work } from './chores.ts';
import { chooseFoe, joinTheHunt } from './foes.ts';
import { catchUp } from './obey.ts';
import { carry, resumeRide } from './riding.ts';
import { landSpur } from './spur.ts';
import { stepOutOfFloors } from './step-out.ts';
import { tendCaptives } from './subdue.ts';
import { ownerOf, type Tame } from './tames.ts';
import { restTame, train } from './vigour.ts';
import { tempt } from './winning.ts';

const LOOKING_TICKS = toTicks(0.5);
const CATCHING_UP_TICKS = toTicks(2);
/** A tame learns a little just from keeping company. */
const COMPANY = { metres: 30, experience: 0.05 };

const pose = createPose();

function followCreature({ creatures }: SpaceState, { id, place, health }: Tame, tick: number): void {
  const { x, z, yaw } = poseAt(creatures, id, tick, pose);
  Object.assign(place, { x, y: footingAt(creatures, id, tick), z, yaw });
  setHealth(creatures, id, health);
}

function attend(space: SpaceState, tame: Tame, owner: Player, tick: number): void {
  const turn = tick + tame.id;
  joinTheHunt(space, tame, owner);
  if (turn % CATCHING_UP_TICKS === 0) catchUp(space, tame, owner);
  if (turn % LOOKING_TICKS !== 0) return;
  stepOutOfFloors(space, tame);
  tame.foe = chooseFoe(space, tame, owner);
  if (tame.foe !== null) wake(space.creatures, slotOfId(tame.id), 'fight');
  if (groundDistance(tame.place, owner.body) < COMPANY.metres) train(space, tame, COMPANY.experience);
}

function tickTame(world: World, space: SpaceState, tame: Tame): void {
  const { tick } = world;
  const owner = ownerOf(space, tame, tick);
  restTame(tame, tick);
  if (owner) work(world, space, tame);
  if (tame.rider) {
    landSpur(world, space, tame, tame.rider);
    carry(space, tame, tame.rider);
    return;
  }
  followCreature(space, tame, tick);
  if (owner) attend(space, tame, owner, tick);
}

/** All that tames and captives do outside of their own decisions. */
export function tickTames(world: World, space: SpaceState): void {
  tendCaptives(space);
  for (const tame of space.tames.all.values()) tickTame(world, space, tame);
  for (const player of space.players) {
    resumeRide(space, player);
    if ((world.tick + player.id) % LOOKING_TICKS === 0) tempt(space, player);
  }
}
