import { expect, test } from 'vitest';
import { joinLinks, linkOverPort } from '#common/protocol/port-link.ts';
import { record } from '#test/common/protocol/record-link.ts';

function linkedPair() {
  const { port1, port2 } = new MessageChannel();
  return [linkOverPort(port1), linkOverPort(port2)];
}

test('messages and the reason for closing pass through joined links, in order', async () => {
  const [guest, fromGuest] = linkedPair();
  const [toWorker, worker] = linkedPair();
  joinLinks(fromGuest, toWorker);
  const sender = record(guest);
  guest.send('reliable', Uint8Array.of(1));
  guest.send('fast', Uint8Array.of(2, 3));
  guest.close('Gone fishing');
  guest.send('reliable', Uint8Array.of(4));

  const receiver = record(worker);
  await expect.poll(() => receiver.closes).toEqual(['Gone fishing']);
  expect(receiver.messages).toEqual([
    ['reliable', Uint8Array.of(1)],
    ['fast', Uint8Array.of(2, 3)],
  ]);
  expect(sender.closes).toEqual(['Gone fishing']);
});

test('sending a view leaves the rest of its buffer with the sender', async () => {
  const [near, far] = linkedPair();
  const whole = Uint8Array.of(1, 2, 3);
  near.send('bulk', whole.subarray(1));
  const receiver = record(far);
  await expect.poll(() => receiver.messages).toEqual([['bulk', Uint8Array.of(2, 3)]]);
  expect(whole).toEqual(Uint8Array.of(1, 2, 3));
  near.close('Done');
});
