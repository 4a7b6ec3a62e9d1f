import type { Variant } from '#assets/quest.ts';
import type { FigureSpec } from '#common/space/figure.ts';
import type { Life } from '#common/space/life.ts';
import type { SpeciesSpec } from '#common/space/space.ts';

const HARVEST_FACTOR = 2;

function scaled<Numbers extends readonly number[]>(numbers: Numbers, size: number): Numbers {
  return numbers.map((metres) => Number((metres * size).toFixed(4))) as readonly number[] as Numbers;
}

/** Meshes and clips hold their lengths as shares of `extent`, so the same files serve at any size. */
function figureOf(figure: FigureSpec, { size, skin }: Variant): FigureSpec {
  const [extent, radius, grain, sockHeight] = scaled(
    [figure.extent, figure.bounds.radius, figure.skin.grain, figure.skin.sockHeight],
    size,
  );
  return {
    ...figure,
    extent,
    bounds: { centre: scaled(figure.bounds.centre, size), radius },
    bones: figure.bones.map((bone) => ({ ...bone, at: scaled(bone.at, size) })),
    clips: figure.clips.map((clip) => ({ ...clip, stride: scaled([clip.stride], size)[0] })),
    skin: { ...figure.skin, grain, sockHeight, stripesPerMetre: figure.skin.stripesPerMetre / size, ...skin },
  };
}

function lifeOf(life: Life, { size, health, attack }: Variant): Life {
  const { body } = life;
  const [front, back, radius, height] = scaled([body.front, body.back, body.radius, body.height], size);
  const capsules = body.capsules.map((capsule) => ({
    ...capsule,
    from: scaled(capsule.from, size),
    to: scaled(capsule.to, size),
    radius: scaled([capsule.radius], size)[0],
  }));
  return {
    ...life,
    health,
    body: { front, back, radius, height, capsules },
    attack: life.attack && {
      ...life.attack,
      reach: life.attack.reach * Math.sqrt(size),
      height: life.attack.height * size,
      ...attack,
    },
    behaviours: life.behaviours.filter(({ name }) => name !== 'avoid-fire' && name !== 'retreat'),
    // Ground that no species lists is closed to all of them.
    range: { ...life.range, abundance: 0, biomes: { 'ancient-ground': 1 }, group: [1, 1], opening: null },
    harvest: Object.fromEntries(
      Object.entries(life.harvest).map(([item, count]) => [item, count * HARVEST_FACTOR]),
    ),
  };
}

export function deriveVariant(species: readonly SpeciesSpec[], variant: Variant): SpeciesSpec {
  const { name, title, of } = variant;
  const base = species.find((other) => other.name === of);
  if (!base) throw new Error(`${name} is a variant of "${of}", which is no species.`);
  return {
    name,
    title,
    life: lifeOf(base.life, variant),
    figure: base.figure && figureOf(base.figure, variant),
  };
}
