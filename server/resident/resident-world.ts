import { randomBytes, randomInt } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as rest } from 'node:timers/promises';
import { messageOf } from '#common/errors.ts';
import { keepTicking } from '#common/keep-ticking.ts';
import { createInviteCode } from '#common/protocol/invite-code.ts';
import type { Link } from '#common/protocol/link.ts';
import { PARTINGS } from '#common/protocol/partings.ts';
import { HOME_SPACE } from '#common/space/address.ts';
import { type Authority, createAuthority } from '#worker/authority.ts';
import type { Log } from '../log.ts';
import { bundledSpaces } from './bundled-spaces.ts';
import { lockFile } from './file-lock.ts';
import { openJournal } from './journal.ts';

export const RESIDENT_PLAYERS = 100;
/** Among many players something is always urgent, and each save waits for the disk. */
const REST_AFTER_SAVE_MS = 500;

/** A world that the server itself hosts, and saves to a file. */
export interface ResidentWorld {
  readonly code: string;
  readonly authority: Authority;
  admit(link: Link): void;
  /** Rejects if the simulation fails. The file then holds the last save before that. */
  readonly failure: Promise<never>;
  /** Saves, and tells the players to wait for the world's return. */
  stop(): Promise<void>;
}

async function openAuthority(
  path: string,
  siteFolder: string,
  log: Log,
  onFailure: (error: unknown) => void,
): Promise<Authority> {
  const spaces = bundledSpaces(siteFolder);
  const space = await spaces.loadSpace(HOME_SPACE, null);
  const { saved, commit } = await openJournal(path, log);
  return createAuthority(
    {
      saved,
      space,
      address: HOME_SPACE,
      seed: randomInt(2 ** 32),
      invite: createInviteCode(),
      population: space.population,
      maxPlayers: RESIDENT_PLAYERS,
    },
    {
      ...spaces,
      commit: (records) => commit(records).then(() => rest(REST_AFTER_SAVE_MS)),
      onSaveTrouble: (cause) =>
        cause === null ? log('info', 'saving-again') : log('error', 'save-failed', { cause }),
      onFailure,
      now: () => performance.now(),
      randomBytes,
    },
  );
}

/** Calls `tick`, and logs each change in the number of players. */
function watchedTick(authority: Authority, log: Log): () => void {
  let count = 0;
  return () => {
    authority.tick();
    const players = authority.world.spaces.reduce((sum, space) => sum + space.players.length, 0);
    if (players !== count) log('info', 'players', { players });
    count = players;
  };
}

export async function openResidentWorld(path: string, siteFolder: string, log: Log): Promise<ResidentWorld> {
  await mkdir(dirname(path), { recursive: true });
  const unlock = await lockFile(path);
  let fail: (error: unknown) => void;
  const failure = new Promise<never>((_resolve, reject) => (fail = reject));
  let hasFailed = false;
  const authority = await openAuthority(path, siteFolder, log, (error) => fail(error))
    // The invite is on disk before anyone is told it.
    .then((opened) => opened.save().then(() => opened))
    .catch(async (cause: unknown) => {
      await unlock();
      throw new Error(`${path} cannot be opened. ${messageOf(cause)}`, { cause });
    });
  const tick = watchedTick(authority, log);
  const stopTicking = keepTicking(() => {
    try {
      tick();
    } catch (error) {
      fail(error);
    }
  });
  failure.catch((error: unknown) => {
    hasFailed = true;
    stopTicking();
    log('error', 'world-failed', { cause: messageOf(error) });
  });

  return {
    code: authority.world.invite,
    authority,
    failure,
    admit: (link) => authority.accept(link, { isOwner: false, spawn: null }),
    async stop() {
      stopTicking();
      for (const { link } of authority.world.spaces.flatMap(({ players }) => players))
        link.close(PARTINGS.hostLeft);
      // After a failure the world in memory may not be whole.
      if (!hasFailed) await authority.save().finally(unlock);
      await unlock();
    },
  };
}
