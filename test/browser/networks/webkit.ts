import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { temporaryFolder } from '#test/server/test-server.ts';
import { PATIENCE_MS } from '../harness/player.ts';

/** Free, since the test has a network of its own. */
const DRIVER = { host: '127.0.0.1', port: 4455 };

async function send(path: string, body?: object) {
  const response = await fetch(
    `http://${DRIVER.host}:${DRIVER.port}${path}`,
    body && { method: 'POST', body: JSON.stringify(body) },
  );
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.message}`);
  return value;
}

/** One window of WebKitGTK, driven over WebDriver. */
export async function openWebKit() {
  const child = spawn(
    'xvfb-run',
    ['-a', 'WebKitWebDriver', `--host=${DRIVER.host}`, `--port=${DRIVER.port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, HOME: temporaryFolder() },
    },
  );
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await closed;
  });
  await expect.poll(() => send('/status'), { timeout: PATIENCE_MS }).toMatchObject({ ready: true });
  const session = `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
  await send(`${session}/window/rect`, { width: 640, height: 400 });
  return {
    goto: (url: string) => send(`${session}/url`, { url }),
    key: (type: 'keyDown' | 'keyUp', value: string) =>
      send(`${session}/actions`, { actions: [{ type: 'key', id: 'keys', actions: [{ type, value }] }] }),
    evaluate: (script: string) => send(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    screenshot: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
  };
}
