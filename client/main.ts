import { messageOf } from '#common/errors.ts';
import { SPACE_META } from '#common/site-release.ts';
import { parseAddress } from './address.ts';
import { createFetchGate } from './fetch-gate.ts';
import { withScenes } from './imports/with-scenes.ts';
import { createActions } from './input/actions.ts';
import { launch } from './launch.ts';
import { keepOffline } from './offline/keep-offline.ts';
import { takeUpdate } from './offline/take-update.ts';
import { loadSettings, MAX_NAME_LENGTH } from './settings.ts';
import { createInterface } from './ui/interface.ts';
import { TROUBLES } from './ui/text/troubles.ts';

const canvas = document.getElementById('picture') as HTMLCanvasElement;
const settings = loadSettings();
const actions = createActions(canvas, settings);
const ui = createInterface(document.getElementById('interface') as HTMLElement, actions, settings);
const failure = new AbortController();

function fail(error: unknown): void {
  if (failure.signal.aborted) return;
  failure.abort(error);
  ui.showFailure({ cause: messageOf(error), retry: () => location.reload() });
}

function askConsent(origin: string): boolean {
  return confirm(TROUBLES.otherOrigin(origin));
}

async function main(): Promise<void> {
  const ownSpace = document.querySelector(`meta[name=${SPACE_META}]`);
  const address = parseAddress(new URL(location.href), ownSpace?.getAttribute('content') ?? undefined);
  if (address.visitor?.name && !settings.current.name)
    settings.change({ name: address.visitor.name.slice(0, MAX_NAME_LENGTH) });
  // Opening an address that names a space is consent to that space's origin.
  const gate = withScenes(
    createFetchGate([location.origin, new URL(address.space, address.site).origin], askConsent),
  );
  const page = { address, canvas, settings, actions, ui, gate, fail, failure: failure.signal };
  await takeUpdate();
  await launch(page);
  await keepOffline(page);
}

// An event with no error is a browser's own notice, or comes from somebody else's script.
addEventListener('error', (event) => {
  if (event.error) fail(event.error);
});
addEventListener('unhandledrejection', ({ reason }) => fail(reason));
// An invite pasted over a running game changes only the part after the #, which loads no page by itself.
addEventListener('hashchange', () => location.reload());
main().catch(fail);
