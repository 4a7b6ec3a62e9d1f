import type { NewsOf } from '#common/protocol/from-host.ts';
import { guestListIn } from '../records/shared-records.ts';
import { tell, tellIfChanged } from '../replication/news.ts';
import { isPresent } from '../rules/vitals.ts';
import { playersIn } from '../spaces/party.ts';
import type { SpaceState, World } from '../world.ts';
import { isDowned } from './rescue.ts';

function othersThan({ spaces }: World, here: SpaceState): NewsOf<'elsewhere'>['players'] {
  return spaces
    .filter((space) => space !== here)
    .flatMap(({ players, content: { address, space } }) =>
      players.map(({ id, name }) => ({ id, name, address, title: space.title })),
    );
}

/** Tells each player who is elsewhere or away, who is down, and how the door stands. */
export function sendCompany(world: World, space: SpaceState): void {
  const { players } = space;
  const elsewhere = othersThan(world, space);
  const whereabouts = JSON.stringify(elsewhere);
  const { isLocked, banned } = guestListIn(world.records);
  const away = players.filter((player) => !isPresent(player, world.tick)).map(({ id }) => id);
  const downed = players.flatMap((player) =>
    player.fall && isDowned(player, world.tick) ? [{ player: player.id, ...player.fall }] : [],
  );
  const version = JSON.stringify([isLocked, banned.length, away, downed]);
  for (const player of players) {
    tellIfChanged(player, whereabouts, { kind: 'elsewhere', players: elsewhere });
    const names = player.isOwner ? banned.map(({ name }) => name) : [];
    tellIfChanged(player, version, { kind: 'company', isLocked, banned: names, away, downed });
  }
}

export function tellOwnerOfRefusal(world: World, name: string, cause: NewsOf<'turned-away'>['cause']): void {
  const owner = playersIn(world).find(({ isOwner }) => isOwner);
  if (owner) tell(owner, { kind: 'turned-away', name, cause });
}
