import { WORKSHOP } from '#common/space/address.ts';
import { MAX_KEPT_BYTES, splitKept } from '#common/space/kept.ts';
import { loadSpace } from '#common/space/load-space.ts';
import type { Thing } from '#common/space/things.ts';
import { unusedName } from '#common/unused-name.ts';
import { libraryOf } from '../offered-space.ts';
import type { Page } from '../page.ts';
import type { WantedWorld } from '../session/open-session.ts';
import { listWorlds } from '../storage/worlds.ts';
import { markStep } from '../travel/trail.ts';
import { importModel, modelAmong } from './maker.ts';

const LONGEST_NAME = 56;

/** A new world whose own space is a scene. The world keeps its files, so friends can join and it opens again. */
export async function worldOfScene(page: Page, dropped: readonly File[]): Promise<WantedWorld> {
  const [{ spec, files, alone }, content] = await Promise.all([
    importModel(modelAmong(dropped), { isAlone: true, isKept: true }),
    loadSpace(WORKSHOP, libraryOf(page)),
  ]);
  const size = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  if (!alone || size > MAX_KEPT_BYTES)
    throw new Error(
      `${spec.title} takes ${size} bytes, and a world keeps ${MAX_KEPT_BYTES}. Add it to a space with fernwild space add.`,
    );
  const { land, spawns, placed, portals } = alone;
  const things: Thing[] = [
    { kind: 'imports', entry: spec },
    ...placed.map((entry) => ({ kind: 'placed' as const, entry })),
    ...portals.map((entry) => ({ kind: 'portals' as const, entry })),
  ];
  const tiles = [...files].flatMap(([name, bytes]) =>
    land.tiles.includes(name) ? [[name, bytes] as const] : splitKept(name, bytes),
  );
  const stem = spec.title.slice(0, LONGEST_NAME);
  const name = unusedName(await listWorlds(), stem, (number) => `${stem} ${number}`);
  markStep(WORKSHOP, name);
  return {
    name,
    content,
    ifNew: { space: { ...content.space, land, spawns }, tiles: Object.fromEntries(tiles), things },
    makeLand: () => Promise.resolve(null),
  };
}
