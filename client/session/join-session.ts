import { parseInviteCode } from '#common/protocol/invite-code.ts';
import type { Page } from '../page.ts';
import { greet } from '../replica/greet.ts';
import { loadPlayerKey } from '../storage/player-key.ts';
import type { Session } from './session.ts';

/** Joins a friend's world by its invite code. */
export async function joinSession(page: Page, code: string): Promise<Session> {
  const { server, site } = page.address;
  page.ui.showLoading('friend', 0.2);
  const [{ joinRoom, inviteLink }, secretKey] = await Promise.all([import('./co-op.ts'), loadPlayerKey()]);
  const { link, carrier } = await joinRoom({ server, code });
  const leave = (): void => link.close('Your friend has left.');
  addEventListener('pagehide', leave);
  page.failure.addEventListener('abort', leave);

  const inviteCode = parseInviteCode(code) ?? code;
  const admission = await greet(link, { secretKey, name: page.settings.current.name, inviteCode });
  page.gate.approve(new URL(admission.content.address, site));
  const { invite, reach } = inviteLink(new URL(location.href), server, inviteCode, null);
  const invitation = { link: invite, reach };
  return {
    admission,
    carrier,
    control: null,
    invitation,
    invite: () => Promise.resolve(invitation),
    leave: () => Promise.resolve(leave()),
  };
}
