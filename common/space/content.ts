import { checkBeasts } from './check-beasts.ts';
import { checkLayout } from './check-layout.ts';
import { type GoalSpec, SUBJECTS } from './goal.ts';
import type { ItemSpec } from './item.ts';
import type { PieceSpec } from './piece.ts';
import type { PropSpec } from './prop.ts';
import type { Space, SpeciesSpec } from './space.ts';

interface Entry {
  /** The pack's address and the name. Saves store this. */
  readonly id: string;
  /** The place in the table. Messages carry this. */
  readonly index: number;
}

export type Item = ItemSpec & Entry;
export type PieceKind = PieceSpec & Entry & { readonly price: readonly Stack[] };
export type Species = SpeciesSpec & Entry;

/** `subject` is the id of what it names, or empty. */
export type Goal = GoalSpec & { readonly subject: string; readonly alternatives: readonly string[] };

export interface Table<Of> {
  readonly all: readonly Of[];
  /** Throws, listing the choices, when there is none of that name. */
  named(name: string): Of;
  withId(id: string): Of | undefined;
}

export interface Stack {
  readonly item: Item;
  readonly count: number;
  /** How many of its uses are spent. */
  readonly used?: number;
}

export interface Recipe {
  readonly makes: Stack;
  readonly costs: readonly Stack[];
  readonly station: PieceKind | null;
  readonly group: string | null;
}

/** A space's definitions, numbered, with every reference between them checked. */
export interface Content {
  readonly address: string;
  readonly space: Space;
  readonly species: Table<Species>;
  readonly items: Table<Item>;
  readonly pieces: Table<PieceKind>;
  readonly props: Table<PropSpec & Entry>;
  readonly recipes: readonly Recipe[];
  readonly goals: readonly Goal[];
}

const NOUNS = { species: 'species', props: 'prop', items: 'item', pieces: 'piece' };

function createTable<Spec extends { name: string }>(
  { address, space }: Pick<Content, 'address' | 'space'>,
  list: keyof typeof NOUNS,
  specs: readonly Spec[],
): Table<Spec & Entry> {
  const noun = NOUNS[list];
  const packAt = (index: number): string =>
    space.lenders.find((lender) => index < lender[list])?.address ?? address;
  const all = specs.map((spec, index) => ({ ...spec, id: `${packAt(index)}#${spec.name}`, index }));
  const byName = new Map(all.map((entry) => [entry.name, entry]));
  const byId = new Map(all.map((entry) => [entry.id, entry]));
  const twin = all.find((entry) => byName.get(entry.name) !== entry);
  if (twin) throw new Error(`${address} has more than one ${noun} named "${twin.name}".`);
  return {
    all,
    named(name) {
      const entry = byName.get(name);
      if (entry) return entry;
      throw new Error(`There is no ${noun} named "${name}". Choose from: ${[...byName.keys()].join(', ')}.`);
    },
    withId: (id) => byId.get(id),
  };
}

export function stacksOf(items: Table<Item>, counts: Readonly<Record<string, number>>): Stack[] {
  return Object.entries(counts).map(([name, count]) => ({ item: items.named(name), count }));
}

function checkReferences({ space, items, pieces }: Content): void {
  const checkModel = (name: string): void => {
    if (!Object.hasOwn(space.models, name)) throw new Error(`There is no model named "${name}".`);
  };
  for (const { held, use, turns = [] } of space.items) {
    if (held) checkModel(held.model);
    if (use?.kind === 'place') pieces.named(use.piece);
    for (const { item, bait = item } of use?.kind === 'fish' ? use.catches : [])
      stacksOf(items, { [item]: 1, [bait]: 1 });
    for (const { at, into } of turns) {
      if (!pieces.named(at).work) throw new Error(`Nothing can be left at the piece "${at}".`);
      stacksOf(items, into);
    }
  }
  for (const { model, door, work } of space.pieces) {
    checkModel(model);
    if (door) checkModel(door.model);
    if (work?.grows) checkModel(work.grows);
  }
  for (const { life } of space.species) stacksOf(items, life.harvest);
  for (const { pickup, yields } of space.props) {
    if (pickup) items.named(pickup.item);
    if (yields) stacksOf(items, yields.items);
  }
}

/** `address` is relative for a space that ships with the game, so that ids survive a change of host. */
export function createContent(address: string, space: Space): Content {
  const items = createTable({ address, space }, 'items', space.items);
  const priced = space.pieces.map((piece) => ({ ...piece, price: stacksOf(items, piece.costs) }));
  const pieces = createTable({ address, space }, 'pieces', priced);
  const species = createTable({ address, space }, 'species', space.species);
  const content: Content = {
    address,
    space,
    items,
    species,
    pieces,
    props: createTable({ address, space }, 'props', space.props),
    recipes: space.recipes.map(({ makes, count, costs, station, group = null }) => ({
      makes: { item: items.named(makes), count },
      costs: stacksOf(items, costs),
      station: station === undefined ? null : pieces.named(station),
      group,
    })),
    goals: space.goals.map((goal) => {
      const list = SUBJECTS[goal.deed];
      const idOf = (name?: string): string =>
        list && name ? { items, pieces, species }[list].named(name).id : '';
      return { ...goal, subject: idOf(goal.what), alternatives: goal.or?.map(idOf) ?? [] };
    }),
  };
  checkReferences(content);
  checkBeasts(content);
  checkLayout(content);
  return content;
}
