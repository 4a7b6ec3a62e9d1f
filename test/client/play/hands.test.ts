import { expect, test, vi } from 'vitest';
import { createHands } from '#client/play/hands.ts';
import { toTicks } from '#common/time.ts';
import { enterWilds } from '#test/worker/tames/wilds.ts';

const AHEAD = { yaw: 0, pitch: 0 };
const pressing = (...actions) => ({ pressed: (action) => actions.includes(action), held: () => false });

async function withHands(...cheats) {
  const wilds = await enterWilds();
  await wilds.cheat(...cheats);
  await wilds.simulation.catchUp(wilds.bot);
  const { body } = wilds.bot.self;
  return { ...wilds, hands: createHands(wilds.bot.replica, { ...body, y: body.y + 1.6 }, () => {}) };
}

test('of two slot keys in one step, the one that asks for a change counts', async () => {
  const { hands, bot, player, simulation } = await withHands();
  hands.step(pressing('slot1', 'slot3'), AHEAD, 0);
  await simulation.catchUp(bot);
  expect(player.selectedSlot).toBe(2);
});

test.each([
  ['stone-axe', 'axe', 1, 'chop'],
  ['stone-axe', 'axe', 7, undefined],
  ['stone-axe', 'pick', 1, undefined],
  ['bone-pick', 'pick', 1, 'mine'],
  ['spear', 'axe', 1, undefined],
])('a %s, with work for the %s %i m ahead, offers %s', async (item, tool, metres, verb) => {
  const { hands, bot } = await withHands(`give ${item}`);
  const { self, content, props } = bot.known;
  const kind = content.props.all.findIndex(({ yields }) => yields);
  const tree = content.props.all[kind];
  content.props.all[kind] = { ...tree, yields: { ...tree.yields, tool } };
  props.propsIn = () => [{ kind, x: self.body.x, y: self.body.y, z: self.body.z - metres, yaw: 0, scale: 1 }];
  expect(hands.offerToUse(null, AHEAD)?.verb).toBe(verb);
});

test('no ghost covers a piece that has just been built, until the aim has moved on', async () => {
  const { hands, bot, simulation } = await withHands('give hammer', 'give wood 20', 'give fibre 20');
  const down = { yaw: 0, pitch: -0.5 };
  hands.chosenPiece = hands.buildable.findIndex(({ name }) => name === 'bed');
  hands.step(pressing('use'), down, 0);
  await simulation.until(() => bot.count('wood') < 20);
  await simulation.run(10);
  const refusalAt = (yaw) => hands.plan({ ...down, yaw })?.refusal;
  expect([0, 0.25, 0].map(refusalAt)).toEqual([undefined, 'no-room', 'no-room']);
});

test('a second press for a branch asks again only once the host is overdue with its answer', async () => {
  const { hands, bot, simulation } = await withHands();
  const { self, content, props } = bot.known;
  const kind = content.props.all.findIndex(({ pickup }) => pickup);
  props.propsIn = () => [{ kind, x: self.body.x, y: self.body.y, z: self.body.z - 1, yaw: 0, scale: 1 }];
  const intend = vi.spyOn(bot.replica, 'intend').mockImplementation(() => {});
  const asked = [];
  for (const _press of [1, 2, 3]) {
    hands.step(pressing('interact'), AHEAD, 0);
    asked.push(intend.mock.calls.length);
    await simulation.run(toTicks(0.7));
  }
  expect(asked).toEqual([1, 1, 2]);
});
