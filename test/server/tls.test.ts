import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startTestServer, temporaryFolder } from './test-server.ts';

const hasOpenSsl = spawnSync('openssl', ['version']).status === 0;
const SELF_SIGNED =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';

test.skipIf(!hasOpenSsl)('with a certificate, pages and sockets go over TLS', async () => {
  const folder = temporaryFolder();
  const tls = { cert: join(folder, 'cert.pem'), key: join(folder, 'key.pem') };
  spawnSync('openssl', [...SELF_SIGNED.split(' '), '-out', tls.cert, '-keyout', tls.key]);
  const ca = readFileSync(tls.cert);
  const server = await startTestServer({}, { tls });
  expect(server.origin).toMatch(/^https:/);
  const [response] = await once(get(`${server.origin}/healthz`, { ca }), 'response');
  expect(response.resume().statusCode).toBe(200);
  expect(await server.connect({ role: 'host', code: 'ABCDEFGH23' }, { ca }).next()).toMatchObject({
    type: 'seated',
  });
});

test('a file that is no certificate is refused by name', async () => {
  const cert = join(temporaryFolder({ 'cert.pem': 'Not one' }), 'cert.pem');
  await expect(startTestServer({}, { tls: { cert, key: cert } })).rejects.toThrow(/cert.pem cannot be used/);
});
