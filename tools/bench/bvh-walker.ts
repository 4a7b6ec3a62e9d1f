import { Box3, BufferGeometry, Float32BufferAttribute, Line3, Vector3 } from 'three';
import { WALKABLE_NORMAL_Y } from '#common/collision/queries.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { STEP_SECONDS } from '#common/time.ts';
import { hillMesh } from './hills.ts';
import { loadPeer } from './peers.ts';
import { CAPSULE, FIELD, type Rock, type Walker } from './rock-field.ts';

const GRAVITY = 9.81;
/** Keeps a grounded capsule pressed to a slope. */
const RESTING_FALL_SPEED = 1;

interface Visitor {
  intersectsBounds(bounds: Box3): boolean;
  intersectsTriangle(triangle: {
    closestPointToSegment(segment: Line3, own: Vector3, other: Vector3): number;
  }): void;
}

interface MeshBvhPackage {
  MeshBVH: new (geometry: BufferGeometry) => { shapecast(visitor: Visitor): void };
}

function geometryOf(rocks: Rock[]): BufferGeometry {
  const { positions, indices } = hillMesh(FIELD.size, FIELD.spacing);
  for (const { x, y, z, corners } of rocks) {
    for (let at = 0; at < corners.length; at += 3) {
      indices.push(positions.length / 3);
      positions.push(x + corners[at], y + corners[at + 1], z + corners[at + 2]);
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setIndex(indices);
}

/** Walkers that move and are then pushed out of each triangle that they overlap, as three-mesh-bvh's users do. */
export async function bvhWalkers(rocks: Rock[]): Promise<(feet: Point) => Walker> {
  const { MeshBVH } = await loadPeer<MeshBvhPackage>('three-mesh-bvh');
  const tree = new MeshBVH(geometryOf(rocks));
  const { radius, height, speed } = CAPSULE;
  const spine = new Line3();
  const reach = new Box3();
  const onTriangle = new Vector3();
  const onSpine = new Vector3();
  let isGrounded = false;

  const pushOut: Visitor = {
    intersectsBounds: (bounds) => bounds.intersectsBox(reach),
    intersectsTriangle(triangle) {
      const overlap = radius - triangle.closestPointToSegment(spine, onTriangle, onSpine);
      if (overlap <= 0) return;
      const outwards = onSpine.sub(onTriangle).normalize();
      spine.start.addScaledVector(outwards, overlap);
      spine.end.addScaledVector(outwards, overlap);
      if (outwards.y > WALKABLE_NORMAL_Y) isGrounded = true;
    },
  };

  return ({ x, y, z }) => {
    const feet = new Vector3(x, y, z);
    let fallSpeed = 0;
    return {
      feet,
      stepTowards(goal) {
        const share = (speed * STEP_SECONDS) / Math.max(groundDistance(feet, goal), Number.EPSILON);
        fallSpeed += GRAVITY * STEP_SECONDS;
        feet.set(
          feet.x + (goal.x - feet.x) * share,
          feet.y - fallSpeed * STEP_SECONDS,
          feet.z + (goal.z - feet.z) * share,
        );
        spine.start.set(feet.x, feet.y + radius, feet.z);
        spine.end.set(feet.x, feet.y + height - radius, feet.z);
        reach.set(spine.start, spine.end).expandByScalar(radius);
        isGrounded = false;
        tree.shapecast(pushOut);
        feet.set(spine.start.x, spine.start.y - radius, spine.start.z);
        if (isGrounded) fallSpeed = RESTING_FALL_SPEED;
        return isGrounded;
      },
    };
  };
}
