import { locate } from '#common/space/address.ts';
import type { Address } from './address.ts';
import type { FetchGate } from './fetch-gate.ts';
import type { Actions } from './input/actions.ts';
import type { Settings } from './settings.ts';
import type { Interface } from './ui/interface.ts';
import { TROUBLES } from './ui/text/troubles.ts';

export { loadCode } from './load-code.ts';

/** What a page has from the start, before there is any world. */
export interface Page {
  readonly address: Address;
  readonly canvas: HTMLCanvasElement;
  readonly settings: Settings;
  readonly actions: Actions;
  readonly ui: Interface;
  readonly gate: FetchGate;
  /** Ends the game with a message that names the cause, and a way to retry. */
  fail(error: unknown): void;
  /** Aborts when the game has failed. */
  readonly failure: AbortSignal;
}

/** The address of a file that a space names. */
export function fileUrl(page: Page, spaceAddress: string, fileName: string): URL {
  return locate(fileName, spaceAddress, page.address.site);
}

/** Runs `stop` when the game fails, or at once if it has. */
export function onFailure({ failure }: Page, stop: () => void): void {
  if (failure.aborted) stop();
  else failure.addEventListener('abort', stop);
}

/** A worker that cannot load, or that throws, fails the game. `role` says which one to the player. */
export function watched(worker: Worker, role: string, page: Page): Worker {
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    const cause = event.message?.replace(/^Uncaught (Error: )?/, '') ?? TROUBLES.noCode;
    page.fail(new Error(TROUBLES.stopped(role, cause)));
  });
  // What was last saved is whole. After a failure, the world in memory may not be.
  onFailure(page, () => worker.terminate());
  return worker;
}
