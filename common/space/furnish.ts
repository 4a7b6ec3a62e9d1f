import type { Built, Range } from './layout.ts';
import type { Behaviour } from './life.ts';
import { BACK, type Manifest } from './manifest.ts';
import type { Pack, Space, SpeciesSpec } from './space.ts';
import { inscriptionOf, showingIn } from './surface.ts';

const CALM_BEHAVIOURS = new Set<Behaviour['name']>(['herd', 'graze', 'roam']);
const WAY_BACK = { to: BACK, near: 'start', x: 0, z: 5, yaw: 180 };

function checkNamed(noun: string, specs: readonly { name: string }[], names: readonly string[]): void {
  const unknown = names.find((name) => !specs.some((spec) => spec.name === name));
  if (unknown === undefined) return;
  const choices = specs.map(({ name }) => name).join(', ');
  throw new Error(`There is no ${noun} named "${unknown}". Choose from: ${choices}.`);
}

/** Puts each placed prop where scattering looks for it, and lists the placed models. */
export function place({ props, imports }: Pack, placed: Manifest['placed']): Pick<Space, 'props' | 'stood'> {
  checkNamed(
    'prop',
    [...imports, ...props],
    placed.map(({ prop }) => prop),
  );
  const isImported = (name: string): boolean => imports.some((model) => model.name === name);
  return {
    stood: placed.filter(({ prop }) => isImported(prop)).map(({ prop, ...at }) => ({ model: prop, ...at })),
    props: props.map((spec) => {
      const own = placed.filter(({ prop }) => prop === spec.name && !isImported(prop));
      const at = [...(spec.scatter.at ?? []), ...own.map(({ prop: _prop, ...where }) => where)];
      return own.length === 0 ? spec : { ...spec, scatter: { ...spec.scatter, at } };
    }),
  };
}

/** A species that is given a range may walk all of it, whatever its biomes. */
function withinRanges(spec: SpeciesSpec, ranges: readonly Range[], manifest: Manifest): SpeciesSpec {
  const own = ranges.filter(({ species }) => species === spec.name);
  if (own.length === 0) return spec;
  const biomes = Object.fromEntries(manifest.land.biomes.map(({ name }) => [name, 1]));
  const radius = Math.min(...own.map((range) => range.radius));
  return { ...spec, life: { ...spec.life, range: { ...spec.life.range, biomes, radius } } };
}

function calmed(spec: SpeciesSpec): SpeciesSpec {
  const behaviours = spec.life.behaviours.filter(({ name }) => CALM_BEHAVIOURS.has(name));
  return { ...spec, life: { ...spec.life, behaviours } };
}

/** The pieces that portals and surfaces are. */
export function piecesFor(
  { portals, surfaces }: Pick<Manifest, 'portals' | 'surfaces'>,
  { pieces }: Pack,
): Built[] {
  const arch = pieces.find(({ opening }) => opening)?.name ?? '';
  if (!arch && portals.length > 0) {
    throw new Error('A space with portals needs a piece with an opening. Add "uses": "fernwild:island".');
  }
  checkNamed(
    'surface',
    pieces.filter(({ surface }) => surface),
    surfaces.map(({ piece }) => piece),
  );
  return [
    ...portals.map(({ to, ...at }) => ({ piece: arch, inscription: to, ...at })),
    ...surfaces.map((surface) => {
      const { piece, x, y, z, yaw, near } = surface;
      return { piece, x, y, z, yaw, near, inscription: inscriptionOf(showingIn(surface)) || undefined };
    }),
  ];
}

/** A space on another's content is one that players walk into, so it has a way back. In a scene there may be no room. */
function withWayBack({ portals, uses, land, spawns }: Manifest, { pieces }: Pack): Manifest['portals'] {
  const isNeeded = uses !== undefined && !land.void && !portals.some(({ to }) => to === BACK);
  return isNeeded && pieces.some(({ opening }) => opening)
    ? [...portals, { ...WAY_BACK, y: spawns.start.y }]
    : portals;
}

/** Works what a manifest sets out into the content, where the engine looks for it. */
export function furnish(manifest: Manifest, pack: Pack): Pack & Pick<Space, 'built' | 'stood'> {
  const { placed, ranges, play, surfaces } = manifest;
  const species = pack.species.map((spec) => withinRanges(spec, ranges, manifest));
  return {
    ...pack,
    ...place(pack, placed),
    species: play === 'visit' ? species.map(calmed) : species,
    built: [...manifest.built, ...piecesFor({ portals: withWayBack(manifest, pack), surfaces }, pack)],
  };
}
