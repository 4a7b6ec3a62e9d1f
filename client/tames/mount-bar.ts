import { groundDistance } from '#common/math/point.ts';
import { heldItem } from '#common/rules/actor.ts';
import { levelOf, trustFrom } from '#common/tames/rules.ts';
import { toTicks } from '#common/time.ts';
import type { Action } from '../input/action.ts';
import type { Replica } from '../replica/replica.ts';
import { riddenBy } from '../replica/tames.ts';
import { element, shownSetter, textSetter } from '../ui/dom.ts';
import { createMeter } from '../ui/hud/vitals.ts';
import { TAME_TEXT } from '../ui/text/tames.ts';
import type { LivePart, UiContext } from '../ui/ui-context.ts';

const LURE_HINT_METRES = 40;
const LURE_HINT_TICKS = toTicks(8);

/** While riding: the mount's name and health, and how to work it. */
export function createMountBar({ hints }: UiContext, replica: Replica): LivePart {
  const title = element('strong');
  const health = createMeter(TAME_TEXT.health);
  const hint = (action: Action, text: string): HTMLElement => element('span', '', [text, hints.chip(action)]);
  const { mount: words } = TAME_TEXT;
  const controls = (...moves: HTMLElement[]): HTMLElement =>
    element('p', '', [...moves, hint('use', words.use), hint('interact', words.interact)]);
  const afoot = controls(hint('sprint', words.sprint), hint('jump', words.jump));
  const aloft = controls(hint('jump', words.rise), hint('crouch', words.sink));
  const bar = element('div', 'mount-bar', [title, health.element, afoot, aloft]);
  const [setShown, setAfoot, setAloft] = [shownSetter(bar), shownSetter(afoot), shownSetter(aloft)];
  const setTitle = textSetter(title);
  return {
    element: bar,
    refresh() {
      const tame = riddenBy(replica.known.tames, replica.playerId);
      setShown(tame !== undefined);
      if (!tame) return;
      const flies = tame.taming.riding?.build.beast?.flightSpeed !== undefined;
      setTitle(TAME_TEXT.level(tame.name, levelOf(tame.experience)));
      health.show(tame.health);
      setAfoot(!flies);
      setAloft(flies);
    },
  };
}

function speciesToLure({ known: { self, tames }, herd }: Replica): string | undefined {
  const held = heldItem(self);
  if (!held || self.body.mount !== null) return undefined;
  for (const { id, species, health, pose } of herd.values()) {
    if (species.taming?.way !== 'win-over' || health === 0 || trustFrom(species.taming, held) === 0) continue;
    if (!tames.all.has(id) && groundDistance(pose, self.body) < LURE_HINT_METRES) return species.title;
  }
  return undefined;
}

/** Tells a player with no tame what they could do with the food in their hand: once, or while taming is their goal. */
export function createLureHint({ hints, actions }: UiContext, replica: Replica): LivePart {
  const text = element('span');
  const line = element('p', 'lure-hint', [hints.chip('crouch'), text]);
  const [setShown, setText] = [shownSetter(line), textSetter(text)];
  const { known, clock } = replica;
  const firstTicks = new Map<string, number>();

  function isWanted(species: string): boolean {
    const firstTick = firstTicks.get(species) ?? clock.shownTick;
    firstTicks.set(species, firstTick);
    const isGoal = known.content.goals.at(known.self.goal.index)?.deed === 'tame';
    return isGoal || clock.shownTick < firstTick + LURE_HINT_TICKS;
  }

  return {
    element: line,
    refresh() {
      const isNovice = known.tames.all.size === 0 && !actions.isHeld('crouch');
      const species = isNovice ? speciesToLure(replica) : undefined;
      setShown(species !== undefined && isWanted(species));
      if (species) setText(TAME_TEXT.lure(species));
    },
  };
}
