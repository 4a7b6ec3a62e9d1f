import { expect, test } from 'vitest';
import { snapPiece } from '#common/building/snap.ts';
import { TICKS_PER_DAY } from '#common/time.ts';
import { countAlive, hurtCreature } from '#worker/creatures/creatures.ts';
import { enterWilds, wilds } from './wilds.ts';

/** The owner stands in a closed thatch room with their bed. */
async function camp() {
  const scene = await enterWilds({
    space: wilds((space) => (space.raids = [{ ...space.raids[0], fromNight: 1 }])),
  });
  const { simulation, bot, send, cheat } = scene;
  await cheat('give hammer 1', 'give wood 60', 'give fibre 60', 'teleport 0 0');
  const ground = bot.known.terrain.land.heightAt(0, 0);
  const points = [
    ['thatch-foundation', 0, 0, 0],
    ['thatch-wall', 1.3, 1.7, 0.2],
    ['thatch-wall', -1.3, 1.7, 0.2],
    ['thatch-wall', 0.2, 1.7, -1.3],
    ['thatch-wall', 0.2, 1.7, 1.3],
    ['thatch-foundation', 3, 0, 0],
    ['bed', -0.7, 0.6, 0],
  ] as const;
  for (const [name, x, up, z] of points) {
    const kind = bot.known.content.pieces.named(name);
    await cheat(`teleport ${name === 'thatch-foundation' ? '0 4' : '0.7 0'}`);
    bot.build(name, snapPiece(bot.known, kind, { at: { x, y: ground + up, z }, yaw: 0, quarterTurns: 0 }));
    await simulation.catchUp(bot);
  }
  const rest = { kind: 'rest', piece: bot.pieces().find(({ kind }) => kind.role === 'bed')?.id };
  await send(rest);
  expect(bot.refusals()).toEqual([]);
  return { ...scene, rest, walls: () => bot.pieces().filter(({ kind }) => kind.name === 'thatch-wall') };
}

test('raiders come by night after a warning, keep everyone awake, and break through a wall', async () => {
  const { simulation, space, bot, player, rest, walls, send, cheat } = await camp();
  await cheat('time 21:00');
  await simulation.until(() => bot.known.raid?.phase === 'coming');
  expect(countAlive(space.creatures)).toBe(0);
  await send(rest);
  expect(bot.refusals()).toEqual(['raided']);
  await simulation.until(() => walls().length === 3);
  await simulation.until(() => player.health < 95);
  for (const raider of space.raids.current!.raiders) hurtCreature(space.creatures, raider, 999, player.id);
  await simulation.until(() => bot.known.raid?.phase === 'beaten');
  expect(space.raids.from).toBeGreaterThan(1.5 * TICKS_PER_DAY);
});

test('no raid comes in a peaceful world or while an owner is away, and one that is on ends as an owner leaves', async () => {
  const { simulation, space, bot, rest, walls, send, cheat, wait } = await camp();
  const guest = await simulation.join({ key: 9 });
  await send(rest, guest);
  Object.assign(space.settings, { difficulty: 'peaceful' });
  await cheat('time 21:00');
  await wait(11);
  expect(space.raids.current).toBeNull();
  guest.link.close('Gone');
  guest.input = null;
  await wait(1);
  Object.assign(space.settings, { difficulty: 'normal' });
  await wait(11);
  expect(space.raids.current).toBeNull();

  const back = await simulation.join({ key: 9 });
  await simulation.until(() => walls().some(({ damage }) => damage > 0));
  back.link.close('Gone');
  back.input = null;
  await simulation.until(() => bot.known.raid?.phase === 'gone');
  const damage = walls().map((wall) => wall.damage);
  await simulation.until(() => countAlive(space.creatures) === 0);
  expect(walls().map((wall) => wall.damage)).toEqual(damage);
});
