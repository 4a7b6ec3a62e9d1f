import type { PerspectiveCamera, WebGLRenderer } from 'three';

export const COUNT = 1000;
export const PICTURE = { width: 320, height: 180 };
const SIDE = Math.ceil(Math.sqrt(COUNT));

/** One way to animate and draw the crowd. */
export interface Side {
  renderer: WebGLRenderer;
  draw(seconds: number): void;
  countDrawn(): number;
}

/** The creatures stand in a square, two metres apart. Each sways from side to side and spins. */
export function placeInField(index: number, seconds: number, out: { x: number; z: number; yaw: number }) {
  out.x = (index % SIDE) * 2 - SIDE + Math.sin(seconds + index) * 0.3;
  out.z = Math.floor(index / SIDE) * 2 - SIDE;
  out.yaw = seconds + index;
}

export function aimAtField(camera: PerspectiveCamera) {
  Object.assign(camera, { fov: 50, aspect: PICTURE.width / PICTURE.height });
  camera.position.set(0, SIDE * 1.6, SIDE * 2.4);
  camera.lookAt(0, 0, 0);
  camera.updateProjectionMatrix();
}
