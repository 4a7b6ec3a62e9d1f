import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { messageOf } from '#common/errors.ts';
import { MAX_SAVE_BYTES } from '#common/saved-record.ts';
import { BACKUP_ID } from '#common/saves/backups.ts';
import { FILE_TOO_LARGE } from '#common/saves/world-file.ts';
import { type BackupFolder, openBackupFolder } from './backup-folder.ts';
import type { Log } from './log.ts';

const OWN_NAMES = ['localhost', '127.0.0.1', '[::1]'];

export interface Backups {
  readonly port: number;
  stop(): Promise<void>;
}

type Answer = [status: number, body?: string | Uint8Array];

async function answer(folder: BackupFolder, request: IncomingMessage): Promise<Answer> {
  const { method, headers } = request;
  const id = request.url?.slice(1) ?? '';
  if (method === 'OPTIONS') return [204];
  if (method === 'GET' && id === '') return [200, JSON.stringify(await folder.list())];
  if (!BACKUP_ID.test(id)) return [404, 'There is no such backup.'];
  if (method === 'GET') {
    const file = await folder.read(id);
    return file ? [200, file] : [404, 'There is no such backup.'];
  }
  if (method === 'DELETE') await folder.erase(id);
  else if (method !== 'PUT') return [405, 'Method not allowed'];
  else if (!(Number(headers['content-length']) <= MAX_SAVE_BYTES)) return [413, FILE_TOO_LARGE];
  else await folder.write(id, await buffer(request));
  return [204];
}

/**
 * Serves the owner's backups on a loopback port of their own. A tunnel or a proxy forwards only the game's port,
 * so its visitors cannot reach this one. Any page in the owner's browser can, so each must show the game's origin.
 */
export async function startBackups(path: string, game: URL, log: Log): Promise<Backups> {
  const folder = openBackupFolder(path);
  const ownOrigins = new Set(OWN_NAMES.map((hostname) => Object.assign(new URL(game), { hostname }).origin));

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { origin = '' } = request.headers;
    const isOwner = ownOrigins.has(origin);
    const [status, body] = isOwner
      ? await answer(folder, request).catch((error: unknown): Answer => {
          log('error', 'backup-failed', { cause: messageOf(error) });
          return [500, messageOf(error)];
        })
      : [403, 'Backups are for the game’s own page on this computer.'];
    response.writeHead(status, {
      'Content-Type': 'application/octet-stream',
      'X-Content-Type-Options': 'nosniff',
      'Cache-Control': 'no-store',
      ...(isOwner && {
        'Access-Control-Allow-Origin': origin,
        'Access-Control-Allow-Methods': 'GET, PUT, DELETE',
        'Access-Control-Allow-Headers': 'Content-Type',
      }),
    });
    response.end(body);
  }

  const http = createServer((request, response) => void respond(request, response));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (http.address() as AddressInfo).port,
    async stop() {
      http.close().closeAllConnections();
      await once(http, 'close');
    },
  };
}
