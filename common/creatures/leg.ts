/** What a creature is doing during a leg. It picks the animation and the sound. */
export const ACTIVITIES = [
  'idle',
  'move',
  'graze',
  'alert',
  'call',
  'attack',
  'flinch',
  'sleep',
  'dead',
] as const;
export type Activity = (typeof ACTIVITIES)[number];
