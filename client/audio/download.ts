/** Something that is fetched when first wanted, and again after a failure, but never in a storm of retries. */
export interface Download<Value> {
  readonly value: Value | null;
  /** Starts the download if it is due. It is cheap enough to call every frame. */
  request(): void;
  /** Settles when the attempt in progress, if there is one, has ended. */
  settled(): Promise<void>;
}

const FIRST_RETRY_MILLISECONDS = 4000;
const LONGEST_RETRY_MILLISECONDS = 60_000;

/** `onTrouble` hears of the first failure only. */
export function createDownload<Value>(
  load: () => Promise<Value>,
  onTrouble: (message: string) => void,
): Download<Value> {
  let value: Value | null = null;
  let attempt = Promise.resolve();
  let dueAt = 0;
  let failures = 0;

  async function tryToLoad(): Promise<void> {
    dueAt = Infinity;
    try {
      value = await load();
    } catch (error) {
      dueAt =
        performance.now() + Math.min(FIRST_RETRY_MILLISECONDS * 2 ** failures, LONGEST_RETRY_MILLISECONDS);
      failures++;
      if (failures === 1) onTrouble(error instanceof Error ? error.message : String(error));
    }
  }

  return {
    get value() {
      return value;
    },
    request() {
      if (value === null && performance.now() >= dueAt) attempt = tryToLoad();
    },
    settled: () => attempt,
  };
}
