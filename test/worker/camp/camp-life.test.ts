import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#common/rules/world-settings.ts';
import { maul, wound } from '#worker/rules/vitals.ts';
import { PLAIN_HEIGHT } from '../support/proving-ground.ts';
import { campsite } from './campsite.ts';

const CAST = { kind: 'cast', x: 0, z: -8 };
const REEL = { kind: 'reel' };

test('a fish is landed only while it bites, and only then is bait spent', async () => {
  const { simulation, guest, pack, send, flood } = await campsite();
  const phase = () => guest.known.lines.get(guest.replica.playerId)?.phase;
  await pack([['pole'], ['grub']]);
  await send(CAST);
  flood(-3, PLAIN_HEIGHT + 2);
  await send(CAST, REEL, { ...CAST, z: -40 });
  expect([guest.refusals(), guest.count('grub')]).toEqual([['no-water', 'too-soon', 'too-far'], 1]);
  for (let fish = 0; fish < 2; fish++) {
    await send(CAST);
    await simulation.until(() => phase() === 'biting');
    await send(REEL);
  }
  expect(['pike', 'minnow', 'grub'].map(guest.count)).toEqual([1, 1, 0]);
  await send(CAST, { kind: 'select', slot: 2 });
  expect(phase()).toBeUndefined();
});

test('a player travels with their pack to a bed that they have claimed, while it stands', async () => {
  const { simulation, guest, player, pack, place, send } = await campsite();
  await pack([['hammer']]);
  const [home, away] = [place('bed', 0, -2), place('bed', 200, -2)];
  const travel = (piece, x) => ({ kind: 'travel', piece, x, z: -2 });
  await send(travel(home, 200), { kind: 'rest', piece: home });
  player.destination = { x: 200, z: 0 };
  await simulation.until(() => guest.self.body.x === 200);
  await send(travel(away, 0));
  expect([guest.self.body.x, guest.count('hammer')]).toEqual([0, 1]);
  await send(travel(home, 200));
  await send({ kind: 'dismantle', piece: away });
  player.destination = { x: 0, z: 0 };
  await send(travel(home, 200));
  expect(guest.refusals()).toEqual(['not-yours', 'not-yours']);
  expect(guest.known.markers).toMatchObject([{ kind: 'bed', x: 0 }]);
});

test.each([
  [0, 'raw-meat'],
  [1, 'tuber'],
])('with slot %i in hand, a fire is given %s', async (slot, name) => {
  const { guest, pack, place, send } = await campsite();
  await pack([['hammer'], ['tuber'], ['raw-meat']]);
  await send({ kind: 'select', slot }, { kind: 'tend', piece: place('campfire', 0, -2) });
  expect(['tuber', 'raw-meat'].filter((item) => guest.count(item) === 0)).toEqual([name]);
});

test('the first bed that a player builds is where they wake, and a second is not', async () => {
  const { guest, player, pack, send } = await campsite();
  const piece = guest.known.content.pieces.named('bed').index;
  await pack([['hammer'], ['wood', 12], ['fibre', 12]]);
  for (const x of [-2, 2]) await send({ kind: 'build', piece, x, y: PLAIN_HEIGHT, z: -2, yaw: 0 });
  expect([guest.refusals(), guest.count('wood'), player.visit.bed.x]).toEqual([[], 0, -2]);
});

test('settings reach a guest, are saved, and change what blows, death and building cost', async () => {
  const first = await campsite();
  expect(first.guest.known.settings).toMatchObject({ difficulty: 'normal', friendlyFire: false });
  first.simulation.authority.changeSettings({
    difficulty: 'hard',
    keepsInventory: true,
    friendlyFire: false,
  });
  const { simulation, guest, player, pack, send } = await first.reopen();
  expect(guest.known.settings).toMatchObject({ difficulty: 'hard', keepsInventory: true });
  await pack([['hammer']]);
  maul(simulation.space, player, 10, 0);
  expect(player.health).toBe(84);
  wound(simulation.space, player, 100, null);
  await send({ kind: 'respawn' });
  expect([guest.self.health, guest.count('hammer'), guest.pieces()]).toEqual([100, 1, []]);

  simulation.authority.changeSettings({ ...DEFAULT_SETTINGS, difficulty: 'creative' });
  wound(simulation.space, player, 100, null);
  guest.craft('pole');
  guest.build('stone-wall', { x: guest.self.body.x, z: guest.self.body.z - 5 });
  await send();
  expect([guest.self.health, guest.count('pole'), guest.pieces().length]).toEqual([100, 1, 1]);
});

test('in a peaceful world a hunter lets itself be studied, and hunts again when that ends', async () => {
  const { simulation, host, wait } = await campsite();
  const { index } = host.known.content.species.named('raptor');
  simulation.authority.changeSettings({ ...DEFAULT_SETTINGS, difficulty: 'peaceful' });
  await simulation.cheat('spawn raptor 1');
  await wait(6);
  expect(host.self.health).toBe(100);
  expect(host.self.journal.species.flatMap(({ observed }, other) => (observed > 0 ? [other] : []))).toEqual([
    index,
  ]);
  simulation.authority.changeSettings({ ...DEFAULT_SETTINGS });
  await simulation.cheat('spawn raptor 1');
  await simulation.until(() => host.self.health < 100);
});

test('a step can be skipped while the world is paused, and stays done', async () => {
  const first = await campsite();
  first.simulation.authority.setPaused(true);
  first.guest.replica.request({ kind: 'skip-goal' });
  await first.simulation.until(() => first.guest.self.goal.index === 1);
  const { guest } = await first.reopen();
  expect([guest.self.goal.index, guest.self.journal.done.slice(0, 2)]).toEqual([1, [true, false]]);
});
