import type { News, NewsOf } from '#common/protocol/from-host.ts';
import type { FrameParts } from '../play/frame.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import { roleOf } from '../session/session.ts';
import { aimPing } from './aim-ping.ts';
import { createConversation } from './conversation.ts';
import { nameOf, type Party } from './party.ts';
import { createPings } from './pings.ts';
import { project } from './project.ts';
import { WORDS } from '../ui/text/together.ts';
import { createTogetherUi } from './together-ui.ts';
import { createVoice } from './voice/voice.ts';
import { holdWakeLock } from './wake-lock.ts';

function createParty(parts: FrameParts, session: LastingSession, until: AbortSignal): Party {
  const { page, replica, controls, camera, hands, scenery } = parts;
  const conversation = createConversation(replica, () => performance.now() / 1000);
  return {
    replica,
    conversation,
    voice: createVoice(page, replica, controls.hunter, until),
    self: controls.hunter,
    get isHost() {
      return session.control !== null;
    },
    get isAtEyes() {
      return camera.isAtEyes;
    },
    project: (point) => project(scenery.stage.camera, point),
    emote: hands.emote,
    ping() {
      replica.request(aimPing(replica, camera.sight, controls.hunter));
      hands.emote('point');
    },
  };
}

/** Starts chat, pings, emotes, voice and the Friends screen. Returns what to tell of each piece of news. */
export function startTogether(
  parts: FrameParts,
  session: LastingSession,
  until: AbortSignal,
): (news: News) => void {
  const { page, replica } = parts;
  const party = createParty(parts, session, until);
  const { conversation, voice } = party;
  const pings = createPings(party);
  const isHeard = (player: number): boolean =>
    replica.known.roster.has(player) && !conversation.isMuted(player);
  let downed = new Set<number>();

  function hearCompany(company: NewsOf<'company'>): void {
    const fallen = company.downed.filter(({ player }) => !downed.has(player) && player !== replica.playerId);
    downed = new Set(company.downed.map(({ player }) => player));
    for (const { player } of fallen) conversation.remark(WORDS.rescue.fell(nameOf(replica, player)));
  }

  const listeners: { [Kind in News['kind']]?: (news: NewsOf<Kind>) => void } = {
    company: hearCompany,
    roster: conversation.followRoster,
    hushed: () => conversation.remark(WORDS.chat.hushed),
    'turned-away': ({ cause, name }) => conversation.remark(WORDS.turnedAway[cause](name)),
    said({ player, words }) {
      conversation.hear(player, words);
      if (isHeard(player)) parts.sound?.play('chat');
    },
    pinged(news) {
      if (!isHeard(news.player)) return;
      pings.add(news);
      parts.sound?.play('ping');
    },
    spoke({ player, packets }) {
      if (isHeard(player)) voice.hear(player, packets);
    },
    raised({ player, helper }) {
      conversation.remark(WORDS.rescue.raised(nameOf(replica, helper), nameOf(replica, player)));
      if ([player, helper].includes(replica.playerId)) parts.sound?.play('goal');
    },
  };

  holdWakeLock(until);
  page.gate.keepTryingWhile(() => roleOf(session) !== 'solo');
  session.onSwap(() => voice.announce(), until);
  page.ui.extend((ui, show) => createTogetherUi(ui, party, pings, () => show('invite')));
  return <Kind extends News['kind']>(news: NewsOf<Kind> & { kind: Kind }) => listeners[news.kind]?.(news);
}
