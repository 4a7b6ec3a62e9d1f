import { cellAt, cellsAround } from '#common/grid.ts';
import { cellsUnder, type LandBlock } from '#common/land/block.ts';
import type { GroundPoint } from '#common/math/point.ts';
import { createScatter } from '#common/props/scatter.ts';
import type { Range } from '#common/space/layout.ts';
import { type Thing, withThings } from '#common/space/things.ts';
import { forgetObstacles } from '../creatures/creatures.ts';
import { refit } from '../spaces/fixtures.ts';
import { changeRanges } from '../spaces/ranges.ts';
import type { SpaceState, World } from '../world.ts';
import { blockAt } from './brush.ts';
import { type Change, createChange } from './edits.ts';
import { recordBlock, recordThing } from './records.ts';

/** No prop or clearing, but for an imported one, reaches further than this from its place. */
const THING_METRES = 32;

/** Scatters cells afresh, the world's own copies too. */
function refresh(space: SpaceState, cells: Iterable<number>): void {
  for (const cell of new Set(cells)) {
    space.props.forget(cell);
    if (space.props.changed.has(cell) && space.land.isReady(cell)) {
      space.props.regrow(cell);
      space.unsaved.cells.add(cell);
    }
    forgetObstacles(space.creatures, cell);
  }
}

function reshape({ records }: World, space: SpaceState, blocks: readonly LandBlock[]): void {
  const { land, edits, content, layout } = space;
  for (const block of blocks) {
    land.reshape(block);
    edits.blocks.set(block.index, block);
    edits.revision++;
    recordBlock(records, content.address, block);
  }
  const cells = new Set(blocks.flatMap(({ index }) => cellsUnder(land.spec, land.grid, index)));
  space.terrain.stood.arrange(layout);
  refit(space, ({ x, z }) => cells.has(cellAt(land.grid, x, z)));
  refresh(space, cells);
}

function swapThings({ records }: World, space: SpaceState, changes: Change['things']): void {
  const { edits, content, land } = space;
  const things = new Map(edits.things);
  const touched: Thing[] = [];
  const rangesOf = (thing?: Thing | null): Range[] => (thing?.kind === 'ranges' ? [thing.entry] : []);
  for (const [id, thing] of changes) {
    const old = things.get(id);
    changeRanges(space, rangesOf(old), rangesOf(thing));
    touched.push(...[old, thing].flatMap((either) => either ?? []));
    if (thing) things.set(id, thing);
    else things.delete(id);
    recordThing(records, content.address, id, thing);
  }
  edits.things = things;
  const layout = withThings(content.space, things);
  space.layout = layout;
  space.props.scatterWith(createScatter(layout.props, layout.land, land, layout.spawns));
  const { stood } = space.terrain;
  const before = stood.models;
  stood.arrange(layout);
  refit(space, () => false);
  const models = [...before, ...stood.models];
  const reachAt = (at: GroundPoint): number =>
    Math.max(
      THING_METRES,
      ...models.filter(({ x, z }) => x === at.x && z === at.z).map(({ radius }) => radius),
    );
  refresh(
    space,
    touched.flatMap(({ entry }) =>
      'x' in entry ? cellsAround(land.grid, entry.x, entry.z, reachAt(entry)) : [],
    ),
  );
}

/** Makes a change, and records it. Returns the change that takes it back. */
export function applyChange(world: World, space: SpaceState, { blocks, things }: Change): Change {
  const undo = createChange();
  for (const index of blocks.keys())
    undo.blocks.set(index, space.edits.blocks.get(index) ?? blockAt(space.land, index));
  for (const id of things.keys()) undo.things.set(id, space.edits.things.get(id) ?? null);
  if (blocks.size > 0) reshape(world, space, [...blocks.values()]);
  if (things.size > 0) swapThings(world, space, things);
  world.isSaveUrgent = true;
  return undo;
}
