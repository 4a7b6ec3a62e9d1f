import { describe, expect, test } from 'vitest';
import { cellAt } from '#common/grid.ts';
import { MISMATCHES } from '#common/protocol/partings.ts';
import { DOWNED_SECONDS, RESCUE_SECONDS } from '#common/rules/rescue.ts';
import { toTicks } from '#common/time.ts';
import { wound } from '#worker/rules/vitals.ts';
import { createSimulation } from './support/simulation.ts';

const heard = (bot, kind) => bot.news.filter((news) => news.kind === kind);

async function pair(options = {}) {
  const simulation = createSimulation(options);
  const host = await simulation.join({ name: 'Ada' });
  const guest = await simulation.join({ name: 'Ben', key: 2 });
  return { simulation, host, guest, guestId: guest.replica.playerId };
}

test('chat reaches everyone as one tidy line, and a flood is cut short with a word to its sender', async () => {
  const { simulation, host, guest, guestId } = await pair();
  guest.replica.request({ kind: 'say', words: ` <b>hi</b>\n\u202e${'é'.repeat(200)}` });
  guest.replica.request({ kind: 'say', words: ' \n ' });
  for (let line = 0; line < 9; line++) guest.replica.request({ kind: 'say', words: 'again' });
  await simulation.run(2);
  expect(heard(host, 'said')[0]).toEqual({
    kind: 'said',
    player: guestId,
    words: `<b>hi</b> ${'é'.repeat(150)}`,
  });
  expect(heard(host, 'said')).toHaveLength(6);
  expect(heard(guest, 'hushed')).toHaveLength(4);
});

const dyeOf = ({ known, replica }) => known.roster.get(replica.playerId).dye;

test('eight friends wear eight colours, and a character keeps theirs whoever hosts', async () => {
  const simulation = createSimulation();
  const bots = [];
  for (let key = 1; key <= 8; key++) bots.push(await simulation.join({ key }));
  expect(new Set(bots.map(dyeOf)).size).toBe(8);

  const inherited = createSimulation();
  const heir = await inherited.join({ key: 2 });
  const formerHost = await inherited.join({ key: 1 });
  expect([formerHost, heir].map(dyeOf)).toEqual(bots.slice(0, 2).map(dyeOf));
});

test('a ping and an emote reach a friend', async () => {
  const { simulation, host, guest, guestId } = await pair();
  guest.replica.request({ kind: 'ping', x: 1, y: 2, z: 3, creature: null });
  guest.intend({ kind: 'emote', emote: 'dance' });
  await simulation.run(toTicks(2));
  expect(heard(host, 'pinged')).toEqual([
    { kind: 'pinged', player: guestId, x: 1, y: 2, z: 3, creature: null },
  ]);
  expect(host.replica.friends.get(guestId).gesture).toBe('dance');
  await simulation.run(toTicks(1));
  expect(host.replica.friends.get(guestId).gesture).toBeNull();
});

test('a voice goes only to those who listen and are near', async () => {
  const { simulation, host, guest } = await pair();
  const deaf = await simulation.join();
  const far = await simulation.join({ spawn: 'far' });
  for (const bot of [host, guest, far]) bot.replica.request({ kind: 'listen', isListening: true });
  await simulation.run(1);
  guest.replica.request({ kind: 'speak', packets: [Uint8Array.of(1, 2, 3)] });
  await simulation.run(2);
  expect([host, guest, deaf, far].map((bot) => heard(bot, 'spoke').length)).toEqual([1, 0, 0, 0]);
});

test('the map and its pins are shared, with friends who come later too', async () => {
  const { simulation, host, guest } = await pair();
  const farCell = cellAt(simulation.space.land.grid, -300, -300);
  expect(host.known.explored[farCell]).toBe(0);
  const scout = await simulation.join({ spawn: 'far' });
  scout.intend({ kind: 'pin', x: -300, z: -290, label: 'Cave' });
  await simulation.catchUp(scout);
  scout.link.close('Gone');
  const late = await simulation.join();
  for (const { known } of [host, guest, late]) {
    expect(known.explored[farCell]).toBe(1);
    expect(known.markers).toEqual([{ kind: 'pin', x: -300, z: -290, label: 'Cave' }]);
  }
});

test('a guest whose game is suspended is shown as away, and nothing harms them', async () => {
  const { simulation, host, guest, guestId } = await pair();
  await simulation.cheat('god on');
  guest.input = null;
  await simulation.until(() => host.known.company.away.includes(guestId));
  const { health, food } = simulation.playerOf(guest);
  await simulation.cheat('spawn raptor 4');
  await simulation.run(toTicks(10));
  expect(simulation.playerOf(guest)).toMatchObject({ health, food });
  expect(heard(host, 'hurt')).toEqual([]);
});

