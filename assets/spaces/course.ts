import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import type { BundledSpace } from './bundled.ts';
import { islet } from './relief.ts';

const COURSE = 'The Spiral';
const SHORE_HEIGHT = 4;
/** The islet's middle lies this far south of the origin, so that the course stands over open water. */
const ISLET_Z = 150;
const SLABS = 28;
/** From one slab's middle to the next: a sprinting jump clears the gap and the rise with some to spare. */
const STRIDE = { metres: 4.9, rise: 0.55, turnDegrees: 19 };
const CHECKPOINT_EVERY = 7;
const PIER_SLABS = 5;
const SLAB_METRES = 3;
const ON_SLAB: [number, number, number] = [SLAB_METRES, 3, SLAB_METRES];

const pier = Array.from({ length: PIER_SLABS }, (_, index) => ({
  x: 0,
  y: SHORE_HEIGHT,
  z: index * SLAB_METRES,
  yaw: 0,
}));

const slabs = [pier[0]];
while (slabs.length <= SLABS) {
  const { x, y, z, yaw } = slabs[slabs.length - 1];
  const heading = toRadians(yaw + STRIDE.turnDegrees / 2);
  slabs.push({
    x: x + forwardX(heading) * STRIDE.metres,
    y: y + STRIDE.rise,
    z: z + forwardZ(heading) * STRIDE.metres,
    yaw: yaw + STRIDE.turnDegrees,
  });
}
const checkpoints = slabs.filter((_, index) => index % CHECKPOINT_EVERY === 0).slice(1, -1);
const summit = slabs[SLABS];

export const course: BundledSpace = {
  biome: 'beach',
  heightAt: (x, z) => islet(x, z - ISLET_Z, SHORE_HEIGHT, 0, 50),
  manifest: {
    title: COURSE,
    description: 'A climb over open water, against the clock.',
    play: 'visit',
    sky: { hour: 15, weather: 'clear' },
    spawns: { start: { x: 0, y: SHORE_HEIGHT, z: 2 * SLAB_METRES } },
    portals: [{ to: 'back', ...pier[PIER_SLABS - 1] }],
    built: [
      ...[...pier.slice(1), ...slabs].map((slab) => ({ piece: 'stone-floor', ...slab })),
      ...[-SLAB_METRES, SLAB_METRES].map((x) => ({ piece: 'stone-floor', ...pier[PIER_SLABS - 1], x })),
      ...[pier[0], ...checkpoints, summit].map((slab) => ({
        piece: 'standing-torch',
        ...slab,
        x: slab.x + 1,
      })),
    ],
    triggers: [
      {
        kind: 'message',
        ...pier[2],
        size: ON_SLAB,
        text: 'Sprint and jump to the top, past every torch. The clock starts at the first.',
      },
      { kind: 'timer', course: COURSE, at: 'start', ...pier[0], size: ON_SLAB },
      ...checkpoints.map((slab) => ({ kind: 'checkpoint' as const, course: COURSE, ...slab, size: ON_SLAB })),
      { kind: 'timer', course: COURSE, at: 'finish', ...summit, size: ON_SLAB },
      { kind: 'checkpoint', ...pier[1], size: ON_SLAB },
      { kind: 'teleport', x: 0, y: -20, z: 0, size: [160, 21, 160] },
    ],
  },
};
