import * as v from 'valibot';
import { blocksAcross, cellsUnder, type LandBlock } from '#common/land/block.ts';
import { createScatter } from '#common/props/scatter.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Space } from '#common/space/space.ts';
import { MAX_THINGS, type Things, ThingSchema, withThings } from '#common/space/things.ts';
import type { Ground } from './state.ts';

const ThingJson = v.pipe(v.string(), v.parseJson(), ThingSchema);

/** What the editor has done to the space. */
export interface KnownEdits {
  things: Things;
  /** The space with those things in it. */
  layout: Space;
  readonly blocks: Map<number, LandBlock>;
}

type Edited = Ground & { readonly edits: KnownEdits };

export function learnOfBlock({ content, terrain, props, edits, reshape }: Edited, block: LandBlock): void {
  const { land } = content.space;
  if (block.index >= blocksAcross(land) ** 2) throw new MalformedError('It reshapes land that is not there');
  edits.blocks.set(block.index, block);
  const cells = cellsUnder(land, terrain.land.grid, block.index);
  reshape(block, cells);
  for (const cell of cells) props.forget(cell);
  terrain.stood.arrange(edits.layout);
}

export function setThings({ content, terrain, props, edits, rearrange }: Edited, things: Things): void {
  const layout = withThings(content.space, things);
  Object.assign(edits, { things, layout });
  props.scatterWith(createScatter(layout.props, layout.land, terrain.land, layout.spawns));
  terrain.stood.arrange(layout);
  rearrange?.(layout);
}

export function learnOfThings(known: Edited, { changes }: NewsOf<'things'>): void {
  const things = new Map(known.edits.things);
  for (const { id, json } of changes) {
    const thing = json === null ? null : v.safeParse(ThingJson, json);
    if (thing && !thing.success) throw new MalformedError('It adds something that no space can hold');
    if (thing) things.set(id, thing.output);
    else things.delete(id);
  }
  if (things.size > MAX_THINGS) throw new MalformedError('It adds too many things');
  setThings(known, things);
}
