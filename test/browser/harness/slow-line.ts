import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** A proxy on loopback whose connections share one line. Unlike the browser's throttle, it slows and counts workers too. */
export async function openLine(origin: string, bitsPerSecond: number) {
  const sent: { time: number; bytes: number }[] = [];
  let freeAt = 0;
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(origin).port), '127.0.0.1');
    browser.pipe(server);
    async function carry() {
      for await (const chunk of server) {
        freeAt = Math.max(freeAt, performance.now()) + (chunk.length * 8000) / bitsPerSecond;
        await sleep(freeAt - performance.now());
        sent.push({ time: Date.now(), bytes: chunk.length });
        browser.write(chunk);
      }
    }
    browser.on('error', () => server.destroy());
    carry().then(
      () => browser.end(),
      () => browser.destroy(),
    );
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** `moment` is in milliseconds since 1970. */
    bytesBefore: (moment: number) =>
      sent.reduce((sum, { time, bytes }) => sum + (time < moment ? bytes : 0), 0),
  };
}
