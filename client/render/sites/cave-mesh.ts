import { Vector3 } from 'three';
import type { Land } from '#common/land/land.ts';
import { smoothstep } from '#common/math/scalar.ts';
import { boundsOf, createPlanSpot, planAt, toVault } from '#common/sites/cave-plan.ts';
import { meshRock } from '#common/sites/cave-rock.ts';
import { type Formation, formationsOf } from '#common/sites/formations.ts';
import type { Cave } from '#common/space/site.ts';
import { addFormations, addStalactites } from './dripstones.ts';
import { addPoint, createDraft, type Draft, finishDraft, type SiteMesh, STUFF } from './draft.ts';

/** Rock this far under the ground is left out. Distant ground is drawn roughly, so it is more than a little. */
const BURIED_METRES = { outer: 2, inner: 0.3 };
/** Rock nearer than this to the vault is its inner face. */
const INNER_METRES = 3.5;
/** The rock this near the mouth can be seen from within. */
const PORCH_METRES = 24;
const FLOOR_CELL_METRES = 3;
/** The floor runs this far under the walls. It comes up through the ground between these depths in the cave. */
const FLOOR_MARGIN_METRES = 2;
const FLOOR_RISE_METRES = [-2, 2] as const;
/** Daylight on the rock halves over this many metres into the cave. */
const DAYLIGHT_METRES = 3;
const GLOW = { reach: 26, strength: 1.7, falloff: 0.06 };

const spot = createPlanSpot();

/** Adds the outer faces and then the inner, and returns the number of indices of the outer. */
function addRock(draft: Draft, cave: Cave, land: Land): number {
  const { points, indices } = meshRock(cave);
  const vertices = points.map(([x, y, z]) => {
    const isInner = toVault(planAt(cave, x, z, spot), y) < INNER_METRES;
    const point = new Vector3(x, y, z);
    addPoint(draft, point, STUFF.rock, y - land.heightAt(x, z));
    return {
      isSeenWithin: isInner || point.distanceTo(cave) < PORCH_METRES,
      isBuried: y < land.heightAt(x, z) - (isInner ? BURIED_METRES.inner : BURIED_METRES.outer),
    };
  });
  const inner: number[] = [];
  for (let first = 0; first < indices.length; first += 3) {
    const corners = indices.slice(first, first + 3);
    if (corners.every((corner) => vertices[corner].isBuried)) continue;
    (corners.some((corner) => vertices[corner].isSeenWithin) ? inner : draft.indices).push(...corners);
  }
  const outer = draft.indices.length;
  for (const index of inner) draft.indices.push(index);
  return outer;
}

/** A skin over the ground, which would otherwise be lit as if it lay in the open. */
function addFloor(draft: Draft, cave: Cave, land: Land): void {
  const { west, east, north, south } = boundsOf(cave, 2 * FLOOR_CELL_METRES);
  const made = new Map<string, number>();
  function cornerAt(x: number, z: number): number {
    const risen = smoothstep(FLOOR_RISE_METRES[0], FLOOR_RISE_METRES[1], planAt(cave, x, z, spot).inward);
    const point = new Vector3(x, land.heightAt(x, z), z);
    const corner = made.get(`${x} ${z}`) ?? addPoint(draft, point, STUFF.floor, 2 * risen - 1);
    made.set(`${x} ${z}`, corner);
    return corner;
  }
  const size = FLOOR_CELL_METRES;
  for (let z = Math.floor(north); z < south; z += size) {
    for (let x = Math.floor(west); x < east; x += size) {
      const { toWall, inward } = planAt(cave, x + size / 2, z + size / 2, spot);
      if (toWall > FLOOR_MARGIN_METRES + size / 2 || inward < FLOOR_RISE_METRES[0] - size / 2) continue;
      const [a, b, c, d] = [
        cornerAt(x, z),
        cornerAt(x, z + size),
        cornerAt(x + size, z + size),
        cornerAt(x + size, z),
      ];
      draft.indices.push(a, b, c, a, c, d);
    }
  }
}

function lightAt(cave: Cave, crystals: readonly Formation[], point: Vector3): number[] {
  planAt(cave, point.x, point.z, spot);
  if (toVault(spot, point.y) >= INNER_METRES) return [0, 0, 0, 1];
  const glow = new Vector3();
  let total = 0;
  for (const { x, y, z, height, radius } of crystals) {
    const toCrystal = new Vector3(x, y + height * 0.7, z).sub(point);
    const metres = toCrystal.length();
    const share =
      (GLOW.strength * radius * smoothstep(GLOW.reach, 0, metres)) / (1 + GLOW.falloff * metres * metres);
    glow.add(toCrystal.setLength(share));
    total += share;
  }
  const covered = Math.max(0, Math.min(spot.depth, spot.inward + 1)) / DAYLIGHT_METRES;
  return [...glow.setLength(total).toArray(), 0.5 ** covered];
}

/** From outside, the depths are the first thing that a budget can do without. */
function sortFromMouth({ points, indices }: Draft, first: number, mouth: Cave): void {
  const faces: number[][] = [];
  while (indices.length > first) faces.push(indices.splice(-3));
  faces.sort(([a], [b]) => points[a].distanceTo(mouth) - points[b].distanceTo(mouth));
  for (const corners of faces) indices.push(...corners);
}

/** What matters least comes last, so that a preset can stop drawing anywhere past `essential`. */
export function meshCave(cave: Cave, land: Land): SiteMesh {
  const draft = createDraft();
  const formations = formationsOf(cave);
  const outer = addRock(draft, cave, land);
  const vault = draft.indices.slice(outer);
  addFloor(draft, cave, land);
  sortFromMouth(draft, outer, cave);
  const essential = draft.indices.length;
  addFormations(draft, formations, land);
  addStalactites(draft, cave, vault);
  const crystals = formations.filter(({ kind }) => kind === 'crystal');
  return { ...finishDraft(draft, (point) => lightAt(cave, crystals, point)), outer, essential };
}
