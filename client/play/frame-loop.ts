import type { Stage } from '../render/stage.ts';

/** After a longer gap, such as a hidden tab, animation carries on as if only this much had passed. */
const MAX_FRAME_SECONDS = 1;

/** Calls `frame` for each picture until any of `until` aborts. The stage owns the loop, as a headset requires. */
export function runFrames(
  stage: Stage,
  until: readonly AbortSignal[],
  frame: (seconds: number, deltaSeconds: number) => void,
): void {
  if (until.some(({ aborted }) => aborted)) return;
  let lastSeconds: number | null = null;
  stage.setLoop((milliseconds) => {
    const seconds = milliseconds / 1000;
    frame(seconds, Math.min(seconds - (lastSeconds ?? seconds), MAX_FRAME_SECONDS));
    lastSeconds = seconds;
  });
  for (const signal of until) signal.addEventListener('abort', () => stage.setLoop(null));
}
