import type { LandBlock } from '#common/land/block.ts';
import type { GroundPoint } from '#common/math/point.ts';
import type { CellProps } from '#common/props/prop.ts';
import type { Piece } from '#common/building/piece.ts';
import type { Things } from '#common/space/things.ts';
import { type Allowances, createAllowances } from './allowances.ts';
import type { CreatureFeed } from './creature-delivery.ts';
import type { FriendFeed } from './friend-feed.ts';
import type { Upload } from './uploads.ts';

/** What one player has been told, so that only changes are sent. */
export interface Feed {
  /** The number of the last update sent. */
  updateNumber: number;
  /** The newest that they have acknowledged. */
  acknowledged: number;
  /** Ticks since the last was sent. */
  quietTicks: number;
  /** Whether they want their friends' voices. */
  isListening: boolean;
  readonly allowances: Allowances;
  readonly friends: FriendFeed;
  readonly creatures: CreatureFeed;
  /** By topic, a value that differs whenever the news would. */
  readonly told: Map<string, unknown>;
  /** By id, the revision of each tame. */
  readonly tames: Map<number, number>;
  readonly props: Map<number, CellProps>;
  readonly pieces: Map<number, readonly Piece[]>;
  readonly blocks: Map<number, LandBlock>;
  things: Things;
  /** Where the goal of that index can be met. */
  lead: { readonly goal: number; spot: GroundPoint | null };
  /** The file that they are bringing in. */
  upload: Upload | null;
  /** Each file is sent once at most, which bounds what a guest can ask of the host. */
  readonly files: Set<string>;
}

export function createFeed(): Feed {
  return {
    updateNumber: 0,
    acknowledged: 0,
    quietTicks: 0,
    isListening: false,
    allowances: createAllowances(),
    friends: new Map(),
    creatures: new Map(),
    told: new Map(),
    tames: new Map(),
    props: new Map(),
    pieces: new Map(),
    blocks: new Map(),
    things: new Map(),
    lead: { goal: -1, spot: null },
    upload: null,
    files: new Set(),
  };
}
