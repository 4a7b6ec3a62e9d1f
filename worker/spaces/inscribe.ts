import { tidyLine } from '#common/protocol/greeting.ts';
import { canHandle } from '#common/rules/checks.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { MAX_REFERENCE_LENGTH } from '#common/space/limits.ts';
import { changePieces, findPiece } from '../rules/piece-store.ts';
import type { Player, SpaceState } from '../world.ts';

/** Writes on a portal where it leads, or on a surface what it shows. Each player's own game decides whether to follow that. */
export function inscribe(
  space: SpaceState,
  player: Player,
  intent: { piece: number; inscription: string },
  slackMetres: number,
): Refusal | null {
  const piece = findPiece(space, player, intent.piece);
  if (!piece || !(piece.kind.opening ?? piece.kind.surface)) return 'gone';
  const refusal = piece.isFixed ? 'not-yours' : canHandle(space, player, piece, slackMetres);
  if (!refusal)
    changePieces(space, [{ ...piece, inscription: tidyLine(intent.inscription, MAX_REFERENCE_LENGTH) }]);
  return refusal;
}
