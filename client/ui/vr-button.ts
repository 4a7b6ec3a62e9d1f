import { element } from './dom.ts';
import type { PlayCommands } from './play-view.ts';
import { onlyWithHeadset } from './screens/device-rows.ts';
import { TEXT } from './text.ts';
import type { UiContext } from './ui-context.ts';
import { button } from './widgets.ts';

/** Enters VR or leaves it. It shows only where there is a headset. */
export function createVrButton(
  { screens }: UiContext,
  commands: PlayCommands,
  classNames: string,
): HTMLElement {
  const labels = [
    element('span', 'flat-only', [TEXT.vr.enter]),
    element('span', 'headset-only', [TEXT.vr.leave]),
  ];
  const node = button(classNames, labels, () => {
    if (screens.top?.name === 'pause') screens.close();
    commands.toggleVr();
  });
  return onlyWithHeadset(node);
}
