import { REFUSALS, type Refusal } from '#common/signalling/messages.ts';

/** The co-op server turned a guest away. */
export class RefusedError extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(REFUSALS[refusal]);
    this.refusal = refusal;
  }
}