describe('a player who falls beside a friend', () => {
  async function fallen() {
    const scene = await pair();
    const { simulation, host } = scene;
    await simulation.cheat('give wood 3');
    wound(simulation.space, simulation.playerOf(host), 999, null);
    await simulation.until(() => scene.guest.known.company.downed.length === 1);
    return { ...scene, raise: { kind: 'raise', player: host.replica.playerId } };
  }

  test('is revived where they lie, with their pack', async () => {
    const { simulation, host, guest, raise } = await fallen();
    guest.intend(raise);
    await simulation.run(toTicks(RESCUE_SECONDS) - 2);
    expect(host.self.health).toBe(0);
    await simulation.run(10);
    expect(host.self.health).toBeGreaterThanOrEqual(30);
    expect([host.count('wood'), host.pieces(), host.known.company.downed]).toEqual([3, [], []]);
  });

  test('is not revived by one who walks off, or from afar, and in the end is buried', async () => {
    const { simulation, host, guest, raise } = await fallen();
    guest.intend(raise);
    guest.input = { ...guest.input, moveY: 1 };
    await simulation.run(toTicks(RESCUE_SECONDS + 1));
    guest.intend(raise);
    await simulation.catchUp(guest);
    expect([host.self.health, host.count('wood'), guest.refusals()]).toEqual([0, 3, ['too-far']]);
    simulation.world.tick += toTicks(DOWNED_SECONDS);
    await simulation.run(3);
    expect(host.pieces().map(({ kind }) => kind.role)).toEqual(['grave']);
  });

  test('is buried at once if the friend falls too', async () => {
    const { simulation, host, guest } = await fallen();
    wound(simulation.space, simulation.playerOf(guest), 999, null);
    await simulation.run(3);
    expect([host.count('wood'), host.known.company.downed]).toEqual([0, []]);
  });
});

describe('the host', () => {
  test('locks out strangers and the kicked, but not a friend who dropped', async () => {
    const { simulation, host, guest } = await pair();
    const pest = await simulation.join({ key: 3 });
    host.replica.request({ kind: 'lock', isLocked: true });
    host.replica.request({ kind: 'expel', player: pest.replica.playerId, isBan: false });
    guest.link.close('Gone');
    await simulation.run(3);
    expect(pest.closed).toBe('The host has removed you from this world.');
    await expect(simulation.join({ key: 3 })).rejects.toThrow('locked');
    await expect(simulation.join({ key: 4, name: 'Cy' })).rejects.toThrow('locked');
    expect((await simulation.join({ key: 2 })).known.company.isLocked).toBe(true);
    expect(heard(host, 'turned-away').at(-1)).toMatchObject({ name: 'Cy', cause: 'locked' });

    host.replica.request({ kind: 'lock', isLocked: false });
    expect((await simulation.join({ key: 3 })).closed).toBeNull();
  });

  test('bans a key with all its tabs, until a pardon, even after reopening the world', async () => {
    const { simulation, host, guest, guestId } = await pair();
    const secondTab = await simulation.join({ key: 2 });
    host.replica.request({ kind: 'expel', player: guestId, isBan: true });
    await simulation.run(3);
    expect([guest.closed, secondTab.closed]).toEqual(
      Array(2).fill('The host has banned you from this world.'),
    );
    await simulation.authority.save();

    const reopened = createSimulation({ disk: simulation.disk });
    const owner = await reopened.join();
    expect(owner.known.company.banned).toEqual(['Ben']);
    await expect(reopened.join({ key: 2 })).rejects.toThrow('banned');
    owner.replica.request({ kind: 'pardon', index: 0 });
    expect((await reopened.join({ key: 2 })).closed).toBeNull();
  });

  test('alone may lock or expel', async () => {
    const { simulation, host, guest } = await pair();
    const other = await simulation.join();
    guest.replica.request({ kind: 'lock', isLocked: true });
    guest.replica.request({ kind: 'expel', player: other.replica.playerId, isBan: true });
    await simulation.run(3);
    expect([host.known.company.isLocked, other.closed]).toEqual([false, null]);
    expect(guest.refusals()).toEqual(['not-yours', 'not-yours']);
  });

  test('is told who is behind when a friend of another version knocks', async () => {
    const { simulation, host } = await pair();
    simulation.knock().playerEnd.close(MISMATCHES.newer);
    await simulation.run(3);
    expect(heard(host, 'turned-away')).toMatchObject([{ cause: 'newer' }]);
  });
});
