import { type Placement, toWorld } from '../building/piece.ts';
import type { Solid } from '../collision/solid.ts';
import { forwardX, forwardZ, toRadians } from '../math/angle.ts';
import type { Point } from '../math/point.ts';
import { TAU } from '../math/scalar.ts';
import type { Space } from '../space/space.ts';

// The lie of lairs and of the gate. Each faces the way that people come from.

/** Metres from the middle of a lair to its ring of stones. The ground within is level and bare. */
export const LAIR_RADIUS = 26;
const STONES = { count: 11, radius: 1.1, height: 6 };
/** Metres from an altar, or from the middle of the gate, within which it can be used. */
export const ALTAR_REACH = 3.5;
export const GATE_REACH = 8;
const ALTAR = { behind: LAIR_RADIUS - 5, radius: 1, height: 1.1 };
const GATE = { posts: [-7.4, 7.4], postRadius: 2.4, leaves: [-4, -2, 0, 2, 4], leafRadius: 1.25, height: 18 };
/** Seconds from the last key to the moment that the way is open. */
export const OPENING_SECONDS = 9;

/** Null where the land has no such place. */
export function placeNamed({ land }: Space, name: string): Placement | null {
  const place = land.places && Object.hasOwn(land.places, name) ? land.places[name] : null;
  return place && { ...place, yaw: toRadians(place.yaw) };
}

/** Each faces the middle. There is a gap at the front. */
export function stonesOf(lair: Placement): Placement[] {
  return Array.from({ length: STONES.count }, (_, stone) => {
    const yaw = lair.yaw + (TAU * (stone + 1)) / (STONES.count + 1);
    return {
      x: lair.x + forwardX(yaw) * LAIR_RADIUS,
      y: lair.y,
      z: lair.z + forwardZ(yaw) * LAIR_RADIUS,
      yaw,
    };
  });
}

export function altarOf(lair: Placement): Placement {
  return { ...toWorld(lair, [0, 0, ALTAR.behind]), yaw: lair.yaw };
}

function pillar({ x, y, z }: Point, radius: number, height: number): Solid {
  return {
    x: Math.fround(x),
    z: Math.fround(z),
    radius,
    bottom: y - 1,
    top: y + height,
    triangles: null,
    climbable: false,
  };
}

/** All of them that bodies cannot pass. */
export function questSolids(space: Space, isGateOpen: boolean): Solid[] {
  if (!space.quest) return [];
  const gate = placeNamed(space, space.quest.gate.place);
  const lairs = space.quest.alphas.flatMap(({ lair }) => placeNamed(space, lair) ?? []);
  const across = (places: readonly number[], radius: number): Solid[] =>
    gate ? places.map((right) => pillar(toWorld(gate, [right, 0, 0]), radius, GATE.height)) : [];
  return [
    ...lairs.flatMap(stonesOf).map((stone) => pillar(stone, STONES.radius, STONES.height)),
    ...lairs.map((lair) => pillar(altarOf(lair), ALTAR.radius, ALTAR.height)),
    ...across(GATE.posts, GATE.postRadius),
    ...across(isGateOpen ? [] : GATE.leaves, GATE.leafRadius),
  ];
}
