import type { ProfileReport } from '#common/profiler.ts';
import { element } from './dom.ts';
import type { PlayCommands } from './play-view.ts';
import { TEXT } from './text.ts';
import type { LivePart } from './ui-context.ts';

export interface ProfilerOverlay extends LivePart {
  toggle(): void;
}

const REPORT_EVERY_MS = 500;

function row(name: string, value: string, share = 0): HTMLElement {
  const node = element('tr', '', [element('th', '', [name], { scope: 'row' }), element('td', '', [value])]);
  node.style.setProperty('--fill', String(share));
  return node;
}

function table(caption: string, rows: readonly HTMLElement[]): HTMLElement {
  return element('table', '', [element('caption', '', [caption]), ...rows]);
}

function timeTable(caption: string, { sections }: ProfileReport): HTMLElement {
  // By name, so that rows hold still while their times change.
  const times = Object.entries(sections).toSorted(([a], [b]) => a.localeCompare(b));
  const total = times.reduce((sum, [, time]) => sum + time, 0);
  const rows = times.map(([name, time]) => row(name, time.toFixed(2), total > 0 ? time / total : 0));
  return table(caption, [...rows, row(TEXT.profiler.total, total.toFixed(2))]);
}

export function createProfilerOverlay(commands: PlayCommands): ProfilerOverlay {
  const overlay = element('section', 'profiler', [], { 'aria-label': TEXT.actions.profiler, hidden: '' });
  let nextReportAt = 0;

  async function report(): Promise<void> {
    nextReportAt = Infinity;
    const { frame, tick, figures } = await commands.profile();
    const scene = Object.entries(figures).map(([name, value]) => row(name, value));
    overlay.replaceChildren(
      table(TEXT.profiler.scene, scene),
      timeTable(TEXT.profiler.frame, frame),
      timeTable(TEXT.profiler.tick, tick),
    );
    nextReportAt = performance.now() + REPORT_EVERY_MS;
  }

  return {
    element: overlay,
    toggle() {
      overlay.hidden = !overlay.hidden;
    },
    refresh() {
      if (!overlay.hidden && performance.now() >= nextReportAt) void report();
    },
  };
}
