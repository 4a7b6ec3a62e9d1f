import type { NewsOf } from '#common/protocol/from-host.ts';
import { MAX_BEST_TIMES } from '#common/protocol/travel.ts';
import type { Trigger } from '#common/space/layout.ts';
import { CharacterRecord, KEYS, parseRecord } from '../records/format.ts';
import { recordWorld } from '../records/record-world.ts';
import { tell } from '../replication/news.ts';
import type { Player, SpaceState, World } from '../world.ts';

/** A timed run. It counts the runner's own steps, so neither lag nor a pause adds to it. */
export interface Run {
  readonly course: string;
  readonly firstStep: number;
  readonly checkpointsLeft: Set<Trigger>;
}

export function startRun({ content }: SpaceState, player: Player, course: string): Run {
  const checkpoints = content.space.triggers.filter(
    (other) => other.kind === 'checkpoint' && other.course === course,
  );
  tell(player, { kind: 'run', firstStep: player.appliedSteps });
  return { course, firstStep: player.appliedSteps, checkpointsLeft: new Set(checkpoints) };
}

function bestTimes({ records }: World, deed: string): NewsOf<'finished'>['best'] {
  return records
    .startingWith(KEYS.character(''))
    .map(({ key, bytes }) => parseRecord(CharacterRecord, key, bytes))
    .flatMap(({ name, deeds }) => (Object.hasOwn(deeds, deed) ? [{ name, steps: deeds[deed] }] : []))
    .toSorted((a, b) => a.steps - b.steps)
    .slice(0, MAX_BEST_TIMES);
}

export function finishRun(world: World, space: SpaceState, player: Player, run: Run): void {
  const deed = `best ${space.content.address} ${run.course}`;
  const steps = player.appliedSteps - run.firstStep;
  const missed = run.checkpointsLeft.size;
  if (missed === 0) player.deeds[deed] = Math.min(steps, player.deeds[deed] ?? Infinity);
  recordWorld(world);
  tell(player, { kind: 'finished', steps, missed, best: bestTimes(world, deed) });
}
