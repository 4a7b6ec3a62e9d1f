import { life as gallimimus } from '#assets/species/gallimimus.ts';
import { clamp } from '#common/math/scalar.ts';
import type { ImportSpec } from '#common/space/import.ts';
import { type Life, MAX_BODY_REACH } from '#common/space/life.ts';

const MAX_RADIUS = 4;
const HEALTH_PER_CUBIC_METRE = 12;

/** A timid grazer of a model's size, for its author to change. Models face +z. */
export function grazerOf({ bounds: [least, greatest] }: ImportSpec): Life {
  const length = (metres: number, most = MAX_BODY_REACH): number =>
    Number(clamp(metres, 0.1, most).toFixed(2));
  const [front, back, height] = [greatest[2], -least[2], greatest[1]].map((metres) => length(metres));
  const radius = length((greatest[0] - least[0]) / 2, MAX_RADIUS);
  const girth = length(Math.max(radius, height / 2));
  const [tail, nose] = [Math.min(0, girth - back), Math.max(0, front - girth)];
  // Legs swing as pendulums do, so a pace grows with the root of their length.
  const walk = Number(clamp(Math.sqrt(height), 0.5, 3.5).toFixed(2));
  return {
    ...gallimimus,
    health: Math.round(clamp(HEALTH_PER_CUBIC_METRE * (front + back) * height * radius, 10, 3000)),
    body: {
      front,
      back,
      radius,
      height,
      capsules: [{ from: [tail, height / 2], to: [nose, height / 2], radius: girth }],
    },
    motion: {
      ...gallimimus.motion,
      walk,
      run: walk * 3,
      wade: length(height / 3),
      turnRate: Math.round(clamp(400 / (front + back), 40, 240)),
    },
    behaviours: [
      { name: 'flee', distance: 0, scatter: 20, runSeconds: 5, restSeconds: 3 },
      { name: 'graze', share: 0.3 },
      { name: 'roam' },
    ],
    range: { ...gallimimus.range, abundance: 0, group: [1, 3] },
    harvest: { 'raw-meat': 3, hide: 1 },
  };
}
