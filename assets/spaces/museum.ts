import { forwardX, forwardZ } from '#common/math/angle.ts';
import { length2 } from '#common/math/point.ts';
import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import type { BundledSpace } from './bundled.ts';
import { islet } from './relief.ts';

const RING_METRES = 62;
const RANGE_METRES = 10;
const POOL = { species: 'plesiosaur', x: 0, z: 112, depth: -9, radius: 22 };

/** Each species on show, how many of it, and what its keeper would say. */
const EXHIBITS: [species: string, count: number, words: string][] = [
  ['triceratops', 3, 'Triceratops. Its frill turns a spear, so hunters go for its hindquarters.'],
  ['stegosaurus', 2, 'Stegosaurus. The plates are for show. The tail is not.'],
  ['ankylosaurus', 2, 'Ankylosaurus. Armoured all over, and tame ones break rock.'],
  ['parasaurolophus', 3, 'Parasaurolophus. Its crest is a horn that warns the whole herd.'],
  ['gallimimus', 4, 'Gallimimus. The first mount of most hunters, won over with berries.'],
  ['compsognathus', 6, 'Compsognathus. Small, curious, and most hunters’ first meal.'],
  ['pteranodon', 2, 'Pteranodon. Under a saddle, it makes the island small.'],
  ['dilophosaurus', 2, 'Dilophosaurus. It wears two crests, and keeps to the shadows.'],
  ['troodon', 3, 'Troodon. In the wild it never leaves its cave, and you see its eyes first.'],
  ['raptor', 3, 'Raptor. The one that you can see is there to hold your eye.'],
  ['carnotaurus', 1, 'Carnotaurus. Nothing on foot outruns its charge.'],
  ['spinosaurus', 1, 'Spinosaurus. Water is no refuge from it.'],
  ['tyrannosaurus', 1, 'Tyrannosaurus. Its teeth tip the best weapons. Getting them is the trouble.'],
  ['brachiosaurus', 1, 'Brachiosaurus. It fears nothing, and wishes nobody harm.'],
];

const ranges = EXHIBITS.map(([species, count], index) => {
  const bearing = (index * TAU) / EXHIBITS.length;
  return {
    species,
    count,
    x: forwardX(bearing) * RING_METRES,
    z: forwardZ(bearing) * RING_METRES,
    radius: RANGE_METRES,
  };
});

export const museum: BundledSpace = {
  biome: 'plains',
  heightAt(x, z) {
    const fromPool = length2(x - POOL.x, z - POOL.z);
    return lerp(POOL.depth, islet(x, z, 3, 140, 220), smoothstep(POOL.radius, POOL.radius + 14, fromPool));
  },
  manifest: {
    title: 'The Living Museum',
    description: 'Every species of the island, at peace.',
    play: 'visit',
    sky: { hour: 9.5, weather: 'clear' },
    spawns: { start: { x: 0, z: -34 } },
    ranges: [...ranges, { species: POOL.species, count: 2, x: POOL.x, z: POOL.z, radius: RANGE_METRES }],
    triggers: [
      ...ranges.map(({ x, z }, index) => ({
        kind: 'message' as const,
        x,
        z,
        size: [20, 6, 20] as [number, number, number],
        text: EXHIBITS[index][2],
      })),
      {
        kind: 'message',
        x: POOL.x,
        y: -10,
        z: POOL.z,
        size: [70, 20, 70],
        text: 'Plesiosaur. It never leaves the water, and will carry a friend across the sea.',
      },
    ],
  },
};
