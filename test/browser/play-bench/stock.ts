// The peer: 250 of three's own SkinnedMeshes, each with its mixer.
import * as three from 'three';
import { aimAtField, PICTURE, placeInField } from '../skinning-page/field.ts';
import { createWorm, createWriggle } from '../skinning-page/worm.ts';

const renderer = new three.WebGLRenderer();
const camera = new three.PerspectiveCamera();
const scene = new three.Scene().add(new three.DirectionalLight(), new three.AmbientLight());
const material = new three.MeshLambertMaterial();
const place = { x: 0, z: 0, yaw: 0 };
const worms = Array.from({ length: 250 }, () => {
  const worm = Object.assign(createWorm(), { material, frustumCulled: false });
  const mixer = new three.AnimationMixer(worm);
  mixer.clipAction(createWriggle(worm.skeleton.bones)).play();
  scene.add(worm);
  return { worm, mixer };
});
renderer.setSize(PICTURE.width, PICTURE.height);
aimAtField(camera);
renderer.setAnimationLoop((milliseconds) => {
  for (const [index, { worm, mixer }] of worms.entries()) {
    placeInField(index, milliseconds / 1000, place);
    worm.position.set(place.x, 0, place.z);
    worm.rotation.y = place.yaw;
    mixer.setTime(milliseconds / 1000 + index * 0.618);
  }
  renderer.render(scene, camera);
});
