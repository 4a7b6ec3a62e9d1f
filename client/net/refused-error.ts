import { isFinal } from '#common/protocol/partings.ts';
import { REFUSALS, type Refusal } from '#common/signalling/messages.ts';

/** The co-op server turned a guest away. */
export class RefusedError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(REFUSALS[refusal]);
    this.refusal = refusal;
  }
}

/** The server knows the invite, but its host's page did not see the joining through. */
export class SilentHostError extends Error {}

export function isHostAway(error: unknown): boolean {
  if (error instanceof RefusedError) return error.refusal === 'host-away';
  return error instanceof SilentHostError || (error instanceof Error && !isFinal(error.message));
}
