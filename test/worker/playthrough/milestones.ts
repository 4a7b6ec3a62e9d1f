import { placeNamed } from '#common/quest/places.ts';
import { touchOn } from '#common/tames/rules.ts';
import { toTicks } from '#common/time.ts';
import { build, findSpot, ghostAt, nearestPiece } from './building.ts';
import { fight, gapTo } from './fighting.ts';
import { Fallen, type Play } from './play.ts';
import { attend, have, seek } from './providing.ts';
import { dismount, mount, ownTame, travelTo } from './riding.ts';
import { along, createSteering, metresTo } from './steering.ts';
import { goTo, walkTo } from './walking.ts';

/** Each piece of the hut, and where to point for it from the middle of its floor. */
const HUT = [
  ['thatch-door', 0, 1.5, 1.4],
  ['thatch-wall', 1.4, 1.5, 0],
  ['thatch-wall', -1.4, 1.5, 0],
  ['thatch-window', 0, 1.5, -1.4],
  ['thatch-roof', 0, 3.4, 0],
] as const;
const CAMP_METRES = 70;

async function comeBack(play: Play) {
  play.deaths++;
  play.bot.intend({ kind: 'respawn' });
  while (play.self.health === 0)
    await play.step().catch((error) => error instanceof Fallen || Promise.reject(error));
  await play.wait(1);
}

async function emptyGraves(play: Play) {
  for (const grave of play.known.markers.filter(({ kind }) => kind === 'grave')) {
    await goTo(play, grave, 2);
    await play.send({ kind: 'recover', piece: nearestPiece(play, 'grave').id }, 0.4);
  }
}

/** After a death it wakes, fetches its pack and takes the milestone up again. */
export async function persist(play: Play, milestone) {
  for (;;) {
    try {
      await play.pursue('fetch the pack', () => emptyGraves(play));
      return await play.pursue(milestone.name, () => milestone(play));
    } catch (error) {
      if (!(error instanceof Fallen)) throw error;
      await comeBack(play);
    }
  }
}

export const armItself = (play: Play) => have(play, { spear: 1 });

export const kill = (play: Play) => have(play, { 'raw-meat': 1 });

export async function eatCookedMeal(play: Play) {
  await have(play, { 'cooked-meat': 1 });
  await play.send({ kind: 'eat', slot: play.slotOf('cooked-meat') }, 1.3);
}

export async function moveIntoHouse(play: Play) {
  await have(play, { 'stone-axe': 1, hammer: 1, wood: 14, fibre: 14 });
  const isClear = ({ x, y, z }) =>
    play.known.terrain.solidsNear(x, z, 4).length === 0 &&
    [-3, 3].every((metres) => Math.abs(play.land.heightAt(x + metres, z + metres) - y) < 0.4);
  const spot = findSpot(play, (at) => isClear(at) && ghostAt(play, 'thatch-foundation', at));
  const floor = ghostAt(play, 'thatch-foundation', spot);
  await build(play, 'thatch-foundation', floor);
  const doorstep = { x: floor.x, z: floor.z + 4 };
  await goTo(play, doorstep, 0.4);
  for (const [name, x, y, z] of HUT) {
    await build(play, name, ghostAt(play, name, { x: floor.x + x, y: floor.y + y, z: floor.z + z }));
  }
  const door = nearestPiece(play, 'thatch-door');
  await goTo(play, door, 2);
  await play.send({ kind: 'swing', piece: door.id });
  while (metresTo(play, floor) > 0.5)
    await play.step({ ...createSteering(play)(floor), jump: play.body.y < floor.y });
  await play.wait(2);
  const { isSheltered } = play.self.condition;
  await goTo(play, doorstep, 0.5);
  return isSheltered;
}

export async function reachSecondTier(play: Play) {
  await have(play, {
    'wood-shield': 1,
    'woven-tunic': 1,
    'cooked-meat': 3,
    sinew: 1,
    bone: 4,
    'bone-spear': 1,
  });
}

