import type { News, NewsOf } from '#common/protocol/from-host.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import { isCreative } from '#common/rules/world-settings.ts';
import type { Page } from '../page.ts';
import type { Replica } from '../replica/replica.ts';
import { entryAt } from '../replica/state.ts';
import { featsOf, noteFeats } from '../storage/personal-records.ts';
import type { Arrows } from './arrows.ts';
import type { FollowCamera } from './camera.ts';
import type { Camps } from './camps.ts';
import { createFightFeedback } from './fight-feedback.ts';
import type { Hands } from './hands.ts';
import type { Hud } from './hud.ts';
import type { Scenery } from './scenery.ts';
import type { Soundscape } from './soundscape.ts';

const SOUND_BY_DEED: Record<NewsOf<'handled'>['deed'], string> = {
  place: 'place',
  build: 'build',
  dismantle: 'dismantle',
  door: 'door',
  cook: 'sizzle',
  eat: 'eat',
  drink: 'drink',
  repair: 'craft',
  batter: 'chop',
};
const DUSTY_DEEDS = new Set(['place', 'build', 'dismantle', 'batter']);
const HEWING = {
  axe: { blow: 'chop', fall: 'tree-fall', debris: 'chips', ruin: 'leaves' },
  pick: { blow: 'mine', fall: 'rock-break', debris: 'dust', ruin: 'rubble' },
} as const;
const RUMBLE = { struck: { strength: 0.45, seconds: 0.09 }, hurt: { strength: 0.9, seconds: 0.25 } };

/** Makes what has happened seen, heard and felt. */
export interface Feedback {
  hear(news: News): void;
  refuse(refusal: Refusal): void;
}

interface Outlets {
  page: Page;
  scenery: Scenery;
  replica: Replica;
  hands: Hands;
  arrows: Arrows;
  camps: Camps;
  camera: FollowCamera;
  hud: Hud;
  sound: Pick<Soundscape, 'play' | 'voice'>;
}

/** The names of the other players, by id. */
function companyOf({ known, playerId }: Replica): Map<number, string> {
  return new Map([...known.roster].filter(([id]) => id !== playerId).map(([id, { name }]) => [id, name]));
}

/** A friend keeps their id through a change of name, and their name through a change of host. */
function isNewTo(company: Map<number, string>, id: number, name: string): boolean {
  return !company.has(id) && ![...company.values()].includes(name);
}

export function createFeedback(outlets: Outlets): Feedback {
  const { page, scenery, replica, hands, arrows, camps, hud, sound } = outlets;
  const { ui, actions } = page;
  const { known } = replica;
  const { content, effects, flora } = scenery;
  let company = companyOf(replica);
  let goalIndex = known.self.goal.index;

  function feel(kind: keyof typeof RUMBLE): void {
    ui.notify({ kind });
    actions.rumble(RUMBLE[kind].strength, RUMBLE[kind].seconds);
  }

  function refuse(refusal: Refusal): void {
    ui.notify({ kind: 'refused', refusal });
    sound.play('refuse');
  }

  function hearRoster(): void {
    const [before, now] = [company, companyOf(replica)];
    for (const [id, name] of now) if (isNewTo(before, id, name)) ui.notify({ kind: 'joined', name });
    for (const [id, name] of before) if (isNewTo(now, id, name)) ui.notify({ kind: 'left', name });
    company = now;
  }

  function hearGoal({ index }: NewsOf<'goal'>): void {
    const finished = index > goalIndex && content.space.goals.at(goalIndex);
    goalIndex = index;
    if (!finished) return;
    ui.notify({ kind: 'goal-done', text: finished.text });
    sound.play('goal');
  }

  function hearGain(news: NewsOf<'gained'>): void {
    const item = entryAt(content.items.all, news.item);
    sound.play(item.sound, news);
    if (news.player === replica.playerId)
      ui.notify({ kind: 'gained', stack: hud.viewOf({ item, count: news.count }) });
  }

  function hearWound(news: NewsOf<'hurt'>): void {
    sound.play(news.died ? 'hunter-die' : 'hunter-hurt', news);
    if (news.player !== replica.playerId) return;
    hands.flinch();
    feel('hurt');
  }

  function hearHewing(news: NewsOf<'hewn'>): void {
    const { cell, index, fallen } = news;
    const prop = fallen ?? known.props.propsIn(cell).at(index);
    const tool = prop && entryAt(content.props.all, prop.kind).yields?.tool;
    if (!tool) return;
    sound.play(HEWING[tool][fallen ? 'fall' : 'blow'], news);
    effects.burst(HEWING[tool].debris, news);
    if (fallen) effects.burst(HEWING[tool].ruin, { x: fallen.x, y: news.y, z: fallen.z });
    if (fallen) flora.topple(fallen, news.yaw);
    else flora.shake(cell, index);
    if (news.player === replica.playerId) actions.rumble(RUMBLE.struck.strength, RUMBLE.struck.seconds);
  }

  function hearHandling(news: NewsOf<'handled'>): void {
    sound.play(SOUND_BY_DEED[news.deed], news);
    if (DUSTY_DEEDS.has(news.deed)) effects.burst('dust', news);
  }

  function hearAngling(news: NewsOf<'angling'>): void {
    sound.play(news.phase === 'biting' ? 'splash' : 'plop', news);
    if (news.phase !== 'biting') return;
    effects.burst('splash', news);
    if (news.player === replica.playerId) feel('struck');
  }

  function keepRecords(journal: NewsOf<'journal'>): void {
    if (!isCreative(known.settings)) noteFeats(() => localStorage, featsOf(journal, content));
  }

  const listeners: { [Kind in News['kind']]?: (news: NewsOf<Kind>) => void } = {
    roster: hearRoster,
    goal: hearGoal,
    gained: hearGain,
    ...createFightFeedback(outlets),
    hurt: hearWound,
    hewn: hearHewing,
    handled: hearHandling,
    toppled: (news) => camps.topple(entryAt(content.pieces.all, news.piece), news),
    angling: hearAngling,
    journal: keepRecords,
    refused: ({ refusal }) => refuse(refusal),
    rested: ({ outcome }) => ui.notify({ kind: outcome }),
    shot(news) {
      arrows.shoot(news);
      if (!entryAt(content.items.all, news.item).thrown) sound.play('bow-loose', news);
    },
    landed(news) {
      arrows.land(news);
      if (news.isStuck) sound.play('arrow-hit', news);
    },
  };

  return {
    refuse,
    hear<Kind extends News['kind']>(news: NewsOf<Kind> & { kind: Kind }) {
      listeners[news.kind]?.(news);
    },
  };
}
