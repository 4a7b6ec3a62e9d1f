import type { ProfileReport } from '#common/profiler.ts';
import type { Refusal } from '#common/rules/refusal.ts';

// All that the interface knows of the game. Titles and names come from data or other players: show them as text.

export interface ItemView {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** For an `<img>`. */
  readonly iconUrl: string;
  /** What the `use` action does while it is held. */
  readonly use: 'attack' | 'eat' | 'place';
}

export interface StackView {
  readonly item: ItemView;
  readonly count: number;
}

export interface RecipeView {
  readonly makes: StackView;
  readonly costs: readonly { readonly item: ItemView; readonly count: number; readonly have: number }[];
  readonly refusal: Refusal | null;
}

/** What an action would do right now, such as "harvest" "Raptor". */
export interface Prompt {
  readonly action: 'interact' | 'use';
  readonly verb: 'pick-up' | 'harvest' | 'cook' | 'take' | 'eat' | 'place';
  readonly subject: string;
  readonly refusal: Refusal | null;
}

export interface FriendView {
  readonly name: string;
  /** The yaw that faces them, in radians. */
  readonly bearing: number;
  readonly distance: number;
  /** Where their name tag goes, from 0 to 1 across and down the picture; null when out of view. */
  readonly tag: { readonly x: number; readonly y: number } | null;
}

export interface GoalView {
  readonly text: string;
  /** The action that does it, so that the hint can show the control of the device in hand. */
  readonly action: 'interact' | 'use' | 'inventory' | 'invite';
  readonly done: number;
  readonly needed: number;
}

/** One live object, current at each `refresh`. `slots` and `recipes` are new arrays whenever they change. */
export interface PlayView {
  readonly role: 'solo' | 'host' | 'guest';
  /** Each from 0 to 1. */
  readonly health: number;
  readonly stamina: number;
  readonly food: number;
  /** While dead: the title of the creature that did it, if one did. */
  readonly death: { readonly killer: string | null } | null;
  /** 24 slots; the first six are the hotbar. */
  readonly slots: readonly (StackView | null)[];
  readonly selectedSlot: number;
  readonly recipes: readonly RecipeView[];
  readonly prompt: Prompt | null;
  /** The creature aimed at or lately struck. */
  readonly quarry: { readonly title: string; readonly health: number } | null;
  readonly goal: GoalView | null;
  readonly friends: readonly FriendView[];
  /** Of the camera, in radians. */
  readonly yaw: number;
  readonly hour: number;
  readonly firstPerson: boolean;
}

export interface Invitation {
  readonly link: string;
  readonly reach: 'this-device' | 'network' | 'internet';
}

export interface Profile {
  readonly frame: ProfileReport;
  readonly tick: ProfileReport;
  /** Ready to print, such as "Triangles" and "104,211". */
  readonly figures: Readonly<Record<string, string>>;
}

export interface PlayCommands {
  /** Merges like stacks and swaps unlike ones. */
  moveStack(from: number, to: number): void;
  /** By index into `recipes`. */
  craft(recipe: number): void;
  respawn(): void;
  /** Opens the world to friends; a guest gets the link that they came by. Rejects with a plain message. */
  invite(): Promise<Invitation>;
  /** Saves and returns to the title screen. */
  quit(): void;
  /** A line of the console. Resolves to its output and rejects on refusal. */
  run(line: string): Promise<string>;
  /** Averages since the last call. */
  profile(): Promise<Profile>;
  /** A sound of the interface itself. */
  playTap(): void;
}

export type Notice =
  | { readonly kind: 'gained'; readonly stack: StackView }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'joined' | 'left'; readonly name: string }
  | { readonly kind: 'goal-done'; readonly text: string }
  /** The player was hurt, or their own blow landed. */
  | { readonly kind: 'hurt' | 'struck' }
  /** A lasting warning, such as a save that failed. Null text takes it down. */
  | {
      readonly kind: 'trouble';
      readonly topic: 'save' | 'network' | 'sound' | 'speed';
      readonly text: string | null;
    };
