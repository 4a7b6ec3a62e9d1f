import { parseInviteCode } from '#common/protocol/invite-code.ts';
import type { Link } from '#common/protocol/link.ts';
import { isHostAway } from '../net/refused-error.ts';
import { loadCode, onFailure, type Page } from '../page.ts';
import { greet } from '../replica/greet.ts';
import { loadPlayerKey } from '../storage/player-key.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import { pauseAfter } from './retry.ts';
import type { Session } from './session.ts';

interface Way extends Pick<Session, 'carrier' | 'invitation' | 'invite' | 'rejoin'> {
  readonly link: Link;
  readonly inviteCode: string;
  /** The one that this page was playing, if any. */
  readonly character: number | null;
}

/** Greets the host at the far end of a link, however that link was made. */
export async function enterWorld(page: Page, { link, inviteCode, character, ...way }: Way): Promise<Session> {
  const leave = (): void => link.close(TROUBLES.left);
  addEventListener('pagehide', leave);
  onFailure(page, leave);
  const [{ takeCustody }, secretKey] = await Promise.all([loadCode(import('./co-op.ts')), loadPlayerKey()]);
  const admission = await greet(link, { secretKey, name: page.settings.current.name, inviteCode, character });
  page.gate.approve(new URL(admission.content.address, page.address.site));
  const [custody, playLink] = await takeCustody(page, admission);
  const session = {
    ...way,
    admission: { ...admission, link: playLink },
    custody,
    control: null,
    hasLeft: false,
    leave(): Promise<void> {
      session.hasLeft = true;
      return Promise.resolve(leave());
    },
  };
  return session;
}

/** Joins a friend's world by its invite code. */
export async function joinSession(
  page: Page,
  code: string,
  character: number | null = null,
): Promise<Session> {
  const { server } = page.address;
  const { joinRoom, inviteLink } = await loadCode(import('./co-op.ts'));
  const joined = await joinRoom({ server, code });
  const inviteCode = parseInviteCode(code) ?? code;
  const { invite, reach } = inviteLink(new URL(location.href), server, inviteCode, null);
  const invitation = { link: invite, reach };
  return enterWorld(page, {
    ...joined,
    inviteCode,
    character,
    invitation,
    invite: () => Promise.resolve(invitation),
  });
}

/** A phone suspends the host's page while they send the invite, so a friend who is early waits for them. */
export async function joinWhenHosted(page: Page, code: string): Promise<Session> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await joinSession(page, code);
    } catch (error) {
      if (!isHostAway(error)) throw error;
      page.ui.showLoading('host', 0.2);
      await pauseAfter(attempt);
    }
  }
}
