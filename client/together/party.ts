import type { Point } from '#common/math/point.ts';
import type { Emote } from '#common/rules/emotes.ts';
import type { SeenHunter } from '../replica/hunter.ts';
import type { Replica } from '../replica/replica.ts';
import type { Conversation } from './conversation.ts';
import type { Voice } from './voice/voice.ts';

/** Where a point is in the picture, from 0 to 1 across and down. One that is out of view waits at the edge. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly isInView: boolean;
}

/** All that the screens and marks of playing together know of the game. */
export interface Party {
  readonly replica: Replica;
  readonly conversation: Conversation;
  readonly voice: Voice;
  readonly self: SeenHunter;
  readonly isHost: boolean;
  /** Whether the camera is in the player's own head. */
  readonly isAtEyes: boolean;
  project(point: Readonly<Point>): Spot;
  emote(emote: Emote): void;
  /** Marks whatever the crosshair is on, for everyone. */
  ping(): void;
}

export function nameOf({ known }: Replica, player: number): string {
  return known.roster.get(player)?.name ?? '';
}
