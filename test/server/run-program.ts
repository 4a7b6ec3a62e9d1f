import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { onTestFinished, vi } from 'vitest';
import { temporaryFolder } from './test-server.ts';

export async function freePort(): Promise<number> {
  const holder = createServer();
  await once(holder.listen(0, '127.0.0.1'), 'listening');
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), 'close');
  return port;
}

/** Runs a server for the current test, in a folder of its own, and waits until it listens on loopback. */
export async function runProgram(program: string, words: string[], port: number, env = {}) {
  const child = spawn(program, words, {
    cwd: temporaryFolder(),
    stdio: 'ignore',
    env: { ...process.env, ...env },
  });
  const exited = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exited;
  }
  onTestFinished(kill);
  await vi.waitFor(
    async () => {
      const probe = connect(port, '127.0.0.1');
      await once(probe, 'connect');
      probe.destroy();
    },
    { timeout: 60_000, interval: 100 },
  );
  return { kill };
}
