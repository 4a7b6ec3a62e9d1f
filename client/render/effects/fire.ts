import { Color, type Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';
import { hashBits, hashUnit } from '#common/math/random.ts';
import { lerp, smoothstep, TAU } from '#common/math/scalar.ts';
import { SHAPES, type SpriteList } from './sprites.ts';

// The functions here lay a campfire out round the origin.
// A fire keeps no state: each sprite is a function of time, so it looks the same at any frame rate.

const FLAME = { tongues: 5, ringMetres: 0.14, liftMetres: 0.07, size: 0.27, outerSize: 0.17 };
const GLOW = { liftMetres: 0.35, size: 1.1, opacity: 0.3, colour: new Color('#ff8030') };
const SMOKE = {
  puffs: 16,
  seconds: 6,
  fromMetres: 0.7,
  riseMetres: 5.5,
  driftMetres: 6,
  size: [0.2, 1.15],
  opacity: 0.34,
  colour: new Color('#a8a4a4'),
};
const SPARKS = {
  count: 14,
  seconds: 1.7,
  riseMetres: 2.3,
  strayMetres: 0.55,
  size: 0.02,
  colour: new Color('#ffb040'),
};

/** Its point is the base of the flames. */
export interface Fire extends Point {
  /** 1, the default, for a campfire, and about 0.3 for a torch. */
  size?: number;
}

/** What a fire is drawn with this frame. */
export interface FireMoment {
  seconds: number;
  /** The way it blows (x, z), and its strength. */
  wind: Vector3;
  /** The share of its smoke and sparks to draw, 0 to 1. */
  detail: number;
}

function addFlames(sprites: SpriteList, id: number, detail: number): void {
  const tongues = 1 + Math.round((FLAME.tongues - 1) * detail);
  for (let tongue = 0; tongue < tongues; tongue++) {
    const sprite = sprites.add(SHAPES.FLAME, hashUnit(id, tongue));
    const angle = (tongue / Math.max(tongues - 1, 1)) * TAU;
    const ring = tongue === 0 ? 0 : FLAME.ringMetres;
    sprite.position.set(Math.cos(angle) * ring, FLAME.liftMetres, Math.sin(angle) * ring);
    sprite.size = tongue === 0 ? FLAME.size : FLAME.outerSize;
    sprite.opacity = 1;
  }
  const glow = sprites.add(SHAPES.GLOW, 0);
  glow.position.set(0, GLOW.liftMetres, 0);
  glow.size = GLOW.size;
  glow.colour.copy(GLOW.colour);
  glow.opacity = GLOW.opacity;
}

function addSmoke(sprites: SpriteList, id: number, { seconds, wind }: FireMoment, detail: number): void {
  const puffs = Math.ceil(SMOKE.puffs * detail);
  for (let puff = 0; puff < puffs; puff++) {
    const lives = seconds / SMOKE.seconds + puff / puffs;
    const age = lives % 1;
    const seed = hashUnit(id, puff, Math.floor(lives));
    const sprite = sprites.add(SHAPES.PUFF, seed);
    const drift = SMOKE.driftMetres * wind.z * age * age;
    const curl = seed * TAU + age * 3;
    sprite.position.set(Math.cos(curl), 0, Math.sin(curl)).multiplyScalar(age * 0.3);
    sprite.position.x += wind.x * drift;
    sprite.position.y += SMOKE.fromMetres + SMOKE.riseMetres * age;
    sprite.position.z += wind.y * drift;
    sprite.size = lerp(SMOKE.size[0], SMOKE.size[1], age);
    sprite.turn = curl;
    sprite.colour.copy(SMOKE.colour);
    sprite.opacity = SMOKE.opacity * smoothstep(0, 0.1, age) * (1 - age);
  }
}

function addSparks(sprites: SpriteList, id: number, { seconds, wind }: FireMoment, detail: number): void {
  for (let spark = 0; spark < Math.floor(SPARKS.count * detail); spark++) {
    const lives = seconds / SPARKS.seconds + hashUnit(id, spark, -1);
    const age = lives % 1;
    const seed = hashUnit(id + 1, spark, Math.floor(lives));
    const sprite = sprites.add(SHAPES.SPARK, seed);
    const swirl = seed * 100 + age * (seed - 0.5) * 12;
    const stray = SPARKS.strayMetres * lerp(0.2, 1, age) * hashUnit(id, spark, -2);
    const drift = wind.z * age * age;
    const height = FLAME.size + SPARKS.riseMetres * age * lerp(0.4, 1, seed);
    sprite.position.set(
      Math.cos(swirl) * stray + wind.x * drift,
      height,
      Math.sin(swirl) * stray + wind.y * drift,
    );
    sprite.size = SPARKS.size;
    sprite.colour.copy(SPARKS.colour);
    sprite.opacity = 1 - age * age;
  }
}

export function addFire(sprites: SpriteList, fire: Fire, moment: FireMoment): void {
  const { size = 1 } = fire;
  // A small fire may be carried, so its pattern cannot depend on where it is.
  const id = size < 1 ? 0 : hashBits(Math.round(fire.x), Math.round(fire.z));
  const first = sprites.count();
  addFlames(sprites, id, moment.detail * size);
  addSmoke(sprites, id, moment, moment.detail * size);
  addSparks(sprites, id, moment, moment.detail * size);
  sprites.moveFrom(first, fire, size);
}
