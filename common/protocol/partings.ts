/** Reasons for closing a link after which trying again may help. Any other reason is final. */
export const PARTINGS = {
  lost: 'The connection was lost.',
  tooSlow: 'The connection is too slow to keep up.',
  hostLeft: 'The host has left.',
  crowded: 'Too many people are joining at once.',
  late: 'Joining took too long.',
} as const;

const PASSING = new Set<string>(Object.values(PARTINGS));

export function isFinal(reason: string): boolean {
  return !PASSING.has(reason);
}

/** A failure to join that trying again cannot mend. */
export class FinalError extends Error {}

export function errorOfParting(reason: string): Error {
  return isFinal(reason) ? new FinalError(reason) : new Error(reason);
}
