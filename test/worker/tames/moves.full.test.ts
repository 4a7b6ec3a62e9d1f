import { expect, test } from 'vitest';
import { quest } from '#assets/quest.ts';
import { forwardX, forwardZ } from '#common/math/angle.ts';
import { arrivalTick, covers } from '#common/quest/hazard.ts';
import { enterLair, enterWilds, wilds } from './wilds.ts';

/** Answers what the player's own picture shows: runs out of marked ground, and jumps waves. */
function evade(bot) {
  const { body } = bot.self;
  const tick = bot.replica.clock.shownTick;
  const hazards = bot.news.filter(
    (news) => news.kind === 'hazard' && news.shownTick <= tick && tick < news.endTick + 8,
  );
  const marks = hazards
    .filter(({ isWave }) => !isWave)
    .map((mark) => ({ ...mark, radius: mark.radius + 0.6 }));
  const isSafe = (at) => marks.every((mark) => !covers(mark, at));
  const ways = [2, 4, 6, 8, 11].flatMap((metres) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => ({ metres, yaw: (eighth * Math.PI) / 4 })),
  );
  const way = ways.find(({ metres, yaw }) =>
    isSafe({ x: body.x + forwardX(yaw) * metres, z: body.z + forwardZ(yaw) * metres }),
  );
  const jump = hazards.some((wave) => wave.isWave && Math.abs(arrivalTick(wave, body) - tick - 5) < 1.5);
  Object.assign(bot.input, { jump, sprint: true, moveY: isSafe(body) ? 0 : 1, yaw: way?.yaw ?? 0 });
}

const HARMFUL_MOVES = quest.alphas.flatMap(({ species, moves }, index) =>
  moves
    .filter((move) => 'damage' in move)
    .map((move) => ({ species, index, move, name: `${move.name} ×${move.times}` })),
);

test.each(HARMFUL_MOVES)(
  '$species: a $name hurts a guest who stands still, and spares one who heeds its warning',
  async ({ index, move }) => {
    const harm: number[] = [];
    for (const heeds of [false, true]) {
      const space = wilds((spec) => {
        spec.quest = structuredClone(spec.quest);
        spec.quest.alphas[index].moves = [{ ...move, belowHealth: 1 }];
      });
      const scene = await enterWilds({ space });
      const lair = await enterLair(scene, index, 8);
      await scene.cheat('god on');
      const guest = await scene.simulation.join({ delay: 4 });
      const player = scene.simulation.playerOf(guest);
      await scene.cheat('teleport 0 0');
      await scene.simulation.until(() => lair.fight.move !== null);
      player.health = 100;
      await scene.simulation.until(() => {
        if (heeds) evade(guest);
        return lair.fight.move === null && lair.fight.hazards.every(({ judged }) => judged.has(player.id));
      });
      harm.push(100 - player.health);
    }
    expect(harm[0]).toBeGreaterThan(move.damage * 0.9);
    expect(harm[1]).toBe(0);
  },
);
