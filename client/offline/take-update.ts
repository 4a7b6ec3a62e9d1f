/** Moves to a downloaded update by reloading, and then never resolves. It stays if the game is open in another tab. */
export async function takeUpdate(): Promise<void> {
  // Pages served over plain http have no service workers.
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  const update = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!update) return;
  const reload = (): void => location.reload();
  const { port1, port2 } = new MessageChannel();
  update.addEventListener('statechange', reload, { once: true });
  update.postMessage('take over if alone', [port2]);
  await new Promise<void>((stay) => {
    port1.onmessage = ({ data: isTakingOver }) => {
      if (!isTakingOver) stay();
    };
  });
  update.removeEventListener('statechange', reload);
}
