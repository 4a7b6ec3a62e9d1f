import { BufferAttribute, Group } from 'three';
import { finestSpan } from '#common/land/pyramid.ts';
import { groundDistance, type Point } from '#common/math/point.ts';
import { smoothstep } from '#common/math/scalar.ts';
import type { LandView } from '../../jobs/land-jobs.ts';
import { HEADROOM_METRES, type Horizon, holdsFor, isBelowHorizon } from '../../land/horizon.ts';
import type { LandDetail } from '../../land/land-mesh.ts';
import type { LandStream } from '../../land/land-stream.ts';
import type { Layer } from '../layer.ts';
import type { Stage } from '../stage.ts';
import { LAND_DETAILS } from './land-details.ts';
import { createLandMaps } from './land-maps.ts';
import { createLandMaterials } from './land-materials.ts';
import { createLandShadow } from './land-shadow.ts';
import { createWedgeSurface } from './wedge-surface.ts';

/** After what stands on it, which then hides some of its pixels. */
const GROUND_ORDER = 10;
/** The next view is asked for once the eye has used this share of the room that the last one gave it. */
const STRAY_SHARE = 0.75;
/** A moving eye asks for a view from this share of that room ahead, which then lasts nearly twice as long. */
const LEAD_SHARE = 0.6;
/** An eye that has strayed further than this has jumped. */
const JUMP_SHARE = 4;
/** Climbing out of the patch only costs triangles, so it may go further before it asks. */
const CLIMB_SHARE = 2;
/** A flyer leaves the mist behind between these heights above the ground. */
const MIST_TOP_METRES = [20, 80];
/** While tiles are still arriving, views are this far apart at least. */
const STREAMING_SECONDS = 0.5;

/** What a view was asked for with. */
interface Request {
  readonly eye: Point;
  readonly detail: LandDetail;
  readonly revision: number;
  readonly hadNearTiles: boolean;
  readonly seconds: number;
}

/** The ground and the water. It keeps the stream's focus on the camera. */
export interface LandLayer extends Layer {
  /**
   * Whether hills hide all of an upright cylinder, up to the height `top`, in the frame last updated.
   * It may miss something hidden, but never names something that shows.
   */
  isHidden(x: number, z: number, radius: number, top: number): boolean;
  /** What `isHidden` answers from. Answers that were kept hold only while this stays the same. */
  horizon(): Horizon | null;
}

function aheadOf({ x, y, z }: Point, last: Point, strayMetres: number): Point {
  const strayed = groundDistance({ x, z }, last) / strayMetres;
  const isTravelling = strayed > STRAY_SHARE && strayed < JUMP_SHARE;
  const lead = isTravelling ? LEAD_SHARE / strayed : 0;
  return { x: x + (x - last.x) * lead, y, z: z + (z - last.z) * lead };
}

function mistAt({ spec, land }: LandStream, { x, y, z }: Point): number {
  const { mist = 0 } = spec.biomes[land.biomeAt(x, z)];
  return mist * smoothstep(MIST_TOP_METRES[1], MIST_TOP_METRES[0], y - land.heightAt(x, z));
}

export function createLandLayer(stage: Stage, stream: LandStream): LandLayer {
  const maps = createLandMaps(finestSpan(stream.spec));
  const materials = createLandMaterials(stage, stream.spec, maps);
  const ground = createWedgeSurface(materials.ground);
  const water = createWedgeSurface(materials.water);
  ground.mesh.renderOrder = GROUND_ORDER;
  const shadow = createLandShadow(stage.environment, stream);
  let shown: Request | null = null;
  let horizon: Horizon | null = null;
  let isInPatch = false;
  let isWaiting = false;
  let isLoading = true;
  ground.mesh.onAfterRender = (): void => {
    if (!isLoading) stream.lookFar();
  };
  const life = new AbortController();
  stage.renderer.domElement.addEventListener('webglcontextrestored', () => maps.uploadWhole(), {
    signal: life.signal,
  });

  function show({ mesh, skyline, paints }: LandView): void {
    const attributes = {
      position: new BufferAttribute(mesh.positions, 3),
      blend: new BufferAttribute(mesh.blends, 3),
    };
    ground.show(mesh.ground, attributes);
    water.show(mesh.water, { ...attributes, water: new BufferAttribute(mesh.waters, 4) });
    horizon = mesh.horizon;
    isInPatch = false;
    maps.paint(paints);
    maps.setSkyline(skyline);
    materials.skylineCentre.set(mesh.eye.x, mesh.eye.z);
  }

  async function refresh(request: Request): Promise<void> {
    isWaiting = true;
    const view = await stream.jobs.viewLand(request.eye, request.detail);
    if (life.signal.aborted) return;
    show(view);
    shown = request;
    isWaiting = false;
  }

  function isStale(eye: Point, seconds: number): boolean {
    if (!shown) return stream.hasNearTiles();
    if (shown.detail !== LAND_DETAILS[stage.quality]) return true;
    if (groundDistance(eye, shown.eye) > shown.detail.strayMetres * STRAY_SHARE) return true;
    if (Math.abs(eye.y - shown.eye.y) > HEADROOM_METRES * CLIMB_SHARE) return true;
    if (shown.revision === stream.land.revision) return false;
    const isUrgent = stream.isIdle() || shown.hadNearTiles !== stream.hasNearTiles();
    return isUrgent || seconds - shown.seconds > STREAMING_SECONDS;
  }

  return {
    object: new Group().add(ground.mesh, water.mesh),
    update(frame) {
      const { camera, frustum, seconds, deltaSeconds } = frame;
      isLoading = frame.isLoading;
      const { x, y, z } = camera.position;
      stream.focus(x, z);
      if (shown) stage.setMist(mistAt(stream, camera.position));
      if (!isWaiting && isStale(camera.position, seconds)) {
        const detail = LAND_DETAILS[stage.quality];
        void refresh({
          eye: shown ? aheadOf(camera.position, shown.eye, detail.strayMetres) : { x, y, z },
          detail,
          revision: stream.land.revision,
          hadNearTiles: stream.hasNearTiles(),
          seconds,
        });
      }
      // The shadows are worked out from what the last view surveyed.
      if (shown) shadow.update(shown.revision, deltaSeconds);
      isInPatch = horizon !== null && holdsFor(horizon, camera.position);
      ground.cull(frustum, isInPatch);
      water.cull(frustum, isInPatch);
    },
    isHidden: (x, z, radius, top) =>
      isInPatch && horizon !== null && isBelowHorizon(horizon, x, z, radius, top),
    horizon: () => (isInPatch ? horizon : null),
    isSettled: () =>
      shown !== null &&
      shown.hadNearTiles &&
      shadow.isSettled() &&
      groundDistance(stage.camera.position, shown.eye) < 2 * shown.detail.strayMetres,
    dispose() {
      life.abort();
      shadow.dispose();
      ground.dispose();
      water.dispose();
      for (const texture of Object.values(maps.textures)) texture.dispose();
    },
  };
}
