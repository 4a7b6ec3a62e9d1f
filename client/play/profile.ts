import type { Profiler } from '#common/profiler.ts';
import { TICKS_PER_SECOND } from '#common/time.ts';
import type { Stage } from '../render/stage.ts';
import type { Replica } from '../replica/replica.ts';
import type { Session } from '../session/session.ts';
import type { Profile } from '../ui/play-view.ts';

/** What the profiler overlay shows. A guest has no tick of their own to show. */
export async function takeProfile(
  session: Session,
  replica: Replica,
  stage: Stage,
  frames: Profiler,
): Promise<Profile> {
  const { report, decisions } = (await session.control?.takeProfile()) ?? {
    report: { rounds: 0, sections: {} },
    decisions: {},
  };
  const { drawCalls, triangles } = stage.stats();
  const counts: Record<string, number> = {
    'Draw calls': drawCalls,
    Triangles: triangles,
    'Creatures alive': replica.creaturesAlive,
    'Creatures in range': replica.herd.size,
  };
  for (const [cause, count] of Object.entries(decisions)) {
    counts[`Decisions/s: ${cause}`] = Math.round((count * TICKS_PER_SECOND) / Math.max(1, report.rounds));
  }
  const figures = Object.entries(counts).map(
    ([label, count]) => [label, count.toLocaleString('en')] as const,
  );
  return {
    frame: frames.takeReport(),
    tick: report,
    figures: { Quality: stage.quality, Link: session.carrier, ...Object.fromEntries(figures) },
  };
}
