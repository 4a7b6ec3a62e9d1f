import type { GroundPoint } from '#common/math/point.ts';
import { toTicks } from '#common/time.ts';
import { standGround } from './fighting.ts';
import type { Play } from './play.ts';
import { planRoute } from './route.ts';
import { createSteering, metresTo } from './steering.ts';

const PLANNED_METRES = 24;
const WAYPOINT_METRES = 9;
const FOODS = ['cooked-meat', 'berries'];

async function nourish(play: Play) {
  const { food, health, condition } = play.self;
  const wanted = [...(condition.water < 35 ? ['gourd'] : []), ...(food < 40 || health < 45 ? FOODS : [])];
  const slot = wanted.map(play.slotOf).find((found) => found >= 0);
  if (slot !== undefined) await play.send({ kind: 'eat', slot }, 1.3);
}

/** False if it has not got there in good time. `isThere` may end the walk early. */
export async function walkTo(play: Play, to: GroundPoint, metres: number, isThere = () => false) {
  const steer = createSteering(play);
  const route = metresTo(play, to) > PLANNED_METRES ? planRoute(play.known, play.body, to) : [to];
  const deadline = play.tick() + toTicks(8 + route.length * 6);
  while (metresTo(play, to) > metres && !isThere()) {
    if (play.tick() > deadline) return false;
    while (route.length > 1 && metresTo(play, route[0]) < WAYPOINT_METRES) route.shift();
    await standGround(play);
    await nourish(play);
    const { stamina, mode } = play.body;
    const isSprinting = play.bot.input.sprint ? stamina > 0.5 : stamina > 0.9;
    await play.step({ ...steer(route[0]), sprint: isSprinting && mode !== 'swim' });
  }
  return true;
}

/** Keeps trying, by a new route each time. */
export async function goTo(play: Play, to: GroundPoint, metres: number) {
  await play.pursue(`go to ${to.x}, ${to.z}`, async () => {
    while (!(await walkTo(play, to, metres)));
  });
}
