import type { Player, SpaceState, World } from '../world.ts';

export function playersIn({ spaces }: World): Player[] {
  return spaces.flatMap(({ players }) => players);
}

export function spaceOf({ spaces }: World, player: Player): SpaceState | undefined {
  return spaces.find(({ players }) => players.includes(player));
}
