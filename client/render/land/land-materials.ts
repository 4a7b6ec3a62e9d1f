import { Color, DoubleSide, type IUniform, type Material, Vector2, Vector3 } from 'three';
import { finestSpan } from '#common/land/pyramid.ts';
import type { LandSpec } from '#common/space/land.ts';
import { GRASS_TONES } from '../../land/grass-tones.ts';
import { SKYLINE } from '../../land/skyline.ts';
import { MORPH_SHARE } from '../../land/triangulate.ts';
import fracture from '../shaders/fracture.glsl?raw';
import type { Stage } from '../stage.ts';
import groundFragment from './ground.frag.glsl?raw';
import groundVertex from './ground.vert.glsl?raw';
import type { LandMaps } from './land-maps.ts';
import morph from './morph.glsl?raw';
import waterFragment from './water.frag.glsl?raw';
import waterVertex from './water.vert.glsl?raw';

/** Ash darkens bare ground up to this far from a crater. */
const ASH_METRES = 900;

export interface LandMaterials {
  readonly ground: Material;
  readonly water: Material;
  /** The x and z that the skyline was traced from. */
  readonly skylineCentre: Vector2;
}

export function createLandMaterials(stage: Stage, spec: LandSpec, maps: LandMaps): LandMaterials {
  const skylineCentre = new Vector2();
  const values = {
    ...maps.textures,
    uMapTransform: new Vector2(1 / spec.size, 0.5 + 0.5 / finestSpan(spec)),
    uMorphShare: MORPH_SHARE,
    uSand: new Color(spec.colours.sand),
    uRock: new Color(spec.colours.rock),
    uCanopy: new Color(spec.colours.canopy),
    uShallows: new Color(spec.colours.shallows),
    uDeeps: new Color(spec.colours.deeps),
    uCrater: new Vector3(spec.crater?.x, spec.crater?.z, spec.crater ? ASH_METRES : 0),
    uSnowLine: spec.snowLine,
    uLush: new Vector3(...GRASS_TONES.lush),
    uDry: new Vector3(...GRASS_TONES.dry),
    uToneScales: new Vector2(GRASS_TONES.patchesPerMetre, GRASS_TONES.driftsPerMetre),
    uSkylineCentre: skylineCentre,
    uSkylineLimits: new Vector2(SKYLINE.furthest, SKYLINE.highest),
    uSkylineRings: new Vector3(SKYLINE.firstMetres, Math.log2(SKYLINE.growth), SKYLINE.rings),
  };
  const uniforms: Record<string, IUniform> = {};
  for (const [name, value] of Object.entries(values)) uniforms[name] = { value };

  return {
    skylineCentre,
    ground: stage.createMaterial({
      name: 'ground',
      vertex: morph + groundVertex,
      fragment: fracture + groundFragment,
      uniforms,
    }),
    water: stage.createMaterial({
      name: 'water',
      vertex: morph + waterVertex,
      fragment: waterFragment,
      uniforms,
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
    }),
  };
}
