import { parse } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import { bakeImport, type Imported } from '#bake/import/bake-import.ts';
import type { ClipRanges } from '#bake/import/clips.ts';
import { layoutOf, voidUnder } from '#bake/import/scene-space.ts';
import type { Corrections, Role } from '#bake/import/stance.ts';
import { messageOf } from '#common/errors.ts';
import { inSpace } from '#common/props/scatter-start.ts';
import { NonNegative, toName } from '#common/space/fields.ts';
import type { EmitFile } from '#common/space/files.ts';
import { MAX_SPACE_BYTES } from '#common/space/limits.ts';
import type { WrittenManifest } from '#common/space/manifest.ts';
import { readLand, readLimited, readWritten, reviseSpace } from './folder.ts';
import { grazerOf } from './grazer.ts';
import { hasStarterLand, STARTER } from './init.ts';
import { readModel } from './read-model.ts';

/** Metres between the start and the nearest side of a new model, and from one model's place to the next. */
const AHEAD_METRES = 5;
const ASIDE_METRES = 4;
const HERD = { count: 3, radius: 25 };
/** A scene on land is raised until its start is this far above the highest ground near that. */
const SCENE_CLEARANCE = { metres: 0.25, samples: 16 };

export interface AddOptions extends Corrections {
  readonly creature?: boolean;
  readonly scene?: boolean;
  readonly clips?: string;
  readonly name?: string;
}

const RangesSchema = v.record(
  v.string(),
  v.pipe(
    v.strictTuple([NonNegative, NonNegative]),
    v.check(([from, to]) => from <= to),
  ),
);

function readRanges(path: string): ClipRanges {
  const json = new TextDecoder().decode(readLimited(path, MAX_SPACE_BYTES));
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), RangesSchema), json);
  if (result.success) return result.output;
  throw new Error(`${path} must give each clip's first and last second, such as {"run": [0, 4]}.`);
}

function addProp(manifest: WrittenManifest, { spec }: Imported): WrittenManifest {
  const { placed = [], imports = [] } = manifest;
  if (placed.some(({ prop }) => prop === spec.name)) return manifest;
  const turn = imports.length - 1;
  const x = Math.ceil(turn / 2) * (turn % 2 === 0 ? -1 : 1) * ASIDE_METRES;
  const z = -Math.ceil(AHEAD_METRES + spec.bounds[1][2]);
  return {
    ...manifest,
    placed: [...placed, { prop: spec.name, near: 'start', x, y: manifest.spawns.start.y, z }],
  };
}

function addCreature(manifest: WrittenManifest, { spec }: Imported): WrittenManifest {
  const { species = [], ranges = [], spawns } = manifest;
  if (species.some(({ name }) => name === spec.name)) return manifest;
  const life = grazerOf(spec);
  const ahead = { x: 0, z: -HERD.radius - life.body.front, yaw: 0, near: 'start' };
  const { x, z } = inSpace(ahead, { start: { yaw: 0, ...spawns.start } });
  return {
    ...manifest,
    species: [...species, { name: spec.name, title: spec.title, life, model: spec.name }],
    ranges: [...ranges, { species: spec.name, x: Math.round(x), z: Math.round(z), ...HERD }],
  };
}

function liftOntoLand(
  folder: string,
  { land: landSpec }: WrittenManifest,
  { spec, spawns }: Imported,
): number {
  const land = readLand(folder, landSpec);
  const [least, greatest] = spec.bounds;
  const { samples, metres } = SCENE_CLEARANCE;
  const along = (axis: number, step: number): number =>
    least[axis] + ((greatest[axis] - least[axis]) * step) / (samples - 1);
  const heights = Array.from({ length: samples * samples }, (_, at) =>
    land.heightAt(along(0, at % samples), along(2, Math.floor(at / samples))),
  );
  return Math.max(0, ...heights) + metres - Math.min(...spawns.map(({ y }) => y));
}

/** A scene takes the place of the islet that a new space has. It stands on any land that the author has made. */
function addScene(
  manifest: WrittenManifest,
  scene: Imported,
  folder: string,
  emit: EmitFile,
): WrittenManifest {
  const isAlone = manifest.land.void === true || hasStarterLand(manifest);
  const layout = layoutOf(scene, isAlone ? 0 : liftOntoLand(folder, manifest, scene));
  const keep = <Entry>(entries: readonly Entry[] = [], samples: readonly unknown[]): Entry[] =>
    entries.filter((entry) => !isAlone || !samples.some((sample) => isDeepStrictEqual(entry, sample)));
  const isRelinked = ({ to }: { to: string }): boolean => layout.portals.some((portal) => portal.to === to);
  return {
    ...manifest,
    ...(isAlone && { play: 'visit', land: voidUnder(scene, (label, bytes) => emit(`land/${label}`, bytes)) }),
    spawns: { ...manifest.spawns, ...layout.spawns },
    placed: [
      ...keep(manifest.placed, STARTER.placed).filter(({ prop }) => prop !== scene.spec.name),
      ...layout.placed,
    ],
    portals: [
      ...keep(manifest.portals, STARTER.portals).filter((portal) => !isRelinked(portal)),
      ...layout.portals,
    ],
    ranges: keep(manifest.ranges, STARTER.ranges),
  };
}

function describe({ spec: { name, bounds, levels, poses } }: Imported, role: Role): string[] {
  const size = bounds[1].map((most, axis) => Number((most - bounds[0][axis]).toPrecision(3))).join(' by ');
  const shown = poses?.clips.flatMap(({ shows }) => shows ?? []) ?? [];
  return [
    `Added the ${role} "${name}": ${size} m, in ${levels.map(({ triangles }) => triangles).join(', ')} triangles.`,
    ...(role === 'creature'
      ? [shown.length > 0 ? `Its clips: ${shown.join(', ')}.` : 'It has no animation.']
      : []),
  ];
}

/** Adds a model to a space, or replaces the one of that name. Returns what to tell the author. */
export async function addModel(folder: string, file: string, options: AddOptions): Promise<string[]> {
  const manifest = readWritten(folder);
  const role: Role = options.scene ? 'scene' : options.creature || options.clips ? 'creature' : 'prop';
  const title = (options.name ?? parse(file).name).slice(0, 80);
  const name = toName(title, 'model');
  const ranges = options.clips === undefined ? undefined : readRanges(options.clips);
  let notes: string[] = [];
  await reviseSpace(folder, async (emit) => {
    const imported = await readModel(file)
      .then((model) =>
        bakeImport(model, { ...options, name, title, role, ranges }, (label, bytes) =>
          emit(`models/${name}/${label}`, bytes),
        ),
      )
      .catch((error: unknown) => {
        throw new Error(`${file} cannot be added. ${messageOf(error)}`, { cause: error });
      });
    notes = describe(imported, role);
    const imports = [...(manifest.imports ?? []).filter((other) => other.name !== name), imported.spec];
    return { prop: addProp, creature: addCreature, scene: addScene }[role](
      { ...manifest, imports },
      imported,
      folder,
      emit,
    );
  });
  return notes;
}
