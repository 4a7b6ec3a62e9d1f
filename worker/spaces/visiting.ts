import type { Intent } from '#common/protocol/from-player.ts';
import type { SpaceState } from '../world.ts';

const OPEN_TO_VISITORS = new Set<Intent['kind']>([
  'select',
  'emote',
  'pin',
  'unpin',
  'respawn',
  'eat',
  'move',
  'sort',
  'swing',
]);

/** On a visit nobody is harmed, hungers or is noticed by a creature. */
export function isVisit({ content }: Pick<SpaceState, 'content'>): boolean {
  return content.space.play === 'visit';
}

export function mayIntend(space: SpaceState, { kind }: Intent): boolean {
  return !isVisit(space) || OPEN_TO_VISITORS.has(kind);
}
