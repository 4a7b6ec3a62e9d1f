import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { greet } from '#client/replica/greet.ts';
import { PARTINGS } from '#common/protocol/partings.ts';
import { charactersIn } from '#common/saves/characters.ts';
import { byKey, outlineOf } from '#common/saves/outline.ts';
import { unpackWorldFile } from '#common/saves/world-file.ts';
import { HOME_SPACE } from '#common/space/address.ts';
import { createLog, NO_LOG } from '#server/log.ts';
import { lockFile } from '#server/resident/file-lock.ts';
import { openJournal } from '#server/resident/journal.ts';
import { openResidentWorld } from '#server/resident/resident-world.ts';
import { linkOverSocket } from '#server/resident/socket-link.ts';
import { sampleSave } from '#test/common/saves/sample.ts';
import { provingGround, TILES } from '#test/worker/support/proving-ground.ts';
import { keyOf } from '#test/worker/support/simulation.ts';
import { startTestServer, temporaryFolder } from './test-server.ts';

function provingSite() {
  const site = temporaryFolder({
    [HOME_SPACE]: JSON.stringify({ ...provingGround(), lenders: undefined, stood: undefined }),
  });
  for (const [name, bytes] of TILES) {
    const path = join(site, dirname(HOME_SPACE), name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
  return site;
}

test('the server hosts a world, keeps its seat, logs, and saves when it stops', async () => {
  const path = join(temporaryFolder(), 'new', 'island.fernwild');
  const lines = [];
  const log = createLog('json', (line) => lines.push(line));
  const resident = await openResidentWorld(path, provingSite(), log);
  onTestFinished(resident.stop);
  const { code } = resident;
  const server = await startTestServer({}, { resident, log });
  expect(await server.connect({ role: 'host', code, as: 'heir' }).closed).toBe('seat-taken');

  const { socket } = server.connect({ role: 'guest', code });
  const link = await new Promise((resolve) => socket.once('message', () => resolve(linkOverSocket(socket))));
  const admission = await greet(link, { secretKey: keyOf(1), name: 'Ada', inviteCode: code });
  const onClose = vi.fn();
  admission.link.listen({ onMessage() {}, onClose });
  await Promise.all([once(socket, 'close'), resident.stop()]);
  expect(onClose).toHaveBeenCalledWith(PARTINGS.hostLeft);

  const { records, outline, isWhole } = await unpackWorldFile(readFileSync(path));
  expect([outline.invite, isWhole, charactersIn(records).map(({ name }) => name)]).toEqual([
    code,
    true,
    ['Ada'],
  ]);
  expect(existsSync(`${path}.lock`)).toBe(false);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { level: 'info', event: 'listening', port: server.port },
    { level: 'warn', event: 'refused', refusal: 'seat-taken' },
    { event: 'players', players: 1 },
  ]);
  expect(lines.join()).not.toContain(code);
});

test('a file that is no world is refused by name, and left alone', async () => {
  const path = join(temporaryFolder({ 'notes.txt': 'Years of work' }), 'notes.txt');
  await expect(openResidentWorld(path, provingSite(), NO_LOG)).rejects.toThrow(
    /notes.txt cannot be opened. This is not a/,
  );
  expect([readdirSync(dirname(path)), readFileSync(path, 'utf8')]).toEqual([['notes.txt'], 'Years of work']);
});

test('a file that a living process holds is refused', async () => {
  const path = join(temporaryFolder({ 'a.lock': String(process.ppid) }), 'a');
  await expect(lockFile(path)).rejects.toThrow(`in use by process ${process.ppid}`);
});

describe('the journal', () => {
  /** Saved at tick 1 in one run, and at ticks 2 and 3 in the next. */
  async function savedThrice() {
    const path = join(temporaryFolder(), 'world');
    await (await openJournal(path, NO_LOG)).commit(sampleSave(1));
    const journal = await openJournal(path, NO_LOG);
    for (const tick of [2, 3]) await journal.commit(sampleSave(tick));
    return path;
  }

  test.each([
    ['torn', (file) => file.subarray(0, -5), 2],
    ['flipped near its start', (file) => file.with(30, file[30] ^ 1), 1],
    ['zeroed', (file) => new Uint8Array(file.length), 1],
    ['emptied', () => new Uint8Array(), 1],
  ])('falls back when %s, says so, and keeps the damaged file', async (_how, spoil, tick) => {
    const path = await savedThrice();
    const damaged = spoil(new Uint8Array(readFileSync(path)));
    writeFileSync(path, damaged);
    const log = vi.fn();
    const journal = await openJournal(path, log);
    expect(outlineOf(byKey(journal.saved)).tick).toBe(tick);
    await journal.commit(sampleSave(4));
    expect(new Uint8Array(readFileSync(log.mock.calls[0][2].keptAs))).toEqual(damaged);
    expect(await unpackWorldFile(readFileSync(path))).toMatchObject({ isWhole: true, outline: { tick: 4 } });
  });
});

test('an heir gets a vacated seat at a higher epoch, but not one that a restarted server has forgotten', async () => {
  const { connect } = await startTestServer({ hostsReturnSeconds: 3600 });
  const heir = { role: 'host', code: 'ABCDEFGH23', as: 'heir' };
  expect(await connect(heir).closed).toBe('host-away');
  const host = connect({ role: 'host', code: heir.code });
  const { epoch } = await host.next();
  expect(await connect(heir).closed).toBe('seat-taken');
  host.socket.close();
  expect((await connect(heir).next()).epoch).toBeGreaterThan(epoch);
});
