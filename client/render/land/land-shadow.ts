import { DataTexture, LinearFilter, RGFormat, Vector3 } from 'three';
import { finestSpan } from '#common/land/pyramid.ts';
import { toRadians } from '#common/math/angle.ts';
import { SHADE_STRIDE } from '../../land/land-shade.ts';
import type { LandStream } from '../../land/land-stream.ts';
import type { Environment } from '../environment.ts';

/** The light turns this far from one map to the next. */
const STEP_ANGLE = toRadians(0.5);
/** After a jump of more than this, the old map is no use to fade from. */
const JUMP_ANGLE = toRadians(5);
/** A little less than the sun takes to turn one step. */
const FADE_SECONDS = 2;

/** Lends every material the shadows of hills, fading from one map to the next as the light turns. */
export interface LandShadow {
  /** `revision` is that of the land last viewed. */
  update(revision: number, deltaSeconds: number): void;
  /** Whether the map was made for about the present light. */
  isSettled(): boolean;
  dispose(): void;
}

export function createLandShadow(environment: Environment, stream: LandStream): LandShadow {
  const { uLandShade, uLandShadeMap, uLightDirection } = environment;
  const texels = finestSpan(stream.spec) / SHADE_STRIDE;
  /** Red is the last map and green the next. */
  const bytes = new Uint8Array(2 * texels * texels).fill(255);
  const texture = new DataTexture(bytes, texels, texels, RGFormat);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  const unshaded = uLandShade.value;
  uLandShade.value = texture;
  uLandShadeMap.value.set(1 / stream.spec.size, 0.5 + 0.5 / texels, 1);
  const shownLight = new Vector3();
  let shownRevision = -1;
  let isWaiting = false;
  let isDisposed = false;

  async function refresh(): Promise<void> {
    isWaiting = true;
    const light = uLightDirection.value.clone();

    const shade = await stream.jobs.shadeLand(light);
    if (isDisposed) return;
    for (let texel = 0; texel < shade.length; texel++) {
      bytes[2 * texel] = bytes[2 * texel + 1];
      bytes[2 * texel + 1] = shade[texel];
    }
    texture.needsUpdate = true;
    uLandShadeMap.value.z = Number(light.angleTo(shownLight) > JUMP_ANGLE);
    shownLight.copy(light);
    isWaiting = false;
  }

  const isSettled = (): boolean => uLightDirection.value.angleTo(shownLight) <= JUMP_ANGLE;

  return {
    isSettled,
    update(revision, deltaSeconds) {
      const map = uLandShadeMap.value;
      map.z = Math.min(1, map.z + deltaSeconds / FADE_SECONDS);
      const isStale = shownRevision !== revision || uLightDirection.value.angleTo(shownLight) > STEP_ANGLE;
      const canFade = map.z === 1 || !isSettled();
      if (isWaiting || !isStale || !canFade) return;
      shownRevision = revision;
      void refresh();
    },
    dispose() {
      isDisposed = true;
      if (uLandShade.value === texture) uLandShade.value = unshaded;
      texture.dispose();
    },
  };
}
