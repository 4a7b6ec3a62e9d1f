import * as v from 'valibot';
import { listOf, Name, Reference } from './fields.ts';
import { renameFiles } from './file-names.ts';
import { Scale } from './import.ts';
import { MAX_PLACED } from './limits.ts';
import { PLACE } from './place.ts';
import { CONTENT, OWN, parseAs } from './space.ts';
import { SurfaceSchema } from './surface.ts';

/** A portal with this for its address leads wherever the player came from. */
export const BACK = 'back';

/** `prop` names a prop or an imported model. */
export const PlacedSchema = v.strictObject({ prop: Name, ...PLACE, scale: v.optional(Scale, 1) });
export const PortalSchema = v.strictObject({ to: Reference, ...PLACE });

/** A space.json, as its author writes it. `loadSpace` makes a whole `Space` of it. */
export const ManifestSchema = v.strictObject({
  $schema: v.optional(v.string()),
  ...OWN,
  /** Another space, whose content this one has too. */
  uses: v.optional(Reference),
  ...v.partial(v.object(CONTENT)).entries,
  placed: v.optional(listOf(PlacedSchema, MAX_PLACED), []),
  portals: v.optional(listOf(PortalSchema, 256), []),
  surfaces: v.optional(listOf(SurfaceSchema, 256), []),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
/** With its defaults left out. */
export type WrittenManifest = v.InferInput<typeof ManifestSchema>;

/** Throws an error that names the space, the field and what is wrong with it. */
export function parseManifest(json: string, address: string): Manifest {
  return parseAs(ManifestSchema, json, address);
}

/** Each file that the manifest itself names. */
export function filesNamedBy(manifest: Manifest): string[] {
  const names = new Set<string>();
  renameFiles(ManifestSchema, manifest, (name) => (names.add(name), name));
  return [...names];
}
