import type { Frustum, Object3D, PerspectiveCamera } from 'three';

/** What every layer is told about the frame being drawn. */
export interface Frame {
  readonly camera: PerspectiveCamera;
  readonly frustum: Frustum;
  /** Since the page opened. */
  readonly seconds: number;
  readonly deltaSeconds: number;
  /** Until every layer has first settled. Nothing should be fetched that play can start without. */
  readonly isLoading: boolean;
  /** Whether the frame still has time for work that can wait, such as an upload. True at least once a frame. */
  hasSpareTime(): boolean;
}

/** One part of the picture. It owns its GPU resources and can rebuild them. */
export interface Layer {
  /** Holds a mesh for every material the layer will ever use, so that all can compile before play. */
  readonly object: Object3D;
  update(frame: Frame): void;
  /** Whether what is near the camera is on screen. Play starts when every layer agrees. */
  isSettled(): boolean;
  dispose(): void;
}
