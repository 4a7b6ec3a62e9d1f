import type { Address } from './address.ts';
import type { FetchGate } from './fetch-gate.ts';
import type { Actions } from './input/actions.ts';
import type { Settings } from './settings.ts';
import type { Interface } from './ui/interface.ts';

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
  return new URL(fileName, new URL(spaceAddress, page.address.site));
}

/** A worker that cannot load, or that throws, fails the game. `role` says which one to the player. */
export function watched(worker: Worker, role: string, page: Page): Worker {
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    const cause = event.message?.replace(/^Uncaught (Error: )?/, '') ?? 'Its code could not be downloaded.';
    page.fail(new Error(`The ${role} stopped. ${cause}`));
  });
  return worker;
}
