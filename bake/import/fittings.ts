import { DirectionalLight, type Light, type Object3D, PointLight, SpotLight, Vector3 } from 'three';
import * as v from 'valibot';
import { toDegrees, yawTowards } from '#common/math/angle.ts';
import { IMPORT_LIMITS, type ImportSpec, type Lamp } from '#common/space/import.ts';
import { checkLimit } from './model.ts';

// What a scene holds besides meshes: lights, links and spawn points.

/** glTF counts in lux and candela, of which Blender makes this many from a watt. */
const LUMENS_PER_WATT = 683;
/** Other programs write small numbers that are meant as they stand. No real light is as dim as this. */
const LEAST_REAL_INTENSITY = 40;

const Href = v.object({ href: v.string() });
const lenient = <Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<unknown, v.InferOutput<Schema> | undefined> => v.fallback(v.optional(schema), undefined);
/** three keeps a node's `extras` in its `userData`, beside the extensions that it does not know. */
const NodeData = v.object({
  href: lenient(v.string()),
  name: lenient(v.string()),
  gltfExtensions: lenient(
    v.object({
      OMI_link: lenient(v.object({ uri: v.string() })),
      OMI_spawn_point: lenient(v.object({ title: lenient(v.string()) })),
      MOZ_hubs_components: lenient(v.object({ link: lenient(Href), 'spawn-point': v.optional(v.unknown()) })),
    }),
  ),
});

export interface Marker {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Degrees. */
  readonly yaw: number;
}

export interface Markers {
  readonly links: (Marker & { readonly to: string })[];
  readonly spawns: (Marker & { readonly title: string })[];
}

/** A light shines, and a visitor looks, along the node's -z. */
function aheadOf(node: Object3D): Vector3 {
  return new Vector3(0, 0, -1).transformDirection(node.matrixWorld);
}

export function markersOf(root: Object3D): Markers {
  const markers: Markers = { links: [], spawns: [] };
  root.traverse((node) => {
    const { href, name = '', gltfExtensions: extensions } = v.parse(NodeData, node.userData);
    const hubs = extensions?.MOZ_hubs_components;
    const to = extensions?.OMI_link?.uri ?? hubs?.link?.href ?? href;
    const isSpawn = extensions?.OMI_spawn_point !== undefined || hubs?.['spawn-point'] !== undefined;
    if (!to && !isSpawn) return;
    const [{ x, y, z }, ahead] = [node.getWorldPosition(new Vector3()), aheadOf(node)];
    const marker = { x, y, z, yaw: toDegrees(yawTowards(ahead.x, ahead.z)) };
    if (to) markers.links.push({ ...marker, to });
    if (isSpawn) markers.spawns.push({ ...marker, title: extensions?.OMI_spawn_point?.title ?? name });
  });
  return markers;
}

export function lightsOf(root: Object3D): Pick<ImportSpec, 'lamps' | 'sun'> {
  const lights: Light[] = [];
  root.traverse(
    (node) =>
      [DirectionalLight, PointLight, SpotLight].some((Kind) => node instanceof Kind) &&
      lights.push(node as Light),
  );
  const isReal = lights.some(({ intensity }) => intensity >= LEAST_REAL_INTENSITY);
  const shineOf = ({ color, intensity }: Light): Lamp['light'] => {
    const { r, g, b } = color.clone().multiplyScalar(intensity / Math.PI / (isReal ? LUMENS_PER_WATT : 1));
    return [r, g, b];
  };
  const [sun] = lights
    .filter((light) => light instanceof DirectionalLight)
    .toSorted((a, b) => b.intensity - a.intensity);
  const lamps = lights
    .filter((light) => !(light instanceof DirectionalLight))
    .map(
      (light): Lamp => ({
        at: light.getWorldPosition(new Vector3()).toArray(),
        light: shineOf(light),
        cone:
          light instanceof SpotLight
            ? {
                towards: aheadOf(light).toArray(),
                inner: Math.cos(light.angle * (1 - light.penumbra)),
                outer: Math.cos(light.angle),
              }
            : undefined,
      }),
    );
  checkLimit(lamps.length, IMPORT_LIMITS.lamps, 'lamps');
  return { lamps, sun: sun && { from: aheadOf(sun).negate().toArray(), light: shineOf(sun) } };
}
