/** Reasons for closing a link after which trying again may help. Any other reason is final. */
export const PARTINGS = {
  lost: 'The connection was lost.',
  tooSlow: 'The connection is too slow to keep up.',
  hostLeft: 'The host has left.',
  crowded: 'Too many people are joining at once.',
  late: 'Joining took too long.',
} as const;

/** What a guest says, to the host too, on finding that their versions differ. The words never change. */
export const MISMATCHES = {
  older: 'Your game is older than the host’s. Reload the page to update.',
  newer: 'The host’s game is older than yours. Ask them to reload it.',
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
