import type { Settings } from '../settings.ts';
import { element } from '../ui/dom.ts';
import { focusOn } from '../ui/focus.ts';
import { WORDS } from '../ui/text/serverless.ts';
import { button } from '../ui/widgets.ts';

const PUBLIC_STUN = ['stun.cloudflare.com:3478', 'stun.l.google.com:19302'];

/**
 * The STUN servers that the player allows, which may be none. The question goes in `place`, and a yes is
 * remembered for those very servers. `named` is one that the page's address gives in place of the public ones.
 */
export function agreeOnStun(settings: Settings, named: string | null, place: HTMLElement): Promise<string[]> {
  const servers = named === null ? PUBLIC_STUN : [named];
  const stunConsent = servers.join(' ');
  if (settings.current.stunConsent === stunConsent) return Promise.resolve(servers);
  return new Promise((resolve) => {
    const allow = button('button primary', [WORDS.consent.allow], () => {
      settings.change({ stunConsent });
      resolve(servers);
    });
    const refuse = button('button', [WORDS.consent.refuse], () => resolve([]));
    const hosts = servers.map((server) => server.replace(/:\d+$/, ''));
    place.replaceChildren(
      element('div', 'invite-details', [
        element('p', 'lead', [WORDS.consent.ask]),
        element('p', 'reach', [WORDS.consent.why(hosts)]),
        element('div', 'button-row', [allow, refuse]),
      ]),
    );
    focusOn(allow);
  });
}
