import {
  BufferGeometry,
  type Camera,
  DoubleSide,
  GLSL3,
  Group,
  type IUniform,
  type Material,
  Mesh,
  RawShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLRenderer,
} from 'three';
import { type Environment, POINT_LIGHTS } from './environment.ts';
import { packUniforms } from './packed-uniforms.ts';
import atmosphere from './shaders/atmosphere.glsl?raw';
import depthFragment from './shaders/depth.frag.glsl?raw';
import environmentSource from './shaders/environment.glsl?raw';
import fragmentPrelude from './shaders/fragment.glsl?raw';
import lighting from './shaders/lighting.glsl?raw';
import vertexPrelude from './shaders/vertex.glsl?raw';

type DrawState = Omit<ShaderMaterialParameters, 'vertexShader' | 'fragmentShader' | 'glslVersion'>;

export interface MaterialOptions extends DrawState {
  name: string;
  /** GLSL ES 3.00. Everything in shaders/ is put in front of it. */
  vertex: string;
  fragment: string;
  uniforms?: Record<string, IUniform>;
  /**
   * Lets a mesh with `castShadow` cast one, through the same vertex shader with SHADOW_PASS defined.
   * 'cutout' runs the fragment shader too, so that it can discard.
   */
  shadow?: 'solid' | 'cutout';
}

/** Every material in use. Raw shaders have one program each, whatever mesh, target or preset draws them. */
export interface Materials {
  create(options: MaterialOptions): RawShaderMaterial;
  shadowTwinOf(material: Material): Material | undefined;
  /** Hands every material the environment as it is now. */
  refresh(): void;
  compile(renderer: WebGLRenderer, camera: Camera): Promise<void>;
}

export function createMaterials(environment: Environment): Materials {
  const packed = packUniforms(environment);
  const shadowTwins = new Map<Material, Material | undefined>();

  function build({
    vertex,
    fragment,
    uniforms,
    defines,
    ...state
  }: Omit<MaterialOptions, 'shadow'>): RawShaderMaterial {
    const shared = [packed.declarations, environmentSource, atmosphere, lighting];
    return new RawShaderMaterial({
      ...state,
      glslVersion: GLSL3,
      defines: { POINT_LIGHTS, ...defines },
      uniforms: { ...packed.uniforms, ...uniforms },
      vertexShader: [...shared, vertexPrelude, '#line 1', vertex].join('\n'),
      fragmentShader:
        fragment === depthFragment ? fragment : [...shared, fragmentPrelude, '#line 1', fragment].join('\n'),
    });
  }

  function buildShadowTwin({ name, vertex, fragment, uniforms, defines, shadow }: MaterialOptions): Material {
    return build({
      name: `${name}-shadow`,
      vertex,
      fragment: shadow === 'cutout' ? fragment : depthFragment,
      uniforms,
      defines: { ...defines, SHADOW_PASS: 1 },
      side: DoubleSide,
      colorWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: 1,
      polygonOffsetUnits: 2,
    });
  }

  return {
    create({ shadow, ...options }) {
      const material = build(options);
      const twin = shadow && buildShadowTwin({ ...options, shadow });
      shadowTwins.set(material, twin);
      material.addEventListener('dispose', () => {
        shadowTwins.delete(material);
        twin?.dispose();
      });
      return material;
    },
    shadowTwinOf: (material) => shadowTwins.get(material),
    refresh: () => packed.pack(),
    async compile(renderer, camera) {
      const samples = new Group();
      const nothing = new BufferGeometry();
      for (const material of [...shadowTwins].flat()) if (material) samples.add(new Mesh(nothing, material));
      await renderer.compileAsync(samples, camera);
    },
  };
}
