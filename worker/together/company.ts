import type { NewsOf } from '#common/protocol/from-host.ts';
import { guestListIn } from '../records/shared-records.ts';
import { tell, tellIfChanged } from '../replication/news.ts';
import { isPresent } from '../rules/vitals.ts';
import type { SpaceState, World } from '../world.ts';
import { isDowned } from './rescue.ts';

/** Tells each player who is away, who is down, and how the door stands. */
export function sendCompany(world: World, { players }: SpaceState): void {
  const { isLocked, banned } = guestListIn(world.records);
  const away = players.filter((player) => !isPresent(player, world.tick)).map(({ id }) => id);
  const downed = players.flatMap((player) =>
    player.fall && isDowned(player, world.tick) ? [{ player: player.id, ...player.fall }] : [],
  );
  const version = JSON.stringify([isLocked, banned.length, away, downed]);
  for (const player of players) {
    const names = player.isOwner ? banned.map(({ name }) => name) : [];
    tellIfChanged(player, version, { kind: 'company', isLocked, banned: names, away, downed });
  }
}

export function tellOwnerOfRefusal(world: World, name: string, cause: NewsOf<'turned-away'>['cause']): void {
  const owner = world.spaces.flatMap(({ players }) => players).find(({ isOwner }) => isOwner);
  if (owner) tell(owner, { kind: 'turned-away', name, cause });
}
