import { forwardX, forwardZ } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { isVisit } from '#common/rules/visiting.ts';
import { putOnStage } from '../creatures/casting.ts';
import { removeCreature, spawnCreature } from '../creatures/creatures.ts';
import { packStacks, unpackStacks } from '../records/stacks.ts';
import { adopt, tamesOwnedBy } from '../tames/adopt.ts';
import type { Tame } from '../tames/tames.ts';
import type { Player, SpaceState } from '../world.ts';

const HEEL_METRES = 40;
/** They arrive in a fan behind their owner, this far off and this many radians apart. */
const FAN = { metres: 4, radians: 0.9 };

/** On a visit nobody can call a tame, so all of them come away. */
export function escortOf(space: SpaceState, player: Player): Tame[] {
  return tamesOwnedBy(space, player.identity).filter(({ order, rider, place, species, health }) => {
    const isAtHeel = order === 'follow' && groundDistance(place, player.body) < HEEL_METRES;
    const isFree = rider ? rider === player : isAtHeel || isVisit(space);
    return isFree && health > 0 && species.life.motion.draught === undefined;
  });
}

function spotFor(
  { land }: SpaceState,
  { destination, body, input }: Player,
  turn: number,
): GroundPoint | null {
  const from = destination ?? body;
  const bearing = input.yaw + Math.PI / 2 + turn * FAN.radians;
  const beside = { x: from.x + forwardX(bearing) * FAN.metres, z: from.z + forwardZ(bearing) * FAN.metres };
  return (
    [beside, from].find(({ x, z }) => !land.spec.void && land.heightAt(x, z) > land.waterAt(x, z)) ?? null
  );
}

/** Moves tames after their owner. One waits if the next space lacks its species, or has no dry land to arrive on. */
export function bringAlong(from: SpaceState, to: SpaceState, owner: Player, escort: readonly Tame[]): void {
  for (const [turn, tame] of escort.entries()) {
    const species = to.content.species.withId(tame.species.id);
    const spot = spotFor(to, owner, turn);
    if (!species?.taming || !spot) continue;
    const id = spawnCreature(to.creatures, species.index, spot.x, spot.z);
    const place = { x: spot.x, y: to.land.heightAt(spot.x, spot.z), z: spot.z, yaw: owner.input.yaw };
    const { slots, dormantStacks } = unpackStacks(
      [...packStacks(tame.load), ...tame.dormantStacks],
      to.content,
      species.taming.slots,
    );
    const { name, experience, health, isSaddled } = tame;
    adopt(to, {
      id,
      owner: owner.identity,
      species,
      taming: species.taming,
      name,
      place,
      experience,
      health,
      isSaddled,
      load: slots,
      dormantStacks,
    });
    putOnStage(to.creatures, id, place, place.yaw);
    from.tames.all.delete(tame.id);
    from.tames.freed.push(tame.id);
    if (from.tames.mounts.get(owner.identity) === tame.id) from.tames.mounts.delete(owner.identity);
    removeCreature(from.creatures, tame.id);
  }
}
