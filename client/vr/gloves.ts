import { type BufferGeometry, CapsuleGeometry, Mesh, SphereGeometry, TorusGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Stage } from '../render/stage.ts';
import fragment from './shaders/glove.frag.glsl?raw';
import vertex from './shaders/thing.vert.glsl?raw';

// In a controller's grip space, in metres: a fist round a rod that runs along -z, with the wrist towards +y.
const FINGERS_ALONG_ROD = [-0.032, -0.011, 0.01, 0.03];
const CURL_RADIANS = 4.1;

/** `side` is 1 for the right hand, whose back faces +x. */
function shapeFist(side: -1 | 1): BufferGeometry {
  const firstAngle = side > 0 ? Math.PI * 2.2 - CURL_RADIANS : Math.PI * 0.8;
  const fingers = FINGERS_ALONG_ROD.map((z) =>
    new TorusGeometry(0.027, 0.0115, 6, 10, CURL_RADIANS).rotateZ(firstAngle).translate(0, 0, z),
  );
  const palm = new SphereGeometry(1, 12, 8).scale(0.024, 0.056, 0.046).translate(side * 0.022, 0.036, 0);
  const thumb = new CapsuleGeometry(0.013, 0.05, 3, 8)
    .rotateZ(side * -0.6)
    .rotateX(0.5)
    .translate(side * -0.01, 0.03, -0.042);
  const cuff = new CapsuleGeometry(0.029, 0.06, 4, 12).rotateX(0.35).translate(side * 0.018, 0.11, 0.016);
  return mergeGeometries([...fingers, palm, thumb, cuff]);
}

export function createGloves(stage: Stage): Record<'left' | 'right', Mesh> {
  const material = stage.createMaterial({ name: 'vr-glove', vertex, fragment });
  const [left, right] = ([-1, 1] as const).map((side) => new Mesh(shapeFist(side), material));
  left.matrixAutoUpdate = right.matrixAutoUpdate = false;
  return { left, right };
}
