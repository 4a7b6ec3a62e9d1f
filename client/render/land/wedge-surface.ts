import { BufferAttribute, BufferGeometry, type Frustum, type Material, Mesh, Sphere } from 'three';
import { HIDDEN_RING, HULL_CORNERS, RINGS, SECTORS, type Wedges } from '../../land/wedges.ts';

/** The ground or the water. It draws only the wedges in view: at most two runs for each ring. */
export interface WedgeSurface {
  readonly mesh: Mesh;
  show(wedges: Wedges, attributes: Record<string, BufferAttribute>): void;
  /** `skipsHidden` only while the eye is where the wedges' horizon holds. */
  cull(frustum: Frustum, skipsHidden: boolean): void;
  dispose(): void;
}

interface Run {
  start: number;
  count: number;
  materialIndex: number;
}

function isInView({ starts, hulls }: Wedges, wedge: number, frustum: Frustum): boolean {
  if (starts[wedge] === starts[wedge + 1]) return false;
  for (const { normal, constant } of frustum.planes) {
    let furthestIn = -Infinity;
    for (let at = 3 * HULL_CORNERS * wedge; at < 3 * HULL_CORNERS * (wedge + 1); at += 3) {
      furthestIn = Math.max(
        furthestIn,
        normal.x * hulls[at] + normal.y * hulls[at + 1] + normal.z * hulls[at + 2],
      );
    }
    if (furthestIn + constant < 0) return false;
  }
  return true;
}

export function createWedgeSurface(material: Material): WedgeSurface {
  const mesh = new Mesh(new BufferGeometry(), [material]);
  mesh.frustumCulled = false;
  mesh.visible = false;
  const runs: Run[] = Array.from({ length: 2 * RINGS }, () => ({ start: 0, count: 0, materialIndex: 0 }));
  let shown: Wedges | null = null;

  function addRun({ starts }: Wedges, firstWedge: number, endWedge: number): void {
    const { groups } = mesh.geometry;
    const run = runs[groups.length];
    run.start = starts[firstWedge];
    run.count = starts[endWedge] - run.start;
    if (run.count > 0) groups.push(run);
  }

  /** Draws all of a ring but its longest stretch out of view. */
  function cullRing(wedges: Wedges, ring: number, frustum: Frustum): void {
    const base = ring * SECTORS;
    let first = -1;
    let last = -1;
    let gapStart = 0;
    let gapEnd = 0;
    for (let wedge = base; wedge < base + SECTORS; wedge++) {
      if (!isInView(wedges, wedge, frustum)) continue;
      if (first < 0) first = wedge;
      else if (wedge - last - 1 > gapEnd - gapStart) {
        gapStart = last + 1;
        gapEnd = wedge;
      }
      last = wedge;
    }
    if (first < 0) return;
    addRun(wedges, first, gapEnd > gapStart ? gapStart : last + 1);
    if (gapEnd > gapStart) addRun(wedges, gapEnd, last + 1);
  }

  return {
    mesh,
    show(wedges, attributes) {
      shown = wedges;
      mesh.geometry.dispose();
      mesh.geometry = new BufferGeometry().setIndex(new BufferAttribute(wedges.indices, 1));
      for (const [name, attribute] of Object.entries(attributes)) mesh.geometry.setAttribute(name, attribute);
      // three sorts by this, and would otherwise visit every vertex to find it.
      mesh.geometry.boundingSphere = new Sphere();
      mesh.visible = true;
    },
    cull(frustum, skipsHidden) {
      if (!shown) return;
      mesh.geometry.groups.length = 0;
      addRun(shown, 0, SECTORS);
      for (let ring = 1; ring < (skipsHidden ? HIDDEN_RING : RINGS); ring++) cullRing(shown, ring, frustum);
    },
    dispose() {
      mesh.geometry.dispose();
      material.dispose();
    },
  };
}
