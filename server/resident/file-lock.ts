import { readFile, rm, writeFile } from 'node:fs/promises';

function isRunning(pid: number): boolean {
  try {
    // In a container, each start may be given the number that the last one had.
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Makes this process a file's one writer, and returns the way to let go. A lock left by a crash is taken over. */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  const lock = `${path}.lock`;
  const holder = Number(await readFile(lock, 'utf8').catch(() => 0));
  if (isRunning(holder))
    throw new Error(`${path} is in use by process ${holder}. If that is not Fernwild, delete ${lock}.`);
  await rm(lock, { force: true });
  await writeFile(lock, String(process.pid), { flag: 'wx' });
  return () => rm(lock, { force: true });
}
