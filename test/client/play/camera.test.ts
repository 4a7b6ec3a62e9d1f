import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import { createFollowCamera } from '#client/play/camera.ts';
import { createSeenHunter } from '#client/replica/hunter.ts';
import { createSimulation } from '#test/worker/support/simulation.ts';

test.each([true, false])(
  'a sprint neither bobs, rolls nor zooms the camera (first person: %s)',
  async (isFirstPerson) => {
    const simulation = createSimulation();
    const bot = await simulation.join();
    const camera = new PerspectiveCamera();
    const follower = createFollowCamera(camera, bot.replica);
    const seen = new Set();
    Object.assign(bot.input, { moveY: 1, sprint: true });
    for (let tick = 0; tick < 40; tick++) {
      await simulation.run(1);
      const { x, y, z } = bot.self.body;
      follower.follow({ ...createSeenHunter(0), x, y, z }, isFirstPerson, 0.05);
      seen.add([(camera.position.y - y).toFixed(4), camera.rotation.z, camera.fov].join());
    }
    expect([seen.size, bot.self.body.z < 92]).toEqual([1, true]);
  },
);

test.each([
  { where: 'behind the hunter', across: 0, back: 2.5, metres: 1.8 },
  { where: 'behind the camera', across: 0, back: 6, metres: 4.3 },
  { where: 'off to the side', across: 4, back: 2.5, metres: 4.3 },
  { where: 'ahead', across: 0, back: -2.5, metres: 4.3 },
  { where: 'being walked through', across: 0, back: 0.5, metres: 4.3 },
])('with a portal $where, the camera stands $metres m back', async ({ across, back, metres }) => {
  const bot = await createSimulation().join();
  const { x, y, z } = bot.self.body;
  const camera = new PerspectiveCamera();
  const follower = createFollowCamera(camera, bot.replica);
  follower.openings = [{ x: x + across, y: y + 1.5, z: z + back, yaw: 0, radius: 1.7 }];
  follower.follow({ ...createSeenHunter(0), x, y, z }, false, 0.05);
  expect(camera.position.z - z).toBeCloseTo(metres, 1);
});
