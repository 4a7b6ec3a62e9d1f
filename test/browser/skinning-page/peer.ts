import { InstancedMesh2 } from 'virtual:peer';
import * as three from 'three';
import { aimAtField, COUNT, PICTURE, placeInField, type Side } from './field.ts';
import { createWorm, createWriggle } from './worm.ts';

/** One looping clip, with no cross-fades, culling or shadows. */
export function createPeerSide(): Side {
  const renderer = new three.WebGLRenderer();
  renderer.setSize(PICTURE.width, PICTURE.height);
  const camera = new three.PerspectiveCamera();
  aimAtField(camera);
  const worm = createWorm();
  const mixer = new three.AnimationMixer(worm);
  mixer.clipAction(createWriggle(worm.skeleton.bones)).play();
  const crowd = new InstancedMesh2(worm.geometry, worm.material, { capacity: COUNT, renderer });
  crowd.initSkeleton(worm.skeleton);
  crowd.addInstances(COUNT);
  crowd.frustumCulled = crowd.perObjectFrustumCulled = false;
  crowd.boneTexture.partialUpdate = crowd.matricesTexture.partialUpdate = false;
  const scene = new three.Scene().add(crowd, new three.DirectionalLight(), new three.AmbientLight());
  const place = { x: 0, z: 0, yaw: 0 };
  const matrix = new three.Matrix4();
  return {
    renderer,
    draw(seconds) {
      for (let index = 0; index < COUNT; index++) {
        placeInField(index, seconds, place);
        crowd.setMatrixAt(index, matrix.makeRotationY(place.yaw).setPosition(place.x, 0, place.z));
        mixer.setTime(seconds + index * 0.618);
        crowd.setBonesAt(index);
      }
      renderer.render(scene, camera);
    },
    countDrawn: () => renderer.info.render.triangles / (worm.geometry.index!.count / 3),
  };
}
