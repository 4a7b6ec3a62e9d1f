/** The old worker gives way only once it is idle, and a request at that moment puts it off for 30 s or more. */
const QUIET_MS = 500;
const HANDOVER_MS = 5000;

async function untilQuiet(): Promise<void> {
  if (document.readyState !== 'complete') await new Promise((resolve) => addEventListener('load', resolve));
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
}

/** Moves to a downloaded update by reloading, and then never resolves. It stays if the game is open in another tab. */
export async function takeUpdate(): Promise<void> {
  // Pages served over plain http have no service workers.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const update = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!update) return;
  const reload = (): void => location.reload();
  const { port1, port2 } = new MessageChannel();
  update.addEventListener('statechange', reload, { once: true });
  await untilQuiet();
  update.postMessage('take over if alone', [port2]);
  await new Promise<void>((stay) => {
    port1.onmessage = ({ data: isTakingOver }) => {
      if (isTakingOver) setTimeout(reload, HANDOVER_MS);
      else stay();
    };
  });
  update.removeEventListener('statechange', reload);
}
