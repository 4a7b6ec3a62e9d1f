import * as v from 'valibot';
import { Name } from './fields.ts';
import { piecesFor, place } from './furnish.ts';
import { ImportSchema } from './import.ts';
import { RangeSchema } from './layout.ts';
import { type Manifest, PlacedSchema, PortalSchema } from './manifest.ts';
import { PLACE } from './place.ts';
import type { Space } from './space.ts';
import { SurfaceSchema } from './surface.ts';

export const MAX_THINGS = 2000;

/** What the editor has added to a space. Each holds an entry for one of a manifest's lists. */
export const ThingSchema = v.variant('kind', [
  v.object({ kind: v.literal('placed'), entry: PlacedSchema }),
  v.object({ kind: v.literal('portals'), entry: PortalSchema }),
  v.object({ kind: v.literal('surfaces'), entry: SurfaceSchema }),
  v.object({ kind: v.literal('ranges'), entry: RangeSchema }),
  v.object({
    kind: v.literal('spawns'),
    entry: v.object({ name: Name, x: PLACE.x, z: PLACE.z, y: PLACE.y, yaw: PLACE.yaw }),
  }),
  v.object({ kind: v.literal('imports'), entry: ImportSchema }),
]);

export type Thing = v.InferOutput<typeof ThingSchema>;
export type EntryOf<Kind extends Thing['kind']> = Extract<Thing, { kind: Kind }>['entry'];
/** By id. It is replaced, never changed. */
export type Things = ReadonlyMap<number, Thing>;

export function entriesOf<Kind extends Thing['kind']>(things: Iterable<Thing>, kind: Kind): EntryOf<Kind>[] {
  return [...things].filter((thing) => thing.kind === kind).map(({ entry }) => entry as EntryOf<Kind>);
}

/** A manifest's fields for these things, in the order of their ids. */
export function layoutOfThings(byId: Things): Required<Pick<Manifest, Thing['kind']>> {
  const things = [...byId].toSorted(([a], [b]) => a - b).map(([, thing]) => thing);
  return {
    placed: entriesOf(things, 'placed'),
    portals: entriesOf(things, 'portals'),
    surfaces: entriesOf(things, 'surfaces'),
    ranges: entriesOf(things, 'ranges'),
    imports: entriesOf(things, 'imports'),
    spawns: Object.fromEntries(entriesOf(things, 'spawns').map(({ name, ...at }) => [name, at])),
  };
}

/** A space with things added. One that names what the space does not have lies dormant. */
export function withThings(space: Space, things: Things): Space {
  if (things.size === 0) return space;
  const added = layoutOfThings(things);
  const pack = { ...space, imports: [...space.imports, ...added.imports] };
  const isNamed = (specs: readonly { name: string }[], name: string): boolean =>
    specs.some((spec) => spec.name === name);
  const standsAlone = ({ near }: { near?: string }): boolean => near === undefined;
  const { props, stood } = place(
    pack,
    added.placed
      .filter(standsAlone)
      .filter(({ prop }) => isNamed(pack.imports, prop) || isNamed(space.props, prop)),
  );
  const fixtures = {
    portals: space.pieces.some(({ opening }) => opening) ? added.portals.filter(standsAlone) : [],
    surfaces: added.surfaces.filter(standsAlone).filter(({ piece }) =>
      isNamed(
        space.pieces.filter(({ surface }) => surface),
        piece,
      ),
    ),
  };
  return {
    ...pack,
    props,
    stood: [...space.stood, ...stood],
    built: [...space.built, ...piecesFor(fixtures, pack)],
    ranges: [...space.ranges, ...added.ranges.filter(({ species }) => isNamed(space.species, species))],
    spawns: { ...space.spawns, ...added.spawns },
  };
}
