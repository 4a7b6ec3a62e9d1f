import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { startStun } from '#server/stun.ts';
import { startTestServer } from './test-server.ts';

const TRANSACTION = '0102030405060708090a0b0c';
const REQUEST = `000100002112a442${TRANSACTION}`;

async function bindUdp() {
  const socket = createSocket('udp4');
  onTestFinished(() => void socket.close());
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  return socket;
}

test('STUN answers a binding request with the asker’s address, and ignores the rest', async () => {
  const { port } = await startTestServer();
  const asker = await bindUdp();
  const wrongCookie = `0001000000000000${'ff'.repeat(12)}`;
  const wrongLength = `000100042112a442${'ff'.repeat(12)}`;
  const notARequest = `010100002112a442${'ff'.repeat(12)}`;
  for (const packet of ['00', wrongCookie, wrongLength, notARequest, REQUEST]) {
    asker.send(Buffer.from(packet, 'hex'), port, '127.0.0.1');
  }
  const [reply] = await once(asker, 'message');
  const maskedPort = (asker.address().port ^ 0x2112).toString(16).padStart(4, '0');
  expect(reply.toString('hex')).toBe(`0101000c2112a442${TRANSACTION}002000080001${maskedPort}5e12a443`);
});

test('a taken UDP port only means no STUN', async () => {
  const squatter = await bindUdp();
  expect(await startStun('127.0.0.1', squatter.address().port, { burst: 1, perSecond: 1 })).toBeNull();
});
