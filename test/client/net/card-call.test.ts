import { afterEach, expect, test, vi } from 'vitest';
import { offerCall } from '#client/net/card-call.ts';
import { candidatesOf, sdpOf } from '#common/signalling/calling-card.ts';

const PATH = { address: '192.0.2.7', port: 5000, isPublic: false };

/** Makes an offer on a connection that has found these paths, and never ends its search for more. */
async function offerWhileGathering(paths) {
  const card = { user: 'user', password: 'x'.repeat(24), fingerprint: new Uint8Array(32), paths };
  const sdp =
    sdpOf(card, 'host') +
    candidatesOf(card, 0)
      .map((line) => `a=${line}\r\n`)
      .join('');
  class Connection {
    localDescription = { sdp };
    createDataChannel = () => ({});
    setLocalDescription = () => Promise.resolve();
    close() {}
  }
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis).stubGlobal('RTCPeerConnection', Connection);
  const [offer] = await Promise.all([offerCall([]), vi.runAllTimersAsync()]);
  return offer;
}

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test('a search for addresses that never ends still gives an invite with those found', async () => {
  expect((await offerWhileGathering([PATH])).card.paths).toEqual([PATH]);
});

test('one that finds none says so', async () => {
  await expect(offerWhileGathering([])).rejects.toThrow('no network address');
});
