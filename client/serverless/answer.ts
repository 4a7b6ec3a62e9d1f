import { FinalError } from '#common/protocol/partings.ts';
import { callCodec, fromWords, replyCodec, toWords } from '#common/signalling/calling-card.ts';
import { answerCall } from '../net/card-call.ts';
import type { Page } from '../page.ts';
import { enterWorld } from '../session/join-session.ts';
import type { Session } from '../session/session.ts';
import { element } from '../ui/dom.ts';
import { focusOn } from '../ui/focus.ts';
import { createCopier } from '../ui/screens/offer.ts';
import { WORDS } from '../ui/text/serverless.ts';
import { dialog } from '../ui/widgets.ts';
import { agreeOnStun } from './consent.ts';

/** The guest's half of joining with no server. `words` are what follows `#call=`. */
export async function answerSession(page: Page, words: string): Promise<Session> {
  const call = fromWords(callCodec, words);
  if (!call) throw new Error(WORDS.guest.garbled);
  const place = element('div', 'invite-offer', [], { 'aria-live': 'polite' });
  const top = element('div', 'panel-top', [element('h2', '', [WORDS.guest.heading])]);
  const frame = element('div', 'panel invite', [top, element('div', 'scrolls', [place])]);
  page.ui.showScreen(() => ({
    name: 'reply',
    element: dialog(WORDS.guest.heading, 'veiled', [frame]),
    dismissible: false,
  }));

  const stunServers = call.usesStun ? await agreeOnStun(page.settings, page.address.stun, place) : [];
  place.replaceChildren(element('p', 'lead waiting', [WORDS.guest.preparing]));
  const { card, opened } = await answerCall(call.card, stunServers);
  const reply = toWords(replyCodec, { caller: call.card.user, card });
  const { parts, copy } = createCopier(reply, WORDS.guest.code, WORDS.guest.copy);
  place.replaceChildren(
    element('div', 'invite-details', [element('p', 'lead', [WORDS.guest.lead]), ...parts]),
  );
  focusOn(copy);

  const link = await opened;
  page.ui.showLoading('friend', 0.3);
  return enterWorld(page, {
    link,
    carrier: 'webrtc',
    inviteCode: call.inviteCode,
    character: null,
    invitation: null,
    invite: () => Promise.reject(new Error(WORDS.guest.askHost)),
    rejoin: () => Promise.reject(new FinalError(WORDS.guest.lost)),
  });
}
