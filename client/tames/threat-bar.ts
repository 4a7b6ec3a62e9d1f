import { groundDistance } from '#common/math/point.ts';
import { LAIR_RADIUS } from '#common/quest/places.ts';
import { TICK_SECONDS, toTicks } from '#common/time.ts';
import type { Replica } from '../replica/replica.ts';
import { classSetter, element, shownSetter, textSetter } from '../ui/dom.ts';
import { createMeter } from '../ui/hud/vitals.ts';
import { TAME_TEXT } from '../ui/text/tames.ts';
import type { LivePart } from '../ui/ui-context.ts';

const SHOWN_METRES = 3 * LAIR_RADIUS;
const ADVICE_TICKS = toTicks(4);

interface Threat {
  readonly title: string;
  readonly line: string;
  readonly health: number | null;
  readonly isDazed: boolean;
}

export interface ThreatBar extends LivePart {
  /** Shows how to answer a move, until a tick. */
  warn(tip: string, untilTick: number): void;
  /** Says why a blow glanced off, for a while, unless a move is coming. */
  advise(tip: string): void;
}

function alphaThreat({ known, herd }: Replica, tip: string | null, advice: string | null): Threat | null {
  for (const [index, { creature, isRoused, isDazed }] of known.quest.alphas.entries()) {
    const seen = creature !== null && isRoused ? herd.get(creature) : undefined;
    if (!seen || groundDistance(seen.pose, known.self.body) > SHOWN_METRES) continue;
    const line = isDazed
      ? (advice ?? TAME_TEXT.alpha.dazed)
      : (tip ?? advice ?? known.content.space.quest?.alphas.at(index)?.epithet ?? '');
    return { title: seen.species.title, line, health: seen.health / seen.life.health, isDazed };
  }
  return null;
}

function raidThreat({ known: { raid, content }, clock }: Replica): Threat | null {
  if (raid?.phase !== 'coming' && raid?.phase !== 'on') return null;
  const seconds = Math.max(0, Math.ceil((raid.untilTick - clock.shownTick) * TICK_SECONDS));
  const raiders = TAME_TEXT.raid.on(content.species.all.at(raid.species)?.title ?? '', raid.left);
  return {
    title: raid.phase === 'on' ? raiders : TAME_TEXT.raid.countdown(seconds),
    line: '',
    health: null,
    isDazed: false,
  };
}

/** The alpha or the raid that the player is up against. */
export function createThreatBar(replica: Replica): ThreatBar {
  const [title, line] = [element('strong'), element('p', '', [], { role: 'status' })];
  const health = createMeter(TAME_TEXT.health);
  const bar = element('div', 'threat-bar', [title, health.element, line]);
  const [setShown, setMetered] = [shownSetter(bar), shownSetter(health.element)];
  const [setTitle, setLine] = [textSetter(title), textSetter(line)];
  const [setWarning, setDazed] = [classSetter(bar, 'warning'), classSetter(bar, 'dazed')];
  let warning = { tip: '', untilTick: 0 };
  let advice = warning;
  const shown = ({ tip, untilTick }: typeof warning): string | null =>
    replica.clock.shownTick < untilTick ? tip : null;

  return {
    element: bar,
    warn(tip: string, untilTick: number): void {
      warning = { tip, untilTick };
    },
    advise(tip: string): void {
      advice = { tip, untilTick: replica.clock.shownTick + ADVICE_TICKS };
    },
    refresh(): void {
      const tip = shown(warning);
      const threat = alphaThreat(replica, tip, shown(advice)) ?? raidThreat(replica);
      setShown(threat !== null);
      if (!threat) return;
      setTitle(threat.title);
      setLine(threat.line);
      setMetered(threat.health !== null);
      health.show(threat.health ?? 0);
      setWarning((tip ?? shown(advice)) !== null);
      setDazed(threat.isDazed);
    },
  };
}
