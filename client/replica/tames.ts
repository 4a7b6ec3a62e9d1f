import { MalformedError } from '#common/protocol/bits.ts';
import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Slots } from '#common/rules/inventory.ts';
import type { Content, Species } from '#common/space/content.ts';
import type { Taming } from '#common/space/taming.ts';
import { toTicks } from '#common/time.ts';

/** The host repeats its news of a captive for as long as there is any. */
const CAPTIVE_MEMORY_TICKS = toTicks(1.5);

export interface KnownTame extends Omit<NewsOf<'tame'>, 'species' | 'load'> {
  readonly species: Species;
  readonly taming: Taming;
  readonly load: Slots;
}

/** By creature id. An entry is replaced, never changed, and `revision` rises with each. */
export interface KnownTames {
  readonly all: Map<number, KnownTame>;
  readonly captives: Map<number, NewsOf<'captive'>>;
  revision: number;
}

export function createKnownTames(): KnownTames {
  return { all: new Map(), captives: new Map(), revision: 0 };
}

export function learnOfTame(tames: KnownTames, content: Content, news: NewsOf<'tame'>, load: Slots): void {
  const species = content.species.all.at(news.species);
  if (!species?.taming) throw new MalformedError('It has tamed something that cannot be tamed');
  tames.all.set(news.id, { ...news, species, taming: species.taming, load });
  tames.captives.delete(news.id);
  tames.revision++;
}

export function forgetTame(tames: KnownTames, id: number): void {
  tames.all.delete(id);
  tames.revision++;
}

export function learnOfCaptive({ captives }: KnownTames, news: NewsOf<'captive'>): void {
  for (const [id, { tick }] of captives) if (news.tick - tick > CAPTIVE_MEMORY_TICKS) captives.delete(id);
  captives.set(news.creature, news);
}

export function captiveAt({ captives }: KnownTames, id: number, tick: number): NewsOf<'captive'> | undefined {
  const captive = captives.get(id);
  return captive && tick - captive.tick <= CAPTIVE_MEMORY_TICKS ? captive : undefined;
}

export function riddenBy({ all }: KnownTames, playerId: number): KnownTame | undefined {
  for (const tame of all.values()) if (tame.rider === playerId) return tame;
  return undefined;
}
