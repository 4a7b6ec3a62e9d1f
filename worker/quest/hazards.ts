import type { Point } from '#common/math/point.ts';
import { arrivalTick, covers } from '#common/quest/hazard.ts';
import { toTicks } from '#common/time.ts';
import { hurtTame } from '../tames/vigour.ts';
import type { SpaceState } from '../world.ts';
import type { Fight, Lair, LiveHazard } from './quest.ts';

/** A hazard is judged this late, since a player sees it late and their answer takes time to come. */
const GRACE_TICKS = toTicks(0.2);
/** Anyone who was in the air this recently has jumped a wave. */
const JUMP_WINDOW_TICKS = toTicks(0.4);
/** Metres above the ground to which a hazard reaches. */
const HAZARD_HEIGHT = 7;
const THROWING_SPEED = 7;
/** Ground that burns on does this share of the damage, this often. */
const BURNING = { share: 0.2, ticks: toTicks(0.8) };

/** The share of its damage that a hazard does to one body in this tick. */
function judge(hazard: LiveHazard, who: number, at: Readonly<Point>, tick: number): number {
  const last = hazard.judged.get(who);
  const isInside = covers(hazard, at) && at.y < hazard.y + HAZARD_HEIGHT;
  if (last === undefined) {
    if (tick < arrivalTick(hazard, at) + GRACE_TICKS) return 0;
    hazard.judged.set(who, tick);
    return isInside ? 1 : 0;
  }
  if (hazard.isWave || !isInside || tick >= hazard.endTick || tick - last < BURNING.ticks) return 0;
  hazard.judged.set(who, tick);
  return BURNING.share;
}

function strikeWith(space: SpaceState, lair: Lair, fight: Fight, hazard: LiveHazard): void {
  const { tick, habitat } = space.creatures;
  for (const { id, body } of fight.fighters) {
    const share = judge(hazard, id, body, tick);
    const hasJumped = hazard.isWave && tick - (fight.airborneTicks.get(id) ?? -Infinity) < JUMP_WINDOW_TICKS;
    if (share === 0 || hasJumped) continue;
    habitat.strike(
      id,
      hazard.damage * share,
      hazard.x,
      hazard.z,
      share === 1 ? THROWING_SPEED : 0,
      lair.species.index,
    );
  }
  for (const tame of space.tames.all.values()) {
    const share = tame.rider ? 0 : judge(hazard, -tame.id, tame.place, tick);
    if (share > 0) hurtTame(space, tame, hazard.damage * share, tick);
  }
}

export function strikeHazards(space: SpaceState, lair: Lair, fight: Fight): void {
  const { tick } = space.creatures;
  for (const { id, body } of fight.fighters) {
    if (body.mode === 'air' || body.mode === 'fly') fight.airborneTicks.set(id, tick);
  }
  for (const hazard of fight.hazards) strikeWith(space, lair, fight, hazard);
  fight.hazards = fight.hazards.filter(({ endTick }) => tick < endTick + GRACE_TICKS);
}
