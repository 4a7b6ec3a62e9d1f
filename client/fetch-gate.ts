import { messageOf } from '#common/errors.ts';
import { MAX_FILE_BYTES } from '#common/space/limits.ts';
import { TROUBLES } from './ui/text/troubles.ts';

const RETRY_PAUSES_MS = [300, 1200];
/** A download that brings nothing for this long has failed. */
const STALL_MS = 20_000;
const PATIENT_PAUSE_MS = 3000;

/** The server answered, and asking again will not change its answer. */
class RefusedError extends Error {}

/** Every address from a space or a host passes here: consent per origin, no credentials, a byte limit. */
export interface FetchGate {
  /** Throws unless the player trusts the address's origin, asking them once if need be. */
  approve(url: URL): void;
  isTrusted(url: URL): boolean;
  /** For an origin that the player has just allowed. */
  trust(url: URL): void;
  /** Tries a few times, then rejects with a message that names the file and the cause. */
  download(url: URL, maxBytes?: number): Promise<Uint8Array>;
  /** The same, for what play can do without: it never waits out a lost network. */
  tryDownload(url: URL, maxBytes: number): Promise<Uint8Array>;
  /** In co-op a lost network is waited out, so a download that meets it must not end the game. */
  keepTryingWhile(condition: () => boolean): void;
}

async function downloadOnce(url: URL, maxBytes: number): Promise<Uint8Array> {
  const abort = new AbortController();
  const giveUp = (): void => abort.abort(new Error('the server stopped answering'));
  let stall = setTimeout(giveUp, STALL_MS);
  let received = 0;
  const meter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      clearTimeout(stall);
      stall = setTimeout(giveUp, STALL_MS);
      received += chunk.length;
      if (received > maxBytes) abort.abort(new RefusedError(`it is larger than ${maxBytes} bytes`));
      else stream.enqueue(chunk);
    },
  });
  try {
    // A redirect could lead to an origin that the player has not agreed to.
    const response = await fetch(url, { credentials: 'omit', redirect: 'error', signal: abort.signal });
    const Failure = response.status >= 500 ? Error : RefusedError;
    if (!response.ok) throw new Failure(`the server answered ${response.status}`);
    return new Uint8Array(await new Response(response.body?.pipeThrough(meter)).arrayBuffer());
  } catch (error) {
    if (abort.signal.aborted) throw abort.signal.reason;
    throw error instanceof TypeError ? new Error('the server is out of reach, or does not allow it') : error;
  } finally {
    clearTimeout(stall);
  }
}

async function downloadRetrying(url: URL, maxBytes: number, isPatient: () => boolean): Promise<Uint8Array> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await downloadOnce(url, maxBytes);
    } catch (error) {
      const pause = RETRY_PAUSES_MS.at(attempt) ?? (isPatient() ? PATIENT_PAUSE_MS : undefined);
      if (pause === undefined || error instanceof RefusedError)
        throw new Error(TROUBLES.notDownloaded(url.href, messageOf(error)), { cause: error });
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}

export function createFetchGate(
  trustedOrigins: readonly string[],
  ask: (origin: string) => boolean,
): FetchGate {
  const consent = new Map(trustedOrigins.map((origin) => [origin, true]));
  let isPatient = (): boolean => false;

  function approve({ origin, protocol }: URL): void {
    if (protocol !== 'http:' && protocol !== 'https:')
      throw new Error('A space may use only http and https addresses.');
    if (!consent.has(origin)) consent.set(origin, ask(origin));
    if (!consent.get(origin)) throw new Error(TROUBLES.notAllowed(origin));
  }

  return {
    approve,
    isTrusted: ({ origin }) => consent.get(origin) === true,
    trust: ({ origin }) => void consent.set(origin, true),
    keepTryingWhile(condition) {
      isPatient = condition;
    },
    async download(url, maxBytes = MAX_FILE_BYTES) {
      approve(url);
      return downloadRetrying(url, maxBytes, () => isPatient());
    },
    async tryDownload(url, maxBytes) {
      approve(url);
      return downloadRetrying(url, maxBytes, () => false);
    },
  };
}
