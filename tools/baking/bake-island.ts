import { goals } from '#assets/goals.ts';
import { build, fists } from '#assets/hunter.ts';
import { figure as hunterFigure } from '#assets/hunter/figure.ts';
import { population, portals, title } from '#assets/island.ts';
import { quest, raids, variants } from '#assets/quest.ts';
import { recipes } from '#assets/recipes.ts';
import { taming } from '#assets/taming.ts';
import { MANIFEST_FILE } from '#common/space/files.ts';
import { loadSpace } from '#common/space/load-space.ts';
import type { WrittenManifest } from '#common/space/manifest.ts';
import { SPACE_FORMAT, type Space } from '#common/space/space.ts';
import { readPicture } from './bake-bundled.ts';
import { type BakeStep, bakeCached, hashedName } from './cache.ts';
import { figureStep } from './figure-step.ts';
import { iconsStep } from './icons-step.ts';
import { landStep } from './land-step.ts';
import { modelsStep } from './models-step.ts';
import { propsStep } from './props-step.ts';
import { soundSteps } from './sounds-step.ts';
import { species } from './species.ts';
import { deriveVariant } from './variants.ts';
import { writeSpace } from './write-space.ts';

export interface BakeOptions {
  outFolder: string;
  cacheFolder: string;
  onProgress(stepName: string, done: number, total: number): void;
}

/** Bakes assets/ into a space: a space.json and the hashed files that it names. */
export async function bakeIsland({ outFolder, cacheFolder, onProgress }: BakeOptions): Promise<void> {
  const speciesSteps = species.map(({ figure, voice: _voice, ...spec }) => ({
    spec,
    step: figureStep(spec.name, figure),
  }));
  const steps = {
    landStep,
    propsStep,
    modelsStep,
    iconsStep,
    hunter: figureStep('hunter', hunterFigure),
  };
  const total = Object.keys(steps).length + speciesSteps.length + soundSteps.length;
  const files = new Map<string, Uint8Array | string>();
  let done = 0;

  async function bake<Result>(step: BakeStep<Result>): Promise<Result> {
    onProgress(step.name, done, total);
    const baked = await bakeCached(step, cacheFolder);
    for (const [name, bytes] of baked.files) files.set(name, bytes);
    done++;
    return baked.result;
  }

  const picture = readPicture('island');
  if (picture) files.set(hashedName('picture.webp', picture), picture);
  const space = {
    format: SPACE_FORMAT,
    title,
    picture: picture ? hashedName('picture.webp', picture) : undefined,
    portals,
    lasting: true,
    population,
    ...(await bake(steps.landStep)),
    props: await bake(steps.propsStep),
    models: await bake(steps.modelsStep),
    ...(await bake(steps.iconsStep)),
    hunter: { build, fists, figure: await bake(steps.hunter) },
    species: [] as Space['species'],
    sounds: [] as Space['sounds'],
    recipes,
    goals,
    quest,
    raids,
  } satisfies WrittenManifest;
  for (const { spec, step } of speciesSteps) space.species.push({ ...spec, figure: await bake(step) });
  space.species.push(...variants.map((variant) => deriveVariant(space.species, variant)));
  for (const entry of space.species) entry.taming = taming[entry.name];
  for (const step of soundSteps) space.sounds.push(await bake(step));

  // The island passes the checks that a stranger's space would, here rather than in a player's browser.
  const json = JSON.stringify(space);
  await loadSpace(MANIFEST_FILE, {
    site: new URL('file:///'),
    read: () => Promise.resolve(Buffer.from(json)),
  });
  files.set(MANIFEST_FILE, json);
  writeSpace(outFolder, files);
  onProgress('done', total, total);
}
