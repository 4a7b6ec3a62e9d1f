import * as v from 'valibot';
import { between, listOf, Name, Reference } from './fields.ts';
import { PLACE } from './place.ts';
import { CONTENT, OWN, parseAs } from './space.ts';

/** A portal with this for its address leads wherever the player came from. */
export const BACK = 'back';

/** A space.json, as its author writes it. `loadSpace` makes a whole `Space` of it. */
export const ManifestSchema = v.strictObject({
  $schema: v.optional(v.string()),
  ...OWN,
  /** Another space, whose content this one has too. */
  uses: v.optional(Reference),
  ...v.partial(v.object(CONTENT)).entries,
  placed: v.optional(
    listOf(v.strictObject({ prop: Name, ...PLACE, scale: v.optional(between(0.1, 4), 1) }), 10_000),
    [],
  ),
  portals: v.optional(listOf(v.strictObject({ to: Reference, ...PLACE }), 256), []),
});

export type Manifest = v.InferOutput<typeof ManifestSchema>;
/** With its defaults left out. */
export type WrittenManifest = v.InferInput<typeof ManifestSchema>;

/** Throws an error that names the space, the field and what is wrong with it. */
export function parseManifest(json: string, address: string): Manifest {
  return parseAs(ManifestSchema, json, address);
}
