import { type GroundPoint, length2, type Point } from '#common/math/point.ts';
import { lerp, smoothstep } from '#common/math/scalar.ts';
import { type Field, fieldAt, forEachSampleNear } from './field.ts';
import { depthIn, type Peak } from './layout.ts';
import { ridged, rolling } from './terrain-noise.ts';

/** The cone steepens towards its rim by this share, and stays gentle enough to walk up. */
const STEEPENING = 0.3;
const CRATER = { radius: 115, floorRadius: 52, depth: 42 };
/** Gullies run straight down the cone. Their pattern is read on a circle of this radius. */
const GULLIES = { circleMetres: 420, metresApart: 130, depth: 34, wander: 60 };
/** Older hills show through the cone only beyond these shares of its radius. */
const BURYING = [0.3, 0.85] as const;
/** Lava leaves the flank at this distance from the middle, and runs downhill for as long as it can. */
const FLOWS = { from: 150, metres: 430, step: 4, halfWidths: [11, 6], outwards: 0.7 };
/** Where each flow starts, as seen from the middle. The first faces the start. */
const FLOW_HEADINGS = [
  { x: -0.8, z: 0.6 },
  { x: 0.28, z: 0.96 },
  { x: 0.96, z: -0.28 },
  { x: -0.28, z: -0.96 },
];

/** Buries the land under a cone of ash, whose top is still closed. */
export function raiseCone(seed: number, volcano: Peak, ground: Field, inland: Field): void {
  const gullies = ridged(seed, 50, GULLIES.metresApart, 2);
  const wander = rolling(seed, 51, 260, 2);
  const lumps = rolling(seed, 52, 70, 3);
  forEachSampleNear(ground, volcano, volcano.radius, (index, x, z) => {
    const metres = volcano.radius - depthIn(volcano, x, z);
    if (metres >= volcano.radius) return;
    const up = Math.min(1, (volcano.radius - metres) / (volcano.radius - CRATER.radius));
    const toCircle = GULLIES.circleMetres / Math.max(metres, CRATER.radius);
    const swerve = wander(x, z) * GULLIES.wander;
    const rib = gullies((x - volcano.x) * toCircle + swerve, (z - volcano.z) * toCircle - swerve) - 0.4;
    const cone =
      volcano.height * up * lerp(1, up, STEEPENING) +
      rib * GULLIES.depth * Math.min(1, 1 / toCircle) +
      lumps(x, z) * 5;
    const old = ground.values[index];
    const buried = smoothstep(BURYING[1], BURYING[0], metres / volcano.radius);
    const height = lerp(Math.max(old, cone), cone, buried);
    ground.values[index] = lerp(
      old,
      height,
      smoothstep(0, 300, inland.values[index]) * smoothstep(0, 0.1, up),
    );
  });
}

function pourLava(ground: Field, volcano: Peak, heading: GroundPoint, paint: (index: number) => void): void {
  const at = { x: volcano.x + heading.x * FLOWS.from, z: volcano.z + heading.z * FLOWS.from };
  for (let run = 0; run < FLOWS.metres; run += FLOWS.step) {
    const halfWidth = lerp(FLOWS.halfWidths[0], FLOWS.halfWidths[1], run / FLOWS.metres);
    forEachSampleNear(ground, at, halfWidth, (index, x, z) => {
      if (length2(x - at.x, z - at.z) <= halfWidth) paint(index);
    });
    const fallAlong = (dx: number, dz: number): number =>
      (fieldAt(ground, at.x - dx, at.z - dz) - fieldAt(ground, at.x + dx, at.z + dz)) / ground.spacing;
    const dx = fallAlong(ground.spacing, 0) + heading.x * FLOWS.outwards;
    const dz = fallAlong(0, ground.spacing) + heading.z * FLOWS.outwards;
    const length = length2(dx, dz) || 1;
    at.x += (dx / length) * FLOWS.step;
    at.z += (dz / length) * FLOWS.step;
  }
}

/** Comes after the water, which would fill the crater. Returns the middle of its lake of lava. */
export function openCrater(volcano: Peak, ground: Field, covers: Uint8Array, lavaBiome: number): Point {
  const level = Math.round(volcano.height - CRATER.depth);
  const paint = (index: number): void => {
    covers[index] = lavaBiome;
  };
  forEachSampleNear(ground, volcano, CRATER.radius, (index, x, z) => {
    const metres = length2(x - volcano.x, z - volcano.z);
    const wall = smoothstep(CRATER.floorRadius - 8, CRATER.radius, metres);
    ground.values[index] = lerp(level, ground.values[index], wall);
    if (metres < CRATER.floorRadius) paint(index);
  });
  for (const heading of FLOW_HEADINGS) pourLava(ground, volcano, heading, paint);
  return { x: Math.round(volcano.x), y: level, z: Math.round(volcano.z) };
}
