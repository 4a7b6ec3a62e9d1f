import { ArrayCamera, Matrix4, PerspectiveCamera, Vector3, type Vector4 } from 'three';
import { toDegrees } from '#common/math/angle.ts';

/** The view that decides what is drawn is this much wider than the eyes', which stand beside it. */
const CULLING_MARGIN = 1.08;
/** Of an eye's picture, a few tens of metres off. */
const CORNERS = [new Vector3(-1, -1, 0.99), new Vector3(1, 1, 0.99)];
const ASPECT_STEP = 0.1;

const fromHead = new Matrix4();
const corner = new Vector3();

export interface Eyes {
  readonly camera: ArrayCamera;
  /** Gives `head`, which is already in place, a lens that covers both eyes. */
  follow(pose: XRViewerPose, head: PerspectiveCamera): void;
}

/**
 * Both eyes share the head's view matrix, and each one's offset is folded into its projection. So the shaders,
 * which work relative to one `uEye`, draw in stereo as they are, and billboards face the same way for both.
 */
export function createEyes(viewportOf: (view: XRView) => Vector4): Eyes {
  const camera = new ArrayCamera();
  camera.matrixWorldAutoUpdate = false;

  function copyPlace(to: PerspectiveCamera, head: PerspectiveCamera): void {
    to.matrixWorld.copy(head.matrixWorld);
    to.matrixWorldInverse.copy(head.matrixWorldInverse);
  }

  return {
    camera,
    follow({ views, transform }, head) {
      let halfWidth = 0;
      let halfHeight = 0;
      head.updateMatrixWorld();
      camera.cameras.length = views.length;
      for (const [index, view] of views.entries()) {
        const eye = (camera.cameras[index] ??= new PerspectiveCamera());
        eye.viewport = viewportOf(view);
        eye.projectionMatrix
          .fromArray(view.projectionMatrix)
          .multiply(fromHead.fromArray(view.transform.inverse.matrix))
          .multiply(fromHead.fromArray(transform.matrix));
        eye.projectionMatrixInverse.copy(eye.projectionMatrix).invert();
        copyPlace(eye, head);
        for (const inPicture of CORNERS) {
          corner.copy(inPicture).applyMatrix4(eye.projectionMatrixInverse);
          halfWidth = Math.max(halfWidth, Math.abs(corner.x / corner.z));
          halfHeight = Math.max(halfHeight, Math.abs(corner.y / corner.z));
        }
      }
      // Rounded, since layers take any change of lens for a new outlook.
      head.fov = Math.ceil(toDegrees(2 * Math.atan(halfHeight * CULLING_MARGIN)));
      head.aspect = Math.ceil(halfWidth / halfHeight / ASPECT_STEP) * ASPECT_STEP;
      head.updateProjectionMatrix();
      camera.projectionMatrix.copy(head.projectionMatrix);
      copyPlace(camera, head);
    },
  };
}
