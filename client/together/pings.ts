import { distance } from '#common/math/point.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import { element, textSetter } from '../ui/dom.ts';
import { glyph } from '../ui/glyphs.ts';
import { TEXT } from '../ui/text.ts';
import type { LivePart } from '../ui/ui-context.ts';
import { placerOf } from './marks.ts';
import { nameOf, type Party } from './party.ts';
import { WORDS } from '../ui/text/together.ts';

const PING_MS = 10_000;

export interface Pings extends LivePart {
  /** Takes the place of that player's last ping. */
  add(ping: NewsOf<'pinged'>): void;
}

function createPing(party: Party, ping: NewsOf<'pinged'>): LivePart & { readonly until: number } {
  const { replica } = party;
  const creature = ping.creature === null ? undefined : replica.herd.get(ping.creature);
  const label = WORDS.ping.pinged(nameOf(replica, ping.player), creature?.species.title ?? WORDS.ping.here);
  const metres = element('small');
  const node = element('div', `mark ping${creature ? ' on-creature' : ''}`, [
    element('strong', '', [label]),
    metres,
    glyph(creature ? 'claws' : 'pin'),
  ]);
  const place = placerOf(node);
  const setMetres = textSetter(metres);
  return {
    element: node,
    until: performance.now() + PING_MS,
    refresh() {
      const at = creature
        ? { ...creature.pose, y: creature.groundY + creature.life.body.height * creature.scale }
        : ping;
      place(party.project(at));
      setMetres(TEXT.metres(Math.round(distance(at, party.self))));
    },
  };
}

export function createPings(party: Party): Pings {
  const layer = element('div', 'marks');
  const pings = new Map<number, ReturnType<typeof createPing>>();

  function remove(player: number): void {
    pings.get(player)?.element.remove();
    pings.delete(player);
  }

  return {
    element: layer,
    add(news) {
      remove(news.player);
      const ping = createPing(party, news);
      pings.set(news.player, ping);
      ping.refresh();
      layer.append(ping.element);
    },
    refresh() {
      for (const [player, ping] of pings) {
        if (performance.now() > ping.until) remove(player);
        else ping.refresh();
      }
    },
  };
}
