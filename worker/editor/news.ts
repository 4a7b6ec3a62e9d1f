import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';
import type { Edits } from './edits.ts';

function tellThings(player: Player, { things }: Edits): void {
  const known = player.feed.things;
  if (known === things || known.size + things.size === 0) return;
  player.feed.things = things;
  const changed = [...new Set([...known.keys(), ...things.keys()])].filter(
    (id) => known.get(id) !== things.get(id),
  );
  tell(player, {
    kind: 'things',
    changes: changed.map((id) => ({ id, json: things.has(id) ? JSON.stringify(things.get(id)) : null })),
  });
}

function tellBlocks(player: Player, { blocks, revision }: Edits): void {
  const { feed } = player;
  if (feed.told.get('blocks') === revision) return;
  feed.told.set('blocks', revision);
  for (const block of blocks.values()) {
    if (feed.blocks.get(block.index) !== block) tell(player, { kind: 'reshaped', block });
    feed.blocks.set(block.index, block);
  }
}

export function sendEditNews(_world: World, { players, edits }: SpaceState): void {
  for (const player of players) {
    tellBlocks(player, edits);
    tellThings(player, edits);
  }
}
