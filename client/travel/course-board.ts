import type { News, NewsOf } from '#common/protocol/from-host.ts';
import { STEPS_PER_SECOND } from '#common/time.ts';
import type { FrameParts } from '../play/frame.ts';
import { element, whenChanged } from '../ui/dom.ts';
import { TRAVEL_TEXT } from '../ui/text/travel.ts';
import type { LivePart } from '../ui/ui-context.ts';

const WORDS = TRAVEL_TEXT.course;
const SHOWN_STEPS = 9 * STEPS_PER_SECOND;

/** What a space's triggers tell the player: its messages, the clock of a run, and the best times. */
export function createCourseBoard(parts: FrameParts): LivePart & { hear(news: News): void } {
  const { page, replica } = parts;
  const { prediction, known } = replica;
  const clock = element('strong', 'course-clock');
  const note = element('div', 'course-note', [], { role: 'status' });
  const setClock = whenChanged((text: string) => clock.replaceChildren(text));
  let firstStep: number | null = null;
  let noteUntilStep = Infinity;

  function show(...lines: (Node | string)[]): void {
    note.replaceChildren(...lines);
    noteUntilStep = lines.length > 0 ? prediction.stepsTaken + SHOWN_STEPS : Infinity;
  }

  function finish({ steps, missed, best }: NewsOf<'finished'>): void {
    const rows = best.map((entry) => element('li', '', [`${entry.name} · ${WORDS.time(entry.steps)}`]));
    firstStep = null;
    show(
      element('strong', '', [WORDS.time(steps)]),
      element('p', '', [missed > 0 ? WORDS.missed(missed) : WORDS.best]),
      element('ol', '', rows),
    );
    if (missed === 0) parts.sound?.play('goal');
  }

  function enter(index: number): void {
    const trigger = known.content.space.triggers.at(index);
    if (trigger?.kind === 'message') show(trigger.text);
    else if (trigger?.kind === 'checkpoint') page.ui.notify({ kind: 'told', text: WORDS.checkpoint });
    else if (trigger?.kind === 'timer' && trigger.at === 'start') firstStep = null;
  }

  return {
    element: element('div', 'course', [clock, note]),
    hear(news) {
      if (news.kind === 'triggered') enter(news.trigger);
      else if (news.kind === 'finished') finish(news);
      else if (news.kind === 'run') firstStep = prediction.stepsTaken;
    },
    refresh() {
      setClock(firstStep === null ? '' : WORDS.time(prediction.stepsTaken - firstStep));
      if (prediction.stepsTaken > noteUntilStep) show();
    },
  };
}
