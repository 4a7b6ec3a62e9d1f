import { messageOf } from '#common/errors.ts';
import { callCodec, fromWords, replyCodec, toWords } from '#common/signalling/calling-card.ts';
import { reachOf } from '#common/signalling/reach.ts';
import { type OfferedCall, offerCall } from '../net/card-call.ts';
import type { Page } from '../page.ts';
import type { Session } from '../session/session.ts';
import { element } from '../ui/dom.ts';
import { focusOn } from '../ui/focus.ts';
import type { Invitation } from '../ui/play-view.ts';
import type { Screen } from '../ui/screen-stack.ts';
import { createOffer } from '../ui/screens/offer.ts';
import { WORDS } from '../ui/text/serverless.ts';
import { createTextField } from '../ui/text-field.ts';
import type { UiContext } from '../ui/ui-context.ts';
import { button, panel } from '../ui/widgets.ts';
import { agreeOnStun } from './consent.ts';

const MAX_REPLY_LENGTH = 2000;

/** A link reaches no further than the page that it opens, nor than the addresses on its card. */
function invitationFor({ address }: Page, inviteCode: string, { card }: OfferedCall): Invitation {
  const usesStun = card.paths.some(({ isPublic }) => isPublic);
  const link = new URL(location.pathname, location.origin);
  if (usesStun && address.stun !== null) link.searchParams.set('stun', address.stun);
  link.hash = `call=${toWords(callCodec, { inviteCode, usesStun, card })}`;
  const reach = reachOf(link.hostname);
  return { link: link.href, reach: reach === 'internet' && !usesStun ? 'network' : reach };
}

/** The host's half of joining with no server: a link goes out, and a reply code comes back. */
export function createCallScreen(ui: UiContext, page: Page, session: Session): Screen {
  const place = element('div', 'invite-offer', [], { 'aria-live': 'polite' });
  let hasCall = false;

  function wait(words: string): void {
    place.replaceChildren(element('p', 'lead waiting', [words]));
  }

  function finish(words: string): void {
    const another = button('button primary', [WORDS.host.another], begin);
    place.replaceChildren(element('div', 'invite-trouble', [element('p', 'lead', [words]), another]));
    focusOn(another);
    hasCall = false;
  }

  function createReplyForm(call: OfferedCall, invitation: Invitation): HTMLElement {
    const field = createTextField(ui, WORDS.host.replyField, MAX_REPLY_LENGTH);
    const trouble = element('p', 'reach', [], { role: 'alert' });

    function connect(): void {
      const reply = fromWords(replyCodec, field.value);
      trouble.textContent = reply ? WORDS.host.otherCall : WORDS.host.garbled;
      if (reply?.caller !== call.card.user) return;
      wait(WORDS.host.connecting);
      call.connect(reply.card).then(
        (link) => {
          if (session.custody.role === 'host') session.custody.admit(link, invitation);
          finish(WORDS.host.connected);
        },
        (error: unknown) => finish(messageOf(error)),
      );
    }

    const line = element('div', 'reply-line', [field, button('button', [WORDS.host.connect], connect)]);
    const form = element('form', 'invite-details reply', [
      element('p', 'lead', [WORDS.host.reply]),
      line,
      trouble,
    ]);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      connect();
    });
    return form;
  }

  async function offer(): Promise<void> {
    const stunServers = await agreeOnStun(ui.settings, page.address.stun, place);
    wait(WORDS.host.preparing);
    const call = await offerCall(stunServers);
    const invitation = invitationFor(page, session.admission.inviteCode, call);
    const { parts, copy } = createOffer(invitation, [WORDS.host.lead]);
    place.replaceChildren(...parts, createReplyForm(call, invitation));
    focusOn(copy);
  }

  function begin(): void {
    hasCall = true;
    offer().catch((error: unknown) => finish(messageOf(error)));
  }

  return {
    name: 'call',
    element: panel(ui, WORDS.host.heading, 'invite', [element('div', 'scrolls', [place])]),
    dismissible: true,
    enter() {
      // A link that has been sent stays good while the screen is closed.
      if (!hasCall) begin();
      return undefined;
    },
  };
}
