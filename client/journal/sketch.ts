import type { BufferGeometry } from 'three';
import type { Species } from '#common/space/content.ts';
import type { LoadMesh } from '../render/load-mesh.ts';
import { element } from '../ui/dom.ts';

const PLATE = { width: 560, height: 170, margin: 8 };
/** A hue and a saturation, and the lightness of a face in shade and of one in full light. */
const INK = { tone: '34 48%', shade: 20, light: 76 };
const LIGHT = { x: -0.5, y: 0.8, z: 0.33 };
const SKETCHED_LEVEL = 1;
/** Drawn to scale beside it, in metres. */
const PERSON = {
  height: 1.8,
  width: 0.9,
  path: 'M0 -1.7v.01M0 -1.42V-.85L-.14 0M0 -.85 .14 0M-.25 -.85 0 -1.42l.25 .57',
};

/** The figure faces +z, which is to the right, and is seen from its -x side. Far faces are painted first. */
function paintFaces(
  context: CanvasRenderingContext2D,
  { attributes, index }: BufferGeometry,
  extent: number,
): void {
  const { position, normal } = attributes;
  const corners = Array.from(index?.array ?? []);
  const faces = Array.from({ length: corners.length / 3 }, (_, face) =>
    corners.slice(3 * face, 3 * face + 3),
  );
  const mean = (face: number[], read: (corner: number) => number): number =>
    face.reduce((sum, corner) => sum + read(corner), 0) / face.length;
  const depthOf = (face: number[]): number => mean(face, (corner) => position.getX(corner));
  const lightOn = (corner: number): number =>
    normal.getX(corner) * LIGHT.x + normal.getY(corner) * LIGHT.y + normal.getZ(corner) * LIGHT.z;
  for (const face of faces.toSorted((a, b) => depthOf(b) - depthOf(a))) {
    const lightness = INK.shade + ((INK.light - INK.shade) * (1 + mean(face, lightOn))) / 2;
    context.fillStyle = `hsl(${INK.tone} ${lightness}%)`;
    context.strokeStyle = context.fillStyle;
    context.beginPath();
    for (const corner of face)
      context.lineTo(position.getZ(corner) * extent, -position.getY(corner) * extent);
    context.closePath();
    context.fill();
    context.stroke();
  }
}

function paint(context: CanvasRenderingContext2D, mesh: BufferGeometry, extent: number): void {
  mesh.computeBoundingBox();
  if (!mesh.boundingBox) return;
  const [min, max] = [
    mesh.boundingBox.min.multiplyScalar(extent),
    mesh.boundingBox.max.multiplyScalar(extent),
  ];
  const length = max.z - min.z + PERSON.width;
  const height = Math.max(PERSON.height, max.y);
  const scale = Math.min(PLATE.width / length, (PLATE.height - 2 * PLATE.margin) / height);
  context.setTransform(
    scale,
    0,
    0,
    scale,
    (PLATE.width - length * scale) / 2 - min.z * scale,
    PLATE.height - PLATE.margin,
  );
  Object.assign(context, { lineJoin: 'round', lineCap: 'round', lineWidth: 1 / scale });
  paintFaces(context, mesh, extent);
  context.translate(max.z + PERSON.width / 2, 0);
  Object.assign(context, { strokeStyle: '#84dcd0', lineWidth: 0.17 });
  context.stroke(new Path2D(PERSON.path));
}

/** A plate of a species from the side, with a person for scale. It fills in once the figure has loaded. */
export function sketchOf({ figure }: Species, loadMesh: LoadMesh): HTMLElement {
  const canvas = element('canvas', 'sketch', [], {
    width: PLATE.width,
    height: PLATE.height,
    'aria-hidden': true,
  });
  const context = canvas.getContext('2d');
  if (!figure) return element('span');
  // A download that fails is reported where it is made.
  const loading = loadMesh(figure.levels[SKETCHED_LEVEL].file).catch(() => null);
  void loading.then((mesh) => context && mesh && paint(context, mesh, figure.extent));
  return canvas;
}
