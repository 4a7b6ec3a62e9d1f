import type { WorldSettings } from '#common/rules/world-settings.ts';
import type { JournalSource } from '../journal/journal-source.ts';
import type { CostView, ItemView } from './play-view.ts';

// What the interface knows of the body, the pack and the camp, and what it may ask of them.

export type Feeling =
  | 'drowning'
  | 'starving'
  | 'hungry'
  | 'parched'
  | 'thirsty'
  | 'freezing'
  | 'cold'
  | 'wet'
  | 'by-fire'
  | 'sheltered';

export interface BedView {
  readonly x: number;
  readonly z: number;
  /** The title of its biome. */
  readonly place: string;
  readonly distance: number;
  /** The yaw that faces it, in radians. */
  readonly bearing: number;
}

export interface BodyView {
  /** Each from 0 to 1. */
  readonly water: number;
  readonly warmth: number;
  readonly healthPoints: number;
  /** Gravest first. */
  readonly feelings: readonly Feeling[];
  /** A new array whenever it changes. */
  readonly meals: readonly { readonly item: ItemView; readonly minutes: number }[];
}

export interface CampView {
  readonly body: BodyView;
  readonly world: Readonly<WorldSettings>;
  /** The recipe that is pinned to the screen, and the one that the goal asks for, by index into `recipes`. */
  readonly pinnedRecipe: number | null;
  readonly wantedRecipe: number | null;
  /** The piece that the goal asks for, by index into the building menu. */
  readonly wantedPiece: number | null;
  /** What it takes to craft or build what the goal asks for. A new array whenever it changes. */
  readonly goalCosts: readonly CostView[];
  /** Whether the player has stepped up to a station to craft there. */
  readonly isAtStation: boolean;
  /** While they choose where to travel: their other beds. */
  readonly beds: readonly BedView[] | null;
  readonly needsRepair: boolean;
  readonly hasChestsNear: boolean;
}

/** A chest's slots count on from the pack's. */
export interface CampCommands {
  /** By index into `recipes`. */
  craft(recipe: number, batches: number): void;
  pinRecipe(recipe: number | null): void;
  /** Merges like stacks and swaps unlike ones. */
  moveStack(from: number, to: number): void;
  /** Moves a stack to a slot of the hotbar, and takes it in hand. */
  holdStack(from: number, to: number): void;
  /** `send` moves it between the pack and the open chest. */
  handleStack(how: 'eat' | 'split' | 'drop' | 'send', slot: number): void;
  /** `stow` adds to the stacks in the chests nearby, and `empty` takes all from the open one. */
  handlePack(how: 'sort' | 'stow' | 'empty' | 'repair'): void;
  /** Steps back from a chest, a station or a bed. */
  closeContainer(): void;
  travelTo(bed: BedView): void;
  /** Only a host's has any effect. */
  changeWorld(settings: WorldSettings): void;
  readJournal(): JournalSource;
  skipGoal(): void;
}
