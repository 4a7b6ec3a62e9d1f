import { Group, Mesh, type Ray, SphereGeometry, TorusGeometry, Vector3 } from 'three';
import type { Point } from '#common/math/point.ts';
import type { Stage } from '../render/stage.ts';
import { PANEL_ORDER } from './panel.ts';
import fragment from './shaders/guide.frag.glsl?raw';
import vertex from './shaders/thing.vert.glsl?raw';

const BEADS = 9;
/** A bead's radius as a share of how far it is from the hand, so that all look alike. */
const BEAD_SIZE = 0.005;
const LEAST_BEAD_METRES = 0.5;
/** An arc's height, as a share of its length. */
const ARC_RISE = 0.15;
const RING = { radius: 0.35, thickness: 0.03, lift: 0.08 };

/** Beads of light that show what the right hand points at. */
export interface Guides {
  readonly object: Group;
  /** One bead as a sight, or with `hasTrail` a row of them that leads to it. */
  pointAlong(ray: Ray, metres: number, hasTrail: boolean): void;
  arcTo(ray: Ray, marker: Readonly<Point>): void;
}

export function createGuides(stage: Stage): Guides {
  const material = stage.createMaterial({
    name: 'vr-guide',
    vertex,
    fragment,
    transparent: true,
    depthTest: false,
    depthWrite: false,
  });
  const sphere = new SphereGeometry(1, 10, 6);
  const beads = Array.from({ length: BEADS }, () => new Mesh(sphere, material));
  const ring = new Mesh(new TorusGeometry(RING.radius, RING.thickness, 6, 24).rotateX(Math.PI / 2), material);
  const end = new Vector3();
  for (const mesh of [...beads, ring]) mesh.renderOrder = PANEL_ORDER + 1;

  function string({ origin }: Ray, rise: number, hasTrail: boolean): void {
    const metres = origin.distanceTo(end);
    for (const [index, bead] of beads.entries()) {
      const share = (index + 1) / BEADS;
      bead.visible = hasTrail || share === 1;
      bead.position.lerpVectors(origin, end, share);
      bead.position.y += 4 * share * (1 - share) * rise * metres;
      bead.scale.setScalar(BEAD_SIZE * Math.max(share * metres, LEAST_BEAD_METRES));
    }
  }

  return {
    object: new Group().add(...beads, ring),
    pointAlong(ray, metres, hasTrail) {
      ray.at(metres, end);
      string(ray, 0, hasTrail);
      ring.visible = false;
    },
    arcTo(ray, marker) {
      end.copy(marker).y += RING.lift;
      string(ray, ARC_RISE, true);
      ring.position.copy(end);
      ring.visible = true;
    },
  };
}
