/** Work that the layer is waiting for: downloads, and jobs in the helper worker. */
export interface Errands {
  /** Counts those that the first picture cannot do without. */
  readonly urgent: number;
  /** Until this is set, downloads that can wait are not started, which keeps the first load small. */
  isAtLeisure: boolean;
  /** Rises whenever one finishes. */
  readonly finished: number;
  /** `use` is not called once the errands are closed. A failure is left unhandled, for the page to report. */
  run<Result>(work: Promise<Result>, isUrgent: boolean, use: (result: Result) => void): void;
  close(): void;
}

export function createErrands(): Errands {
  let isClosed = false;
  const errands = {
    urgent: 0,
    isAtLeisure: false,
    finished: 0,
    run<Result>(work: Promise<Result>, isUrgent: boolean, use: (result: Result) => void): void {
      errands.urgent += Number(isUrgent);
      void work.then((result) => {
        errands.urgent -= Number(isUrgent);
        errands.finished++;
        if (!isClosed) use(result);
      });
    },
    close() {
      isClosed = true;
    },
  };
  return errands;
}
