import { touchOn } from '#common/tames/rules.ts';
import type { Play } from './play.ts';
import { metresTo } from './steering.ts';
import { walkTo } from './walking.ts';

export const ownTame = ({ known }: Play) => [...known.tames.all.values()].at(0);

/** False if the tame is not fit to be ridden. */
export async function mount(play: Play) {
  for (let tries = 0; tries < 40 && play.body.mount === null && !ownTame(play).isDown; tries++) {
    const { id, isSaddled } = ownTame(play);
    const creature = play.bot.replica.herd.get(id);
    if (creature) await walkTo(play, { ...creature.pose }, 1.5, () => touchOn(play.self, creature) !== null);
    await play.send({ kind: isSaddled ? 'mount' : 'saddle', creature: id }, 0.7);
  }
  return play.body.mount !== null;
}

export async function dismount(play: Play) {
  while (play.body.mount !== null) await play.send({ kind: 'dismount' });
}

export async function travelTo(play: Play, place) {
  await play.pursue('travel', async () => {
    while (metresTo(play, place) > 12) {
      const isRiding = metresTo(play, place) > 150 && ownTame(play)?.isSaddled && (await mount(play));
      await walkTo(play, place, 10, () => isRiding && play.body.mount === null);
    }
    await dismount(play);
  });
}
