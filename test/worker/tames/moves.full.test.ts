import { expect, test } from 'vitest';
import { quest } from '#assets/quest.ts';
import { evade } from '../playthrough/fighting.ts';
import { enterLair, enterWilds, wilds } from './wilds.ts';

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
        if (heeds) Object.assign(guest.input, evade(guest).controls);
        return lair.fight.move === null && lair.fight.hazards.every(({ judged }) => judged.has(player.id));
      });
      harm.push(100 - player.health);
    }
    expect(harm[0]).toBeGreaterThan(move.damage * 0.9);
    expect(harm[1]).toBe(0);
  },
);
