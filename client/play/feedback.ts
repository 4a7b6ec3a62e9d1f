import type { News, NewsOf } from '#common/protocol/from-host.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Page } from '../page.ts';
import type { Replica } from '../replica/replica.ts';
import { entryAt } from '../replica/state.ts';
import type { Controls } from './controls.ts';
import type { Hud } from './hud.ts';
import type { Scenery } from './scenery.ts';
import type { Soundscape } from './soundscape.ts';

const SOUND_BY_DEED: Record<NewsOf<'handled'>['deed'], string> = {
  place: 'place',
  cook: 'sizzle',
  eat: 'eat',
};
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
  controls: Controls;
  hud: Hud;
  sound: Soundscape;
}

export function createFeedback({ page, scenery, replica, controls, hud, sound }: Outlets): Feedback {
  const { ui, actions } = page;
  const { known, playerId } = replica;
  const { content, effects } = scenery;
  let { names } = known;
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
    for (const [id, name] of known.names) if (!names.has(id)) ui.notify({ kind: 'joined', name });
    for (const [id, name] of names) if (!known.names.has(id)) ui.notify({ kind: 'left', name });
    names = known.names;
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
    if (news.player === playerId)
      ui.notify({ kind: 'gained', stack: hud.viewOf({ item, count: news.count }) });
  }

  function hearBlow(news: NewsOf<'struck'>): void {
    const creature = replica.herd.get(news.creature);
    effects.burst('hit', news);
    sound.play('hit-flesh', news);
    if (creature) sound.voice(creature, 'hurt');
    if (news.player !== playerId) return;
    hud.noteQuarry(news.creature);
    feel('struck');
  }

  function hearWound(news: NewsOf<'hurt'>): void {
    sound.play(news.died ? 'hunter-die' : 'hunter-hurt', news);
    if (news.player !== playerId) return;
    controls.flinch();
    feel('hurt');
  }

  return {
    refuse,
    hear(news) {
      if (news.kind === 'roster') hearRoster();
      else if (news.kind === 'goal') hearGoal(news);
      else if (news.kind === 'gained') hearGain(news);
      else if (news.kind === 'struck') hearBlow(news);
      else if (news.kind === 'hurt') hearWound(news);
      else if (news.kind === 'refused') refuse(news.refusal);
      else if (news.kind === 'handled') {
        sound.play(SOUND_BY_DEED[news.deed], news);
        if (news.deed === 'place') effects.burst('dust', news);
      }
    },
  };
}
