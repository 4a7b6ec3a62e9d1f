import type { Intent } from '../protocol/from-player.ts';
import type { Content } from '../space/content.ts';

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
export function isVisit({ content }: { content: Content }): boolean {
  return content.space.play === 'visit';
}

export function mayIntend(space: { content: Content }, { kind }: Intent): boolean {
  return !isVisit(space) || OPEN_TO_VISITORS.has(kind);
}
