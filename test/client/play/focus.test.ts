import { expect, test } from 'vitest';
import { offerToInteract } from '#client/play/focus.ts';
import { yawTowards } from '#common/math/angle.ts';
import { campsite } from '#test/worker/camp/campsite.ts';
import { enterWilds, wilds } from '#test/worker/tames/wilds.ts';

test('a tame in reach is offered only to a player who faces it', async () => {
  const { bot, tame, simulation } = await enterWilds();
  const { id } = await tame('gallimimus');
  await simulation.until(() => bot.replica.herd.has(id));
  // Nothing else is in reach, as on a river bank.
  bot.known.props.propsIn = () => [];
  const { body } = bot.self;
  const { pose } = bot.replica.herd.get(id);
  const towards = yawTowards(pose.x - body.x, pose.z - body.z);
  const isOffered = (turn) =>
    offerToInteract(bot.replica, { ...body, y: body.y + 1.6 }, { yaw: towards + turn, pitch: 0 })?.verb ===
    'ride';
  expect([0, 0.5, Math.PI / 2, Math.PI].map(isOffered)).toEqual([true, true, false, false]);
});

test.each([
  ['survival', 'pick-up'],
  ['visit', undefined],
])('in a space for %s, a branch at one’s feet offers %s', async (play, verb) => {
  const { bot } = await enterWilds({ space: wilds((space) => (space.play = play)) });
  const { self, content, props } = bot.known;
  const kind = content.props.all.findIndex(({ pickup }) => pickup?.item === 'wood');
  props.propsIn = () => [{ kind, x: self.body.x, y: self.body.y, z: self.body.z - 1, yaw: 0, scale: 1 }];
  expect(offerToInteract(bot.replica, self.body, { yaw: 0, pitch: 0 })?.verb).toBe(verb);
});

test('a workbench in reach opens only for a player who has not turned their back on it', async () => {
  const { guest, place, simulation } = await campsite();
  place('workbench', 0, -2);
  await simulation.run(20);
  guest.known.props.propsIn = () => [];
  const opensAt = (yaw) =>
    offerToInteract(guest.replica, guest.self.body, { yaw, pitch: 0 })?.opens?.kind.name;
  expect([0, 1.2, Math.PI].map(opensAt)).toEqual(['workbench', 'workbench', undefined]);
});

test('an unsaddled follower’s orders are not offered to a player on the move', async () => {
  const { bot, tame, simulation } = await enterWilds();
  const { id } = await tame('gallimimus');
  await simulation.until(() => bot.replica.herd.has(id) && bot.known.tames.all.has(id));
  bot.known.tames.all.get(id).isSaddled = false;
  bot.known.props.propsIn = () => [];
  const { body } = bot.self;
  const { pose } = bot.replica.herd.get(id);
  const aim = { yaw: yawTowards(pose.x - body.x, pose.z - body.z), pitch: 0 };
  const verbAt = (velocityX) => offerToInteract(bot.replica, Object.assign(body, { velocityX }), aim)?.verb;
  expect([0, 3.6].map(verbAt)).toEqual(['command', undefined]);
});
