import { type Endpoint, type Remote, wrap } from 'comlink';
import { type Page, watched } from '../page.ts';
import type { Jobs } from './jobs.worker.ts';

export interface Helper {
  readonly jobs: Remote<Jobs>;
  /** Jobs under way never settle, and whatever waits for them can be collected. */
  stop(): void;
}

/**
 * Comlink holds an endpoint for as long as any proxy lives, and its listener holds every caller that waits.
 * So the endpoint must not lead to a proxy. It is a class, since a closure would share its scope with one.
 */
class CuttableEndpoint implements Endpoint {
  readonly #worker: Worker;
  readonly #listeners = new Set<EventListenerOrEventListenerObject>();

  constructor(worker: Worker) {
    this.#worker = worker;
  }

  postMessage(message: unknown, transfer: Transferable[] = []): void {
    this.#worker.postMessage(message, transfer);
  }

  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.#listeners.add(listener);
    this.#worker.addEventListener(type, listener);
  }

  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.#listeners.delete(listener);
    this.#worker.removeEventListener(type, listener);
  }

  cut(): void {
    for (const listener of this.#listeners) this.removeEventListener('message', listener);
    this.#worker.terminate();
  }
}

export function startJobs(page: Page): Helper {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
  const endpoint = new CuttableEndpoint(watched(worker, 'helper that builds the picture', page));
  return { jobs: wrap<Jobs>(endpoint), stop: () => endpoint.cut() };
}
