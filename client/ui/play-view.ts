import type { Impact } from '#common/rules/arms.ts';
import type { ProfileReport } from '#common/profiler.ts';
import type { Mishap } from '#common/rules/condition.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { CampCommands, CampView } from './camp-view.ts';
import type { Screen } from './screen-stack.ts';
import type { UiContext } from './ui-context.ts';
import type { Keeping } from './worlds/keeping-screen.ts';

// All that the interface knows of the game. Titles and names come from data or other players: show them as text.

export interface ItemView {
  readonly name: string;
  readonly title: string;
  readonly description: string;
  /** Its numbers, as short phrases. */
  readonly facts: readonly string[];
  readonly stackSize: number;
  /** For an `<img>`. */
  readonly iconUrl: string;
  /** What the `use` action does while it is held. */
  readonly use: 'attack' | 'eat' | 'place' | 'build' | 'shoot' | 'drink' | 'fish';
}

export interface StackView {
  readonly item: ItemView;
  readonly count: number;
  /** For what wears out or runs dry: how much is left, from 0 to 1. */
  readonly condition?: number;
}

export interface CostView extends StackView {
  readonly have: number;
}

export interface RecipeView {
  readonly makes: StackView;
  readonly costs: readonly CostView[];
  /** The title of the piece that must be near, if one must. */
  readonly station: string | null;
  readonly group: string | null;
  /** How many batches there are materials for. */
  readonly mostBatches: number;
  readonly refusal: Refusal | null;
}

export interface PieceView {
  readonly title: string;
  /** The title of the page of the building menu that it is on. */
  readonly group: string;
  readonly iconUrl: string;
  readonly costs: readonly CostView[];
}

export interface Marker {
  readonly kind: 'pin' | 'bed' | 'grave' | 'goal' | 'tames' | 'claws' | 'lair' | 'key' | 'gate';
  readonly x: number;
  readonly z: number;
  /** A pin's own words; it may be empty. */
  readonly label: string;
}

export interface MapView {
  /** Where the player is. */
  readonly x: number;
  readonly z: number;
  /** By cell of the land's grid: 1 once the player has been near. `revision` rises whenever it changes. */
  readonly explored: Uint8Array;
  readonly revision: number;
  /** A new array whenever it changes. */
  readonly markers: readonly Marker[];
}

/** What an action would do right now, such as "harvest" "Raptor". */
export interface Prompt {
  readonly action: 'interact' | 'use';
  readonly verb:
    | 'pick-up'
    | 'harvest'
    | 'chop'
    | 'mine'
    | 'revive'
    | 'feed'
    | 'saddle'
    | 'ride'
    | 'command'
    | 'dismount'
    | 'set'
    | 'call'
    | 'cook'
    | 'dry'
    | 'smelt'
    | 'sow'
    | 'craft'
    | 'mend'
    | 'use'
    | 'drink'
    | 'cast'
    | 'reel'
    | 'travel'
    | 'take'
    | 'eat'
    | 'place'
    | 'build'
    | 'open'
    | 'close'
    | 'claim'
    | 'sleep'
    | 'recover';
  readonly subject: string;
  readonly refusal: Refusal | null;
  /** How done, or how sound, the subject is, from 0 to 1. */
  readonly progress?: number;
}

export interface FriendView {
  readonly name: string;
  /** The yaw that faces them, in radians. */
  readonly bearing: number;
  readonly distance: number;
  readonly x: number;
  readonly z: number;
  /** Where their name tag goes, from 0 to 1 across and down the picture; null when out of view. */
  readonly tag: { readonly x: number; readonly y: number } | null;
}

export interface GoalView {
  readonly text: string;
  readonly hint?: string;
  /** The action that does it, so that the hint can show the control of the device in hand. */
  readonly action: 'interact' | 'use' | 'inventory' | 'invite' | 'build' | 'map' | 'crouch';
  readonly done: number;
  readonly needed: number;
}

/** One live object, current at each `refresh`. `slots` and `recipes` are new arrays whenever they change. */
export interface PlayView extends CampView {
  readonly role: 'solo' | 'host' | 'guest';
  /** Each from 0 to 1. */
  readonly health: number;
  readonly stamina: number;
  readonly food: number;
  /** While dead: what did it, a creature by its title or a mishap, and whether a grave is left. */
  readonly death: {
    readonly killer: string | null;
    readonly mishap: Mishap | null;
    readonly leavesGrave: boolean;
  } | null;
  /** The first six are the hotbar. */
  readonly slots: readonly (StackView | null)[];
  readonly selectedSlot: number;
  readonly recipes: readonly RecipeView[];
  /** Gear is worn simply by carrying it. These are the slots of what is worn now. */
  readonly wornSlots: readonly number[];
  /** The chest that the player has opened. It closes by itself when they leave it. `moveStack` counts its slots on from the pack's. */
  readonly container: { readonly title: string; readonly slots: readonly (StackView | null)[] } | null;
  /** While a building tool is held. `pieces` is a new array whenever it changes. */
  readonly building: { readonly pieces: readonly PieceView[]; readonly chosen: number } | null;
  /** How far a bow or a throwing arm is drawn, from 0 to 1. */
  readonly draw: number | null;
  readonly canThrow: boolean;
  readonly canDefend: boolean;
  /** What the bow in hand shoots next, and whether the pack has another kind. */
  readonly quiver: { readonly nocked: StackView; readonly hasChoice: boolean } | null;
  readonly map: MapView;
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

export interface PlayCommands extends CampCommands {
  /** By index into `building.pieces`. */
  choosePiece(piece: number): void;
  /** The label is cut to 24 characters. Beyond 64 pins, the oldest goes. */
  addPin(x: number, z: number, label: string): void;
  removePin(pin: Marker): void;
  respawn(): void;
  /** Ways to other spaces that need no portal: back, after friends, and to the editor. */
  ways: () => readonly { label: string; choose: () => void; isLate?: boolean }[];
  /** Opens the world to friends; a guest gets the link that they came by. Rejects with a plain message. */
  invite(): Promise<Invitation>;
  keeping(): Promise<Keeping>;
  /** The screen on which a host invites a friend with no server. */
  callScreen(ui: UiContext): Promise<Screen>;
  /** Saves and returns to the title screen. */
  quit(): void;
  /** A line of the console. Resolves to its output and rejects on refusal. */
  run(line: string): Promise<string>;
  /** Averages since the last call. */
  profile(): Promise<Profile>;
  toggleVr(): void;
  /** A sound of the interface itself. */
  playTap(): void;
}

export type TroubleTopic = 'save' | 'network' | 'backup' | 'world' | 'invite' | 'sound' | 'speed';

export type Notice =
  | { readonly kind: 'gained'; readonly stack: StackView }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'joined' | 'left'; readonly name: string }
  /** The player will wake at this bed; they are in bed, and the night passes once everyone is; it has passed. */
  | { readonly kind: 'bed-claimed' | 'in-bed' | 'morning' }
  | { readonly kind: 'goal-done'; readonly text: string }
  /** News from outside the world, such as a finished download. */
  | { readonly kind: 'told'; readonly text: string; readonly isBad?: boolean }
  /** The player was hurt, or their own blow landed. */
  | { readonly kind: 'hurt' }
  | { readonly kind: 'struck'; readonly impact?: Impact }
  /** A warning, such as a save that failed. Null text takes it down, if its time has not. */
  | {
      readonly kind: 'trouble';
      readonly topic: TroubleTopic;
      readonly text: string | null;
    };
