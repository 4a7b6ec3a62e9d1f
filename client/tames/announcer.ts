import { toTicks } from '#common/time.ts';
import { TAU } from '#common/math/scalar.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import { levelOf } from '#common/tames/rules.ts';
import type { FrameParts } from '../play/frame.ts';
import type { Soundscape } from '../play/soundscape.ts';
import { entryAt } from '../replica/state.ts';
import { type Child, element } from '../ui/dom.ts';
import { createFeed } from '../ui/hud/feed.ts';
import { TAME_TEXT } from '../ui/text/tames.ts';
import type { UiContext } from '../ui/ui-context.ts';
import type { ThreatBar } from './threat-bar.ts';

const BANNER_SECONDS = 6;
const RUMBLE = { strength: 0.6, seconds: 0.2 };

/** Makes taming, raids and the quest's turns heard, and names the great ones in a banner. */
export interface Announcer {
  readonly element: HTMLElement;
  taming(news: NewsOf<'taming'>): void;
  raid(news: NewsOf<'raid'>): void;
  move(news: NewsOf<'alpha-move'>): void;
  struck(news: NewsOf<'struck'>): void;
  quest(news: NewsOf<'quest'>): void;
}

export function createAnnouncer(
  ui: UiContext,
  parts: FrameParts,
  sound: Soundscape,
  threats: ThreatBar,
): Announcer {
  const { replica, scenery } = parts;
  const { known, clock } = replica;
  const { content } = known;
  const alphas = content.space.quest?.alphas ?? [];
  const banners = createFeed('banners', 1, BANNER_SECONDS);
  const tamesChip = ui.hints.chip('tames');
  let { quest } = known;
  let raidPhase = known.raid?.phase;

  function proclaim(heading: string, ...hint: Child[]): void {
    banners.post('', '', [element('strong', '', [heading]), element('span', '', hint)]);
  }

  function tellOwner({ event, creature }: NewsOf<'taming'>): void {
    const tame = known.tames.all.get(creature);
    if (event === 'hurt' && tame?.rider === replica.playerId)
      ui.actions.rumble(RUMBLE.strength, RUMBLE.seconds);
    if (!tame?.isOwn) return;
    if (event === 'tamed') proclaim(TAME_TEXT.tamed(tame.name), tamesChip, TAME_TEXT.tamedHint);
    if (event === 'grown') proclaim(TAME_TEXT.grown(tame.name, levelOf(tame.experience)));
    if (event === 'beaten') proclaim(TAME_TEXT.beaten(tame.name), TAME_TEXT.down);
    if (event === 'tamed' || event === 'grown') sound.play('goal');
  }

  return {
    element: banners.element,
    taming(news) {
      const { call, attack, hurt, die } = entryAt(content.species.all, news.species).life.sounds;
      const sounds = {
        fed: 'eat',
        saddled: 'place',
        mounted: 'place',
        tamed: call,
        grown: call,
        spurred: attack,
        hurt,
        beaten: die,
      };
      sound.play(sounds[news.event], news);
      if (news.event === 'fed' || news.event === 'tamed')
        scenery.effects.burst('leaves', { ...news, y: news.y + 1 });
      tellOwner(news);
    },
    raid({ raid }) {
      const isNew = raid !== null && raid.phase !== raidPhase;
      const { directions } = TAME_TEXT.raid;
      raidPhase = raid?.phase;
      if (!isNew) return;
      const direction = directions.at(Math.round((raid.bearing / TAU) * directions.length)) ?? '';
      if (raid.phase === 'coming') proclaim(TAME_TEXT.raid.coming, TAME_TEXT.raid.comingHint(direction));
      else if (raid.phase !== 'on') proclaim(TAME_TEXT.raid[raid.phase]);
      if (raid.phase !== 'gone') sound.play(raid.phase === 'beaten' ? 'triumph' : 'war-drums');
    },
    move(news) {
      const { tip, windUp, times } = entryAt(entryAt(alphas, news.alpha).moves, news.move);
      threats.warn(tip, clock.shownTick + toTicks(windUp * times + 1));
    },
    struck({ impact, player, creature }) {
      if (impact !== 'glance' || player !== replica.playerId) return;
      const hide = alphas.find((_, index) => quest.alphas.at(index)?.creature === creature)?.hide;
      if (hide) threats.advise(hide.tip);
    },
    quest(news) {
      for (const [index, { species, key }] of alphas.entries()) {
        const [before, now] = [quest.alphas.at(index), news.alphas.at(index)];
        const { title } = content.species.named(species);
        if (!before || !now) continue;
        if (now.isRoused && !before.isRoused && replica.herd.has(now.creature ?? 0)) {
          // Its bar names it. A banner would hide its first leap.
          sound.play('war-drums');
        } else if (now.isSlain && !before.isSlain) {
          proclaim(TAME_TEXT.alpha.slain(title), TAME_TEXT.alpha.slainHint(content.items.named(key).title));
          sound.play('triumph');
        } else if (now.isKeySet && !before.isKeySet) {
          proclaim(
            TAME_TEXT.alpha.keySet(news.alphas.filter(({ isKeySet }) => isKeySet).length, alphas.length),
          );
          sound.play('key-turns');
        }
      }
      if (news.openedTick !== null && quest.openedTick === null && quest.alphas.length > 0) {
        proclaim(TAME_TEXT.ending.opened(content.space.quest?.gate.title ?? ''));
        sound.play('gate-opens');
      }
      quest = news;
    },
  };
}
