import { expect, test } from 'vitest';
import { openScene } from './scene.ts';

test.each([
  { quality: 'minimal', triangles: 15_000, drawCalls: 18 },
  { quality: 'low', triangles: 62_000, drawCalls: 24 },
  { quality: 'medium', triangles: 170_000, drawCalls: 40 },
  { quality: 'high', triangles: 490_000, drawCalls: 60 },
])(
  '$quality stays in budget where biomes meet and deep in the forest',
  async ({ quality, triangles, drawCalls }) => {
    const scene = openScene(quality);
    let most = 0;
    for (const x of [-512, -384, -256, -128, 0, 256]) {
      for (const yaw of [0, 2, 4]) {
        await scene.lookFrom(x, 0, yaw);
        const drawn = scene
          .draws()
          .reduce(
            (sum, { geometry }) =>
              sum + ((geometry.index ?? geometry.attributes.position).count / 3) * geometry.instanceCount,
            0,
          );
        most = Math.max(most, drawn);
        expect(scene.draws().length).toBeLessThanOrEqual(drawCalls);
      }
    }
    expect(most).toBeLessThanOrEqual(triangles);
    expect(most).toBeGreaterThan(triangles / 2);
  },
);
