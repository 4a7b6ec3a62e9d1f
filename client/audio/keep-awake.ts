/** Browsers differ in which of these count as a gesture, so all are tried. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'] as const;

/**
 * Resumes the context on every gesture while it is not running: before the first, and after a phone call
 * or an app switch has interrupted it. A hidden page is silent. Returns a function to call each frame,
 * since a gamepad's button is a gesture that sends no event.
 */
export function keepAwake(context: AudioContext, onGesture: () => void, signal: AbortSignal): () => void {
  let wasActive = false;

  function wake(): void {
    if (document.hidden || signal.aborted) return;
    onGesture();
    if (context.state === 'running') return;
    // A refusal only means that the next gesture has to try again.
    context.resume().catch(() => {});
  }

  for (const gesture of GESTURES)
    window.addEventListener(gesture, wake, { capture: true, passive: true, signal });
  document.addEventListener('visibilitychange', () => (document.hidden ? void context.suspend() : wake()), {
    signal,
  });

  return () => {
    const isActive = context.state !== 'running' && navigator.userActivation?.isActive;
    if (isActive && !wasActive) wake();
    wasActive = isActive;
  };
}

/**
 * An iPhone's silent switch mutes the game unless this is on; when it is on, the game may pause the
 * player's own music. Other devices have no audio session, and ignore it.
 */
export function overrideSilentSwitch(override: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = override ? 'playback' : 'ambient';
}
