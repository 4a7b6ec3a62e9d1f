import { type Content, type Species, stacksOf } from '#common/space/content.ts';
import { OBSERVED_SECONDS } from '#common/space/goal.ts';
import type { Life } from '#common/space/life.ts';
import { lengthOf } from '../storage/personal-records.ts';
import { type Child, element } from '../ui/dom.ts';
import { JOURNAL_TEXT } from '../ui/text/journal.ts';
import { itemIcon } from '../ui/widgets.ts';
import type { JournalSource } from './journal-source.ts';
import { sketchOf } from './sketch.ts';

const words = JOURNAL_TEXT.guide;
const TEMPERS = ['hunt', 'defend', 'fly', 'flee'] as const;
const UNSEEN = { observed: 0, slain: 0, tamed: 0 };

function temperOf({ behaviours }: Life): string {
  // A hunter with no distance of its own leaves people be.
  const has = (name: string): boolean =>
    behaviours.some((each) => each.name === name && (each.name !== 'hunt' || each.distance > 0));
  return words.tempers[TEMPERS.find(has) ?? 'calm'];
}

function habitsOf({ space }: Content, { behaviours, range }: Life): string[] {
  const biomes = space.land.biomes.filter(({ name }) => range.biomes[name] > 0 || range.den === name);
  return [
    ...(biomes.length > 0 ? [words.home(biomes.map(({ title }) => title))] : []),
    ...behaviours.flatMap((each) => (each.name === 'sleep' ? [words.sleeps(each.from < each.to)] : [])),
    ...behaviours.flatMap(({ name }) => (name === 'avoid-fire' ? [words.fearsFire] : [])),
  ];
}

function itemsLine(
  { content, viewOf }: JournalSource,
  label: string,
  counts: Record<string, number>,
): HTMLElement {
  const icons = stacksOf(content.items, counts).map((stack) => {
    const icon = itemIcon(viewOf(stack).item);
    icon.alt = stack.item.title;
    icon.title = stack.item.title;
    return icon;
  });
  return element('span', 'items-line', [label, ...icons]);
}

function studyOf(source: JournalSource, { life, taming }: Species): Child[] {
  return [
    element('span', '', [habitsOf(source.content, life).join(' ')]),
    element('span', '', [words.strength(life.health, life.attack?.damage ?? null, life.motion.run)]),
    itemsLine(source, words.yields, life.harvest),
    ...(taming ? [itemsLine(source, words.taming[taming.way], taming.foods)] : []),
    ...(taming
      ? [element('span', '', [words.job(words.jobs[taming.job], taming.riding !== undefined)])]
      : []),
  ];
}

function entryOf(source: JournalSource, species: Species): HTMLElement {
  const { observed, slain, tamed } = source.journal.species.at(species.index) ?? UNSEEN;
  const isSeen = observed >= OBSERVED_SECONDS.noticed || slain + tamed > 0;
  const study =
    observed >= OBSERVED_SECONDS.studied
      ? studyOf(source, species)
      : [element('span', 'unfinished', [words.watching(observed / OBSERVED_SECONDS.studied)])];
  const lines = [
    element('strong', '', [species.title]),
    element('span', '', [`${words.size(lengthOf(species))} ${temperOf(species.life)}`]),
    ...study,
    element('span', '', [slain + tamed > 0 ? words.tally(slain, tamed) : '']),
  ];
  const children = [
    sketchOf(species, source.loadMesh),
    ...(isSeen ? lines : [element('strong', '', [words.unknown])]),
  ];
  return element('button', `entry species ${isSeen ? '' : 'unseen'}`, children, { type: 'button' });
}

/** Those that have been watched longest come first. One that never lives wild stays a secret until it is seen. */
export function guidePage(source: JournalSource): HTMLElement[] {
  const watched = ({ index }: Species): number => source.journal.species.at(index)?.observed ?? 0;
  const all = source.content.species.all.filter(
    (species) => species.life.range.abundance > 0 || species.life.range.den || watched(species) > 0,
  );
  const studied = all.filter((species) => watched(species) >= OBSERVED_SECONDS.studied);
  return [
    element('p', 'recipe-note', [words.progress(studied.length, all.length)]),
    ...all.toSorted((a, b) => watched(b) - watched(a)).map((species) => entryOf(source, species)),
  ];
}
