import * as v from 'valibot';
import type { GroundPoint } from '#common/math/point.ts';
import type { Built } from '#common/space/layout.ts';
import { toDegrees } from '#common/math/angle.ts';
import { parseManifest } from '#common/space/manifest.ts';
import { layoutOfThings, MAX_THINGS, type Thing, ThingSchema } from '#common/space/things.ts';
import { playersIn, spaceOf } from '../spaces/party.ts';
import type { SpaceState, World } from '../world.ts';
import { applyChange } from './apply.ts';
import { blocksDabbed, type Dab } from './brush.ts';
import { type Change, createChange } from './edits.ts';

const MAX_HISTORY = 200;

/** What the owner's editor asks for. With `continues`, it is undone together with the one before. */
export type Edit =
  | { readonly kind: 'dab'; readonly dab: Dab; readonly continues: boolean }
  | {
      readonly kind: 'things';
      readonly things: readonly (readonly [number, Thing | null])[];
      readonly continues: boolean;
    }
  | { readonly kind: 'undo' | 'redo' }
  | { readonly kind: 'open'; readonly isOpen: boolean }
  /** Sets the owner's hunter down. */
  | { readonly kind: 'stand'; readonly at: GroundPoint & { readonly ceiling?: number } };

export interface History {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** Whatever the editor makes must be a valid space once it is exported. */
function checkThings({ edits, content }: SpaceState, changes: Change['things']): void {
  const things = new Map(edits.things);
  for (const [id, thing] of changes) {
    if (thing?.kind === 'ranges') content.species.named(thing.entry.species);
    if (thing) things.set(id, v.parse(ThingSchema, thing));
    else things.delete(id);
  }
  if (things.size > MAX_THINGS) throw new Error(`The editor adds at most ${MAX_THINGS} things to a space.`);
  const { format, title, land, spawns } = content.space;
  const layout = layoutOfThings(things);
  parseManifest(
    JSON.stringify({ format, title, land, ...layout, spawns: { ...spawns, ...layout.spawns } }),
    title,
  );
}

function changeOf(space: SpaceState, wish: Extract<Edit, { continues: boolean }>): Change {
  const change = createChange();
  if (wish.kind === 'dab') {
    const blocks = space.land.spec.void ? [] : blocksDabbed(space.land, wish.dab, space.edits.revision);
    for (const block of blocks) change.blocks.set(block.index, block);
  } else {
    for (const [id, thing] of wish.things) change.things.set(id, thing);
    checkThings(space, change.things);
  }
  return change;
}

function remember({ edits: { done, undone } }: SpaceState, undo: Change, continues: boolean): void {
  const earlier = (continues && done.pop()) || createChange();
  done.push({
    blocks: new Map([...undo.blocks, ...earlier.blocks]),
    things: new Map([...undo.things, ...earlier.things]),
  });
  done.splice(0, done.length - MAX_HISTORY);
  undone.length = 0;
}

/** Throws a message that the owner can read, and then nothing has changed. */
export function edit(world: World, wish: Edit): History {
  const owner = playersIn(world).find(({ isOwner }) => isOwner);
  const space = owner && spaceOf(world, owner);
  if (!space || space.content.space.lenders.length === 0) throw new Error('This space cannot be edited.');
  const { edits } = space;
  if (wish.kind === 'open') {
    edits.isOpen = wish.isOpen;
  } else if (wish.kind === 'stand') {
    owner.destination = wish.at;
  } else if ('continues' in wish) {
    remember(space, applyChange(world, space, changeOf(space, wish)), wish.continues);
  } else {
    const [from, to] = wish.kind === 'undo' ? [edits.done, edits.undone] : [edits.undone, edits.done];
    const change = from.pop();
    if (change) to.push(applyChange(world, space, change));
  }
  return { canUndo: edits.done.length > 0, canRedo: edits.undone.length > 0 };
}

/** What players have built in a space, as a space.json lists it. */
export function builtIn({ spaces }: World, address: string): Built[] {
  const pieces = [
    ...(spaces.find(({ content }) => content.address === address)?.pieces.values() ?? []),
  ].flat();
  return pieces
    .filter(({ isFixed, kind }) => !isFixed && kind.role !== 'grave' && kind.role !== 'bundle')
    .map(({ kind, x, y, z, yaw, inscription }) => ({
      piece: kind.name,
      x,
      y,
      z,
      yaw: toDegrees(yaw),
      inscription: inscription || undefined,
    }));
}
