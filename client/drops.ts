/** Takes whatever is dropped on the page. Left to itself, a browser would leave the game to show it. */
export function onDrop(take: (dropped: DataTransfer) => void, signal: AbortSignal): void {
  const isOnField = ({ target, dataTransfer }: DragEvent): boolean =>
    target instanceof HTMLInputElement && !dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
  addEventListener(
    'drop',
    (event) => {
      if (isOnField(event) || !event.dataTransfer) return;
      event.preventDefault();
      take(event.dataTransfer);
    },
    { signal },
  );
}
