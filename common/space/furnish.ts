import type { Built, Range } from './layout.ts';
import type { Behaviour } from './life.ts';
import { BACK, type Manifest } from './manifest.ts';
import type { PropSpec } from './prop.ts';
import type { Pack, SpeciesSpec } from './space.ts';

const CALM_BEHAVIOURS = new Set<Behaviour['name']>(['herd', 'graze', 'roam']);
const WAY_BACK = { to: BACK, near: 'start', x: 0, z: 5, yaw: 180 };

function checkNamed(noun: string, specs: readonly { name: string }[], names: readonly string[]): void {
  const unknown = names.find((name) => !specs.some((spec) => spec.name === name));
  if (unknown === undefined) return;
  const choices = specs.map(({ name }) => name).join(', ');
  throw new Error(`There is no ${noun} named "${unknown}". Choose from: ${choices}.`);
}

function withPlaces(spec: PropSpec, placed: Manifest['placed']): PropSpec {
  const at = placed.filter(({ prop }) => prop === spec.name).map(({ prop: _prop, ...place }) => place);
  return at.length === 0 ? spec : { ...spec, scatter: { ...spec.scatter, at } };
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

/** A space on another's content is one that players walk into, so it always has a way back. */
function portalsOf({ portals, uses }: Manifest, { pieces }: Pack): Built[] {
  const needsWayBack = uses !== undefined && !portals.some(({ to }) => to === BACK);
  const arch = pieces.find(({ opening }) => opening);
  if (!arch && portals.length > 0) {
    throw new Error('A space with portals needs a piece with an opening. Add "uses": "fernwild:island".');
  }
  return [...portals, ...(needsWayBack ? [WAY_BACK] : [])].flatMap(({ to, ...place }) =>
    arch ? [{ piece: arch.name, inscription: to, ...place }] : [],
  );
}

/** Works what a manifest sets out into the content, where the engine looks for it. */
export function furnish(manifest: Manifest, pack: Pack): Pack & { built: Built[] } {
  const { placed, ranges, play } = manifest;
  checkNamed(
    'prop',
    pack.props,
    placed.map(({ prop }) => prop),
  );
  const species = pack.species.map((spec) => withinRanges(spec, ranges, manifest));
  return {
    ...pack,
    props: pack.props.map((spec) => withPlaces(spec, placed)),
    species: play === 'visit' ? species.map(calmed) : species,
    built: [...manifest.built, ...portalsOf(manifest, pack)],
  };
}
