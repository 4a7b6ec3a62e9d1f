import { type Camera, Matrix4 } from 'three';
import type { Placement } from '#common/building/piece.ts';
import { element } from '../ui/dom.ts';

const WIDTH_PIXELS = 1024;

const [toScreen, part] = [new Matrix4(), new Matrix4()];

/** It runs its own scripts, and has no origin, storage, forms or pop-ups, and no way to move the game's page. */
export function createFrame(url: URL, classNames: string): HTMLIFrameElement {
  return element('iframe', classNames, [], {
    sandbox: 'allow-scripts',
    referrerpolicy: 'no-referrer',
    title: url.host,
    src: url.href,
  });
}

/** Lays a frame where a face is in the picture. */
export function placeFrame(
  frame: HTMLElement,
  camera: Camera,
  at: Placement,
  { width, height }: { width: number; height: number },
): void {
  const metresPerPixel = width / WIDTH_PIXELS;
  const [across, down] = [innerWidth / 2, innerHeight / 2];
  toScreen
    .set(across, 0, 0, across, 0, -down, 0, down, 0, 0, 0, 0, 0, 0, 0, 1)
    .multiply(camera.projectionMatrix)
    .multiply(camera.matrixWorldInverse)
    .multiply(part.makeRotationY(at.yaw).setPosition(at.x, at.y, at.z))
    .multiply(
      part.set(metresPerPixel, 0, 0, -width / 2, 0, -metresPerPixel, 0, height / 2, 0, 0, 0, 0, 0, 0, 0, 1),
    );
  // A browser draws nothing through a matrix that it cannot invert.
  toScreen.elements[10] = 1;
  Object.assign(frame.style, {
    width: `${WIDTH_PIXELS}px`,
    height: `${Math.round(height / metresPerPixel)}px`,
    transform: `matrix3d(${toScreen.elements.join()})`,
  });
}
