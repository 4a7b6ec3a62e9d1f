export interface PointerLock {
  readonly locked: boolean;
  /** The last request failed, as it does for a second or so after Escape, and always in some frames. */
  readonly refused: boolean;
  request(): void;
  /** Lets go without calling `onLost`. */
  release(): void;
}

/** `onLost` is called when the browser, not the game, ends the lock. */
export function createPointerLock(surface: HTMLElement, onLost: () => void): PointerLock {
  let wanted = false;
  let refused = false;
  let escapeIsDown = false;
  /** The browser reports the game's own release a frame or more later, when the lock may be wanted again. */
  let isHeld = false;
  /** Raw movement exists only on some systems. Asking in vain again would spend the leave to lock without a click. */
  let unadjustedMovement = true;

  function isLocked(): boolean {
    return document.pointerLockElement === surface;
  }

  async function lock(): Promise<void> {
    try {
      await surface.requestPointerLock({ unadjustedMovement });
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'NotSupportedError')) throw error;
      unadjustedMovement = false;
      await surface.requestPointerLock();
    }
    isHeld ||= wanted && isLocked();
  }

  function request(): void {
    wanted = true;
    // A lock taken while Escape is down would end at once, so that waits for the key to rise.
    if (escapeIsDown || isLocked()) return;
    lock().catch(() => {
      refused = true;
    });
  }

  function trackEscape(event: KeyboardEvent): void {
    if (event.code !== 'Escape') return;
    escapeIsDown = event.type === 'keydown';
    if (!escapeIsDown && wanted) request();
  }

  addEventListener('keydown', trackEscape, { capture: true });
  addEventListener('keyup', trackEscape, { capture: true });
  addEventListener('blur', () => {
    escapeIsDown = false;
  });
  document.addEventListener('pointerlockerror', () => {
    refused = true;
  });
  document.addEventListener('pointerlockchange', () => {
    const wasHeld = isHeld;
    isHeld = wanted && isLocked();
    if (isLocked()) {
      refused = false;
      if (!wanted) document.exitPointerLock();
    } else if (wasHeld) onLost();
    else if (wanted) request();
  });

  return {
    get locked() {
      return isLocked();
    },
    get refused() {
      return refused;
    },
    request,
    release() {
      wanted = isHeld = false;
      if (isLocked()) document.exitPointerLock();
    },
  };
}
