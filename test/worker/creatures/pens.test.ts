import { expect, test } from 'vitest';
import { createPiece } from '#common/building/piece.ts';
import { createPose } from '#common/creatures/leg.ts';
import { FULL_SUPPORT } from '#common/space/piece.ts';
import { toTicks } from '#common/time.ts';
import { creaturesNear, hearNoise, poseAt, spawnCreature } from '#worker/creatures/creatures.ts';
import { changePieces } from '#worker/rules/piece-store.ts';
import { PLAIN_HEIGHT } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

const HALF = 7.5;

/** A square of the game's own walls around the origin, where four cells meet. */
function buildPen(space) {
  const kind = space.content.pieces.named('wood-wall');
  const places = [-6, -3, 0, 3, 6].flatMap((along) =>
    [-HALF, HALF].flatMap((side) => [
      { x: along, z: side, yaw: 0 },
      { x: side, z: along, yaw: Math.PI / 2 },
    ]),
  );
  changePieces(
    space,
    places.map((at) => createPiece(space.ids.next++, kind, { ...at, y: PLAIN_HEIGHT }, FULL_SUPPORT)),
  );
}

test('a pen of real walls holds its frightened stock through three reloads of the whole world', async () => {
  let simulation = createSimulation();
  await simulation.join();
  await simulation.cheat('teleport 0 30');
  buildPen(simulation.space);
  const { index } = simulation.space.content.species.named('compsognathus');
  for (let count = 0; count < 24; count++)
    spawnCreature(simulation.space.creatures, index, (count % 6) - 3, count / 6 - 2);

  for (let reload = 0; reload < 3; reload++) {
    await simulation.run(toTicks(2));
    hearNoise(simulation.space.creatures, 0, 0, 20);
    await simulation.run(toTicks(1.5));
    await simulation.settle(simulation.authority.save());
    simulation = createSimulation({ disk: simulation.disk });
    await simulation.join();
    await simulation.run(toTicks(1));
    const { creatures } = simulation.space;
    const offsets = creaturesNear(creatures, 0, 0, 100)
      .map((id) => poseAt(creatures, id, creatures.tick, createPose()))
      .map(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)));
    expect(offsets).toHaveLength(24);
    expect(Math.max(...offsets)).toBeLessThan(HALF - 0.2);
    // They did run at the walls.
    expect(Math.max(...offsets)).toBeGreaterThan(HALF - 2.5);
  }
});
