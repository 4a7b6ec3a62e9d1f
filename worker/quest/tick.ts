import type { NewsOf } from '#common/protocol/from-host.ts';
import type { Intent } from '#common/protocol/from-player.ts';
import { QUEST_INTENTS } from '#common/protocol/quest.ts';
import type { Refusal } from '#common/rules/refusal.ts';
import type { Deed } from '#common/space/goal.ts';
import { toTicks } from '#common/time.ts';
import { tellIfChanged } from '../replication/news.ts';
import { deedCount, noteDeed } from '../rules/goals.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { isOpen, tendGate, useGate } from './gate.ts';
import { takeKey, tendLair } from './lairs.ts';

type QuestIntent = Extract<Intent, { kind: keyof typeof QUEST_INTENTS }>;

const SLACK_METRES = 1.5;
const SHARING_TICKS = toTicks(1);

export function isQuestIntent(intent: Intent): intent is QuestIntent {
  return Object.hasOwn(QUEST_INTENTS, intent.kind);
}

export function carryOutQuest(
  world: World,
  space: SpaceState,
  player: Player,
  intent: QuestIntent,
): Refusal | null {
  world.isSaveUrgent = true;
  if (intent.kind === 'take-key') return takeKey(space, player, intent.alpha, SLACK_METRES);
  return useGate(world, space, player, SLACK_METRES);
}

function noteDeedOnce(player: Player, deed: Deed, subject: string): void {
  if (deedCount(player, deed, subject) === 0) noteDeed(player, deed, subject, 1);
}

/** The quest is the world's, so a friend who missed a fight is not left with a goal that is gone. */
function shareDeeds({ quest, players }: SpaceState): void {
  for (const player of players) {
    for (const { returnsAt, key } of quest.lairs)
      if (returnsAt !== null) noteDeedOnce(player, 'slay-alpha', key.id);
    if (quest.openedTick !== null) noteDeedOnce(player, 'open-gate', '');
  }
}

export function tickQuest(world: World, space: SpaceState): void {
  for (const lair of space.quest.lairs) tendLair(world, space, lair);
  tendGate(world, space);
  if (world.tick % SHARING_TICKS === 0) shareDeeds(space);
}

export function sendQuestNews({ tick }: World, { quest, content, players }: SpaceState): void {
  const alphas = (content.space.quest?.alphas ?? []).map((_, alpha): NewsOf<'quest'>['alphas'][number] => {
    const lair = quest.lairs.find(({ index }) => index === alpha);
    return {
      isSlain: lair?.returnsAt !== null,
      isKeySet: lair?.isKeySet ?? true,
      creature: lair?.fight?.creature ?? null,
      isRoused: (lair?.fight?.fighters.length ?? 0) > 0,
      isDazed: tick < (lair?.fight?.dazedUntil ?? 0),
    };
  });
  const shared = { alphas, openedTick: quest.openedTick, isOpen: isOpen(quest, tick) };
  const version = JSON.stringify([shared, quest.gifted.size]);
  for (const player of players)
    tellIfChanged(player, version, { kind: 'quest', ...shared, hasGift: quest.gifted.has(player.identity) });
}
