import type { Build } from '#common/space/build.ts';
import type { Riding, Taming } from '#common/space/taming.ts';

const PLANTS = { berries: 1, 'herb-mash': 3 };
const MEAT = { 'raw-meat': 1, 'cooked-meat': 1, 'meat-mash': 3 };
const FISH = { 'raw-fish': 2, 'raw-meat': 1, 'meat-mash': 3 };
/** Metres from the saddle to a rider's eyes. */
const SEATED_EYES = 0.8;

interface Mount extends Omit<Riding, 'build'> {
  radius: number;
  /** Metres a second. */
  trot: number;
  gallop: number;
  /** Degrees a second. */
  turnRate: number;
  build?: Partial<Build>;
  swim?: number;
  flightSpeed?: number;
}

function riding({ radius, trot, gallop, swim = 3, turnRate, flightSpeed, build, ...rest }: Mount): Riding {
  const { up } = rest.seat;
  return {
    ...rest,
    build: {
      radius,
      height: up + SEATED_EYES,
      stepHeight: Math.max(0.6, up * 0.3),
      jumpHeight: 0.6,
      swimDepth: up * 0.72,
      eyeHeight: up + SEATED_EYES,
      crouchedEyeHeight: up + SEATED_EYES,
      speeds: { walk: trot, sprint: gallop, crouch: 2, swim, climb: 1 },
      beast: { turnRate, acceleration: 8 + turnRate / 20, flightSpeed },
      ...build,
    },
  };
}

/** By species. Those that are not listed stay wild. */
export const taming: Partial<Record<string, Taming>> = {
  compsognathus: {
    way: 'win-over',
    foods: MEAT,
    trust: 2,
    job: 'forage',
    slots: 8,
    names: ['Pip', 'Twig', 'Nib', 'Midge', 'Burr'],
  },
  gallimimus: {
    way: 'win-over',
    foods: PLANTS,
    trust: 5,
    job: 'scout',
    slots: 6,
    names: ['Dash', 'Reed', 'Gale', 'Stilts'],
    riding: riding({
      saddle: 'gallimimus-saddle',
      damage: 12,
      seat: { bone: 'spine', ahead: 0.42, up: 2.32, girth: [0.38, 0.46] },
      radius: 0.55,
      trot: 9,
      gallop: 14,
      turnRate: 230,
      build: { jumpHeight: 1.8 },
    }),
  },
  parasaurolophus: {
    way: 'win-over',
    foods: PLANTS,
    trust: 8,
    job: 'haul',
    slots: 36,
    names: ['Bugle', 'Marrow', 'Juniper', 'Oboe'],
    riding: riding({
      saddle: 'parasaurolophus-saddle',
      damage: 18,
      seat: { bone: 'spine', ahead: 0.3, up: 3.44, girth: [0.72, 1.04] },
      radius: 0.85,
      trot: 6.5,
      gallop: 9.5,
      swim: 4.5,
      turnRate: 150,
    }),
  },
  pteranodon: {
    way: 'win-over',
    foods: FISH,
    trust: 10,
    job: 'scout',
    slots: 4,
    names: ['Kite', 'Squall', 'Wisp', 'Tern'],
    riding: riding({
      saddle: 'pteranodon-saddle',
      damage: 14,
      seat: { bone: 'spine', ahead: 0.16, up: 0.87, girth: [0.22, 0.19] },
      radius: 0.5,
      trot: 2,
      gallop: 3,
      turnRate: 130,
      flightSpeed: 17,
      build: { swimDepth: 0.5 },
    }),
  },
  plesiosaur: {
    way: 'win-over',
    foods: FISH,
    trust: 12,
    job: 'fish',
    catches: 'raw-fish',
    slots: 12,
    names: ['Ripple', 'Kelp', 'Mere', 'Eddy'],
    riding: riding({
      saddle: 'plesiosaur-saddle',
      damage: 30,
      seat: { bone: 'spine', ahead: 0.45, up: 1.69, girth: [1, 0.82] },
      radius: 0.9,
      trot: 1.2,
      gallop: 1.6,
      swim: 10,
      turnRate: 110,
      build: { swimDepth: 1.2, jumpHeight: 0.1, stepHeight: 0.5 },
    }),
  },
  raptor: {
    way: 'knock-out',
    foods: MEAT,
    trust: 5,
    job: 'fight',
    slots: 4,
    names: ['Sickle', 'Ash', 'Briar', 'Flint'],
    riding: riding({
      saddle: 'raptor-saddle',
      damage: 22,
      seat: { bone: 'spine', ahead: 0.2, up: 1.42, girth: [0.28, 0.29] },
      radius: 0.45,
      trot: 7.5,
      gallop: 11.5,
      turnRate: 320,
      build: { jumpHeight: 2.6 },
    }),
  },
  dilophosaurus: {
    way: 'knock-out',
    foods: MEAT,
    trust: 6,
    job: 'subdue',
    slots: 4,
    names: ['Hemlock', 'Nettle', 'Drowse'],
  },
  carnotaurus: {
    way: 'knock-out',
    foods: MEAT,
    trust: 10,
    job: 'fight',
    slots: 6,
    names: ['Rust', 'Brawn', 'Tusk'],
  },
  stegosaurus: {
    way: 'knock-out',
    foods: PLANTS,
    trust: 10,
    job: 'forage',
    slots: 24,
    names: ['Thistle', 'Shingle', 'Bramble'],
  },
  triceratops: {
    way: 'knock-out',
    foods: PLANTS,
    trust: 10,
    job: 'fell',
    slots: 18,
    names: ['Timber', 'Moss', 'Bastion', 'Acorn'],
    riding: riding({
      saddle: 'triceratops-saddle',
      damage: 40,
      seat: { bone: 'spine', ahead: 0.45, up: 3.05, girth: [1.02, 1.13] },
      radius: 1.05,
      trot: 5,
      gallop: 8,
      turnRate: 120,
    }),
  },
  ankylosaurus: {
    way: 'knock-out',
    foods: PLANTS,
    trust: 12,
    job: 'mine',
    slots: 18,
    names: ['Cobble', 'Anvil', 'Boulder'],
    riding: riding({
      saddle: 'ankylosaurus-saddle',
      damage: 45,
      seat: { bone: 'spine', ahead: 0.55, up: 2.02, girth: [1.2, 0.76] },
      radius: 1.05,
      trot: 4.2,
      gallop: 6.5,
      turnRate: 120,
    }),
  },
  tyrannosaurus: {
    way: 'knock-out',
    foods: MEAT,
    trust: 18,
    job: 'fight',
    slots: 8,
    names: ['Thunder', 'Ruin', 'Empress'],
    riding: riding({
      saddle: 'tyrannosaurus-saddle',
      damage: 70,
      seat: { bone: 'chest', ahead: 1.55, up: 4.07, girth: [0.86, 1.1] },
      radius: 1.1,
      trot: 6,
      gallop: 9.5,
      turnRate: 115,
    }),
  },
  // The gate's gift, which is never met wild.
  dawnwing: {
    way: 'win-over',
    foods: FISH,
    trust: 10,
    job: 'scout',
    slots: 18,
    names: ['Dawnwing'],
    riding: riding({
      saddle: 'pteranodon-saddle',
      damage: 50,
      seat: { bone: 'spine', ahead: 0.3, up: 1.48, girth: [0.37, 0.32] },
      radius: 0.7,
      trot: 3,
      gallop: 4,
      turnRate: 150,
      flightSpeed: 23,
      build: { swimDepth: 0.8 },
    }),
  },
};
