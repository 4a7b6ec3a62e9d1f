import { parseInviteCode } from '#common/protocol/invite-code.ts';
import { loadCode, onFailure, type Page } from '../page.ts';
import { greet } from '../replica/greet.ts';
import { loadPlayerKey } from '../storage/player-key.ts';
import type { Session } from './session.ts';

/** Joins a friend's world by its invite code. `character` is the one that this page was playing, if any. */
export async function joinSession(
  page: Page,
  code: string,
  character: number | null = null,
): Promise<Session> {
  const { server, site } = page.address;
  const [{ joinRoom, inviteLink, takeCustody }, secretKey] = await Promise.all([
    loadCode(import('./co-op.ts')),
    loadPlayerKey(),
  ]);
  const { link, carrier } = await joinRoom({ server, code });
  const leave = (): void => link.close('You have left this world.');
  addEventListener('pagehide', leave);
  onFailure(page, leave);

  const inviteCode = parseInviteCode(code) ?? code;
  const admission = await greet(link, { secretKey, name: page.settings.current.name, inviteCode, character });
  page.gate.approve(new URL(admission.content.address, site));
  const { invite, reach } = inviteLink(new URL(location.href), server, inviteCode, null);
  const invitation = { link: invite, reach };
  const [custody, playLink] = await takeCustody(page, admission);
  const session = {
    admission: { ...admission, link: playLink },
    custody,
    carrier,
    control: null,
    invitation,
    hasLeft: false,
    invite: () => Promise.resolve(invitation),
    leave(): Promise<void> {
      session.hasLeft = true;
      return Promise.resolve(leave());
    },
  };
  return session;
}
