import type { NewsOf } from '#common/protocol/from-host.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import { hasCreature, speciesOf } from '../creatures/creatures.ts';
import { tell } from '../replication/news.ts';
import { quarryAt } from '../rules/quarry.ts';
import type { Player, SpaceState, World } from '../world.ts';
import type { Tame } from './tames.ts';
import { isDown } from './vigour.ts';

const CAPTIVE_NEWS_TICKS = toTicks(0.5);
const SUMMARY_TICKS = toTicks(2);
/** A tame is told of again once it has moved, healed or learnt about this much. */
const COARSENESS = { metres: 24, health: 0.05, experience: 10 };

function summarise(tame: Tame): void {
  const { place, health, species, experience } = tame;
  const summary = [
    place.x / COARSENESS.metres,
    place.z / COARSENESS.metres,
    health / species.life.health / COARSENESS.health,
    experience / COARSENESS.experience,
  ]
    .map(Math.floor)
    .join();
  if (summary !== tame.summary) tame.revision++;
  tame.summary = summary;
}

function asNews(tame: Tame, player: Player, tick: number): NewsOf<'tame'> {
  const { id, name, order, isSaddled, place, species } = tame;
  return {
    kind: 'tame',
    id,
    species: species.index,
    name,
    isOwn: tame.owner === player.identity,
    order,
    experience: Math.floor(tame.experience),
    health: tame.health / species.life.health,
    isSaddled,
    isDown: isDown(tame, tick),
    rider: tame.rider?.id ?? null,
    x: place.x,
    z: place.z,
    load: tame.load.map(
      (stack) => stack && { item: stack.item.index, count: stack.count, used: stack.used ?? 0 },
    ),
  };
}

function tellTames({ tames }: SpaceState, player: Player, tick: number): void {
  const told = player.feed.tames;
  for (const tame of tames.all.values()) {
    if (told.get(tame.id) === tame.revision) continue;
    told.set(tame.id, tame.revision);
    tell(player, asNews(tame, player, tick));
  }
  if (told.size === tames.all.size) return;
  for (const id of told.keys()) {
    if (tames.all.has(id)) continue;
    told.delete(id);
    tell(player, { kind: 'tame-gone', id });
  }
}

function announceCaptives(space: SpaceState, tick: number): void {
  for (const [creature, captive] of space.tames.captives) {
    if (!hasCreature(space.creatures, creature)) continue;
    const { life, taming } = space.content.species.all[speciesOf(space.creatures, creature)];
    const { pose, groundY } = quarryAt(space, creature, tick);
    space.happenings.push({
      kind: 'captive',
      creature,
      tick,
      torpor: captive.torpor / life.health,
      trust: taming ? captive.trust / taming.trust : 0,
      heldSeconds: Math.max(0, Math.ceil((captive.heldUntil - tick) * TICK_SECONDS)),
      isOut: tick < captive.outUntil,
      isTempted: captive.temptedBy !== null,
      isChewing: tick < captive.chewsUntil,
      x: pose.x,
      y: groundY,
      z: pose.z,
    });
  }
}

/** Tells each player of every tame that has changed, and of the captives near them. */
export function sendTameNews({ tick }: World, space: SpaceState): void {
  if (tick % SUMMARY_TICKS === 0) for (const tame of space.tames.all.values()) summarise(tame);
  if (tick % CAPTIVE_NEWS_TICKS === 0) announceCaptives(space, tick);
  for (const player of space.players) tellTames(space, player, tick);
}
