import { Color, DataTexture, type IUniform, Matrix4, type Texture, Vector2, Vector3 } from 'three';
import { createFlatNoise, createSolidNoise } from './noise.ts';

/** The size of the pool of point lights. A preset may use fewer. */
export const POINT_LIGHTS = 6;
/** Shader time wraps, to keep its precision. Any rate that is a multiple of 0.001 a second wraps unseen. */
export const SHADER_TIME_WRAP_SECONDS = 1000;

/** The uniforms that every material shares. Colours are linear, and directions point at the source. */
export type Environment = {
  /** The player's camera, in the shadow pass too. */
  uEye: IUniform<Vector3>;
  uTime: IUniform<number>;
  /** 1 while the eye is under water. */
  uUnderwater: IUniform<number>;
  /** How hard it rains, 0 to 1. */
  uRain: IUniform<number>;
  /** The way it blows (x, z), and its strength. */
  uWind: IUniform<Vector3>;
  uNoise2: IUniform<Texture>;
  uNoise3: IUniform<Texture>;
  /** The disc that glows: the sun's, or the moon's at night. */
  uSunDirection: IUniform<Vector3>;
  uSkyHorizon: IUniform<Color>;
  uSkySunward: IUniform<Color>;
  uSkyMiddle: IUniform<Color>;
  uSkyZenith: IUniform<Color>;
  uSkyGlow: IUniform<Color>;
  uHazeColour: IUniform<Color>;
  /** Density per metre at sea level, and how fast that falls per metre of height. */
  uHaze: IUniform<Vector2>;
  /** The share of the sun's glare that the haze shows. */
  uHazeGlare: IUniform<number>;
  uWaterHaze: IUniform<Color>;
  /** Exposure, and how much colour dim light loses. */
  uGrade: IUniform<Vector2>;
  /** Sunlight or moonlight. It stands higher than a low disc, so that the ground stays lit. */
  uLightDirection: IUniform<Vector3>;
  uLightColour: IUniform<Color>;
  uAmbientSky: IUniform<Color>;
  uAmbientGround: IUniform<Color>;
  /** A soft light from the camera's side, so that backlit figures keep their colour. */
  uFillDirection: IUniform<Vector3>;
  uFillColour: IUniform<Color>;
  /** How far the clouds' shadows have drifted (x, z), in repeats, and how dark they are. */
  uCloudShadow: IUniform<Vector3>;
  /** The sunlight that the hills let through at two moments (red and green). The land layer sets both. */
  uLandShade: IUniform<Texture>;
  /** The scale and offset from metres to that texture, and how far it is from one moment to the other. */
  uLandShadeMap: IUniform<Vector3>;
  /** How strongly flames show against the daylight, 0 to 1. */
  uFirelight: IUniform<number>;
  uPointLightCount: IUniform<number>;
  /** x, y, z and strength for each. */
  uPointLights: IUniform<Float32Array>;
  uShadowMap: IUniform<Texture | null>;
  /** From metres relative to the eye, to the shadow map. */
  uShadowMatrix: IUniform<Matrix4>;
  /** One texel, as a share of the map and in metres. */
  uShadowTexel: IUniform<Vector2>;
  uShadowTaps: IUniform<number>;
};

function createWhiteTexture(): Texture {
  const texture = new DataTexture(new Uint8Array(4).fill(255));
  texture.needsUpdate = true;
  return texture;
}

export function createEnvironment(): Environment {
  return {
    uEye: { value: new Vector3() },
    uTime: { value: 0 },
    uUnderwater: { value: 0 },
    uRain: { value: 0 },
    uWind: { value: new Vector3() },
    uNoise2: { value: createFlatNoise() },
    uNoise3: { value: createSolidNoise() },
    uSunDirection: { value: new Vector3() },
    uSkyHorizon: { value: new Color() },
    uSkySunward: { value: new Color() },
    uSkyMiddle: { value: new Color() },
    uSkyZenith: { value: new Color() },
    uSkyGlow: { value: new Color() },
    uHazeColour: { value: new Color() },
    uHaze: { value: new Vector2() },
    uHazeGlare: { value: 1 },
    uWaterHaze: { value: new Color() },
    uGrade: { value: new Vector2() },
    uLightDirection: { value: new Vector3() },
    uLightColour: { value: new Color() },
    uAmbientSky: { value: new Color() },
    uAmbientGround: { value: new Color() },
    uFillDirection: { value: new Vector3() },
    uFillColour: { value: new Color() },
    uCloudShadow: { value: new Vector3() },
    uLandShade: { value: createWhiteTexture() },
    uLandShadeMap: { value: new Vector3() },
    uFirelight: { value: 1 },
    uPointLightCount: { value: 0 },
    uPointLights: { value: new Float32Array(POINT_LIGHTS * 4) },
    uShadowMap: { value: null },
    uShadowMatrix: { value: new Matrix4() },
    uShadowTexel: { value: new Vector2() },
    uShadowTaps: { value: 1 },
  };
}