async function winOver(play: Play, name: string) {
  await have(play, { berries: 9 });
  const wild = await seek(
    play,
    ({ species, youth, health }) => species.name === name && !youth && health > 0,
  );
  await walkTo(play, { ...wild.pose }, 30, () => gapTo(play, wild) < 55);
  await play.hold('berries');
  const steer = createSteering(play);
  for (let ticks = toTicks(70); ticks > 0 && !ownTame(play); ticks--) {
    const tempted = [...play.known.tames.captives.values()].find(
      ({ isTempted, tick }) => isTempted && play.tick() - tick < toTicks(2),
    );
    const creature = play.bot.replica.herd.get(tempted?.creature) ?? wild;
    if (!touchOn(play.self, creature))
      await play.step({ ...(!tempted && steer(creature.pose)), crouch: true });
    else if (tempted?.isChewing) await play.step({ crouch: true });
    else await play.send({ kind: 'feed', creature: creature.id }, 0.7, { crouch: true });
  }
}

/** Returns the metres ridden. */
export async function rideTame(play: Play) {
  if (!ownTame(play)?.isSaddled) await have(play, { 'gallimimus-saddle': 1 });
  while (!ownTame(play)) await winOver(play, 'gallimimus');
  while (!(await mount(play))) await play.wait(5);
  const start = { ...play.body };
  await walkTo(play, play.known.content.space.spawns.start, 10, () => metresTo(play, start) > 60);
  const metres = metresTo(play, start);
  await dismount(play);
  return metres;
}

export async function provision(play: Play) {
  await have(play, { gourd: 12, 'hide-cloak': 1, 'bone-helm': 1 });
}

function campOf({ known: { content } }: Play, alpha: number) {
  const place = placeNamed(content.space, content.space.quest.alphas[alpha].lair);
  return along(place, place.yaw, CAMP_METRES);
}

/** Makes room in the pack. */
async function discard(play: Play, ...names: string[]) {
  for (const name of names)
    while (play.count(name) > 0) await play.send({ kind: 'drop', slot: play.slotOf(name) });
}

export async function reachThirdTier(play: Play) {
  await discard(play, 'spear', 'feather', 'berries');
  await have(play, { 'cooked-meat': 8, gourd: 8, resin: 2, sinew: 2, 'bone-pick': 1 });
  await have(play, { obsidian: 12, horn: 3 });
  await have(play, { 'obsidian-spear': 1, 'obsidian-pick': 1 });
}

export async function reachFourthTier(play: Play) {
  await discard(play, 'bone-spear', 'horn', 'bone-pick', 'resin', 'prime-meat', 'sinew', 'bone', 'feather');
  await have(play, { 'cooked-meat': 8, gourd: 8, 'tyrant-tooth': 1, hide: 4, wood: 3 });
  // Most of the volcano is too steep to ride, but a path leads to the lair.
  await travelTo(play, campOf(play, 2));
  await have(play, { meteorite: 4 });
  await have(play, { 'iron-spear': 1 });
}

/** It camps outside the lair, with a bed to wake in, and goes in again for as long as it takes. */
export function slayAlpha(index: number) {
  let isEncamped = false;
  return async function slay(play: Play) {
    const { space } = play.known.content;
    const { lair, key } = space.quest.alphas[index];
    const place = placeNamed(space, lair);
    if (!isEncamped) {
      await have(play, { 'cooked-meat': 12, wood: 20, fibre: 6, stone: 4 });
      await travelTo(play, campOf(play, index));
      await attend(play, 'workbench');
      await play.send({ kind: 'repair' });
      await play.send({ kind: 'rest', piece: (await attend(play, 'bed')).id });
      isEncamped = true;
    }
    while (play.count(key) === 0) {
      await walkTo(play, place, 20);
      await fight(play, play.known.quest.alphas[index].creature, 120);
      await play.wait(0.5);
    }
  };
}

export async function openGate(play: Play) {
  const { space } = play.known.content;
  const gate = placeNamed(space, space.quest.gate.place);
  await travelTo(play, gate);
  await goTo(play, gate, 6);
  while (!play.known.quest.isOpen) await play.send({ kind: 'use-gate' }, 0.7);
  await play.send({ kind: 'use-gate' }, 0.7);
}
