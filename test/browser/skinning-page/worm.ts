import * as three from 'three';

const BONES = 25;
const BONE_LENGTH = 0.1;
const KEYS = 31;

/** A tube of 300 triangles on a chain of bones, two to a vertex. */
export function createWorm() {
  const length = (BONES - 1) * BONE_LENGTH;
  const geometry = new three.CylinderGeometry(0.25, 0.25, length, 6, BONES, true).translate(0, length / 2, 0);
  const { position } = geometry.attributes;
  const alongs = Array.from({ length: position.count }, (_, vertex) =>
    three.MathUtils.clamp(position.getY(vertex) / BONE_LENGTH, 0, BONES - 1.001),
  );
  const indices = alongs.flatMap((along) => [Math.floor(along), Math.floor(along) + 1, 0, 0]);
  const weights = alongs.flatMap((along) => [1 - (along % 1), along % 1, 0, 0]);
  geometry.setAttribute('skinIndex', new three.Uint16BufferAttribute(indices, 4));
  geometry.setAttribute('skinWeight', new three.Float32BufferAttribute(weights, 4));
  const mesh = new three.SkinnedMesh(geometry, new three.MeshLambertMaterial());
  const bones = Array.from({ length: BONES }, () => new three.Bone());
  for (const [index, bone] of bones.entries()) {
    bone.name = `bone${index}`;
    bone.position.y = index > 0 ? BONE_LENGTH : 0;
    (bones[index - 1] ?? mesh).add(bone);
  }
  mesh.updateMatrixWorld(true);
  mesh.bind(new three.Skeleton(bones));
  return mesh;
}

export function createWriggle(bones: three.Bone[]) {
  const times = Array.from({ length: KEYS }, (_, key) => key / (KEYS - 1));
  const tracks = bones.map(({ name }, index) => {
    const halfAngles = times.map((time) => 0.1 * Math.sin(2 * Math.PI * time + 0.3 * index));
    const turns = halfAngles.flatMap((half) => [0, 0, Math.sin(half), Math.cos(half)]);
    return new three.QuaternionKeyframeTrack(`${name}.quaternion`, times, turns);
  });
  return new three.AnimationClip('wriggle', 1, tracks);
}
