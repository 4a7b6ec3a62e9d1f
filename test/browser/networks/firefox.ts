import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { temporaryFolder } from '#test/server/test-server.ts';
import { findProgram } from '../../../scripts/debian.js';

const PREFERENCES = {
  'media.peerconnection.ice.obfuscate_host_addresses': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.manage-offline-status': false,
};

/** Resolves to the address at which it takes commands. Firefox has WebGL only with a display, even when headless. */
function start(): Promise<string> {
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});`);
  const profile = temporaryFolder({ 'user.js': lines.join('\n') });
  const words = ['--headless', '--profile', profile, '--remote-debugging-port', '0'];
  const child = spawn('xvfb-run', ['-a', findProgram('firefox-esr') ?? '', ...words], {
    detached: true,
    env: { ...process.env, HOME: profile },
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGKILL');
    await closed;
  });
  let output = '';
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => {
        const address = /BiDi listening on (ws:\S+)\s/.exec((output += data))?.[1];
        if (address) resolve(address);
      });
    void closed.then(() => reject(new Error(`Firefox did not start:\n${output}`)));
  });
}

/** One tab of Firefox, driven over WebDriver BiDi. Playwright drives only its own build. */
export async function openFirefox() {
  const socket = new WebSocket(`${await start()}/session`);
  await once(socket, 'open');
  const awaited = new Map();
  const errors: string[] = [];
  socket.on('message', (data: Buffer) => {
    const message = JSON.parse(data.toString());
    if (message.params?.level === 'error') errors.push(message.params.text);
    awaited.get(message.id)?.(message);
  });

  async function send(method: string, params: object) {
    const id = awaited.size + 1;
    socket.send(JSON.stringify({ id, method, params }));
    const { result, message } = await new Promise((resolve) => awaited.set(id, resolve));
    if (!result) throw new Error(`${method}: ${message}`);
    return result;
  }

  await send('session.new', { capabilities: {} });
  await send('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: { width: 480, height: 360 } });
  const keys = (actions) =>
    send('input.performActions', { context, actions: [{ type: 'key', id: 'keys', actions }] });
  return {
    errors,
    goto: (url: string) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    key: (type: 'keyDown' | 'keyUp', value: string) => keys([{ type, value }]),
    screenshot: async () =>
      Buffer.from((await send('browsingContext.captureScreenshot', { context })).data, 'base64'),
    async evaluate(script: string) {
      const expression = `(async () => JSON.stringify((await (${script})) ?? null))()`;
      const outcome = await send('script.evaluate', { expression, target: { context }, awaitPromise: true });
      if (outcome.exceptionDetails) throw new Error(outcome.exceptionDetails.text);
      return JSON.parse(outcome.result.value);
    },
  };
}
