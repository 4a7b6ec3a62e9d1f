/** What the browser's history keeps for each space that the player has been in. */
export interface Step {
  readonly address: string;
  /** The space that they came from, by title. */
  readonly cameFrom: string | null;
}

export function stepNow(): Step | null {
  return history.state as Step | null;
}

/** The page's address for a space: opening it again leads to the same world, in that space. */
function pageAddress(address: string, world: string | null): URL {
  const url = new URL(location.href);
  const hash = new URLSearchParams(url.hash.slice(1));
  for (const parts of [url.searchParams, hash]) for (const name of ['at', 'space']) parts.delete(name);
  if (world !== null) url.searchParams.set('world', world);
  url.searchParams.set('space', address);
  url.hash = hash.toString();
  return url;
}

/** Has the present entry name the space that the player is in. `world` is null for a guest. */
export function markStep(address: string, world: string | null): void {
  const step: Step = { address, cameFrom: stepNow()?.cameFrom ?? null };
  history.replaceState(step, '', pageAddress(address, world));
}

export function addStep(step: Step, world: string | null): void {
  history.pushState(step, '', pageAddress(step.address, world));
}
