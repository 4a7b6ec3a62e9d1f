import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/debian.js';

const INSIDE = 'FERNWILD_OWN_NETWORK';
/** With no way out to any other network. Every process and interface in there ends when the first process does. */
const UNSHARE = '--net --mount --pid --fork --kill-child --mount-proc --map-root-user'.split(' ');
const PREPARE = 'mount -t tmpfs none /run && ip link set lo up';
const TRIAL = `${PREPARE} && ip netns add trial && ip link add name near type veth peer name far && ip link add name hub type bridge`;
const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };

export function shell(script: string) {
  execFileSync('sh', ['-ec', script], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}

function obstacle(programs: string[]): string | null {
  const has = (name) =>
    findProgram(name) ?? spawnSync('sh', ['-c', `command -v ${name}`], { env }).status === 0;
  const missing = ['unshare', 'ip', ...programs].filter((name) => !has(name));
  if (missing.length > 0) return `these programs are missing: ${missing.join(', ')}`;
  const trial = spawnSync('unshare', [...UNSHARE, 'sh', '-c', TRIAL], { env, encoding: 'utf8' });
  return trial.status === 0 ? null : `network namespaces cannot be made here: ${trial.stderr.trim()}`;
}

function runAgainInside(file: string, programs: string[]) {
  test('passes in network namespaces of its own', async ({ skip }) => {
    const reason = obstacle(programs);
    if (reason) skip(reason);
    const script = `${PREPARE} && exec node node_modules/vitest/vitest.mjs run "$0"`;
    const child = spawn('unshare', [...UNSHARE, 'sh', '-c', script, file], {
      env: { ...env, [INSIDE]: '1' },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
    const [status] = await once(child, 'close');
    expect(status, output).toBe(0);
  });
}

/** Runs the test file again in network namespaces of its own, where `define` declares its tests. */
export function inOwnNetwork(file: string, programs: string[], define: () => void) {
  if (process.env[INSIDE]) define();
  else runAgainInside(file, programs);
}
