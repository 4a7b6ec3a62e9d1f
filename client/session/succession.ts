import type { Page } from '../page.ts';
import type { GuestCustody } from './custody.ts';
import { hostSession } from './host-session.ts';
import type { LastingSession } from './lasting-session.ts';
import { createRunner } from './run-world.ts';
import type { Session } from './session.ts';
import { createVenue } from './venue.ts';

/** Each heir leaves the one before this long to ask for the seat. */
const TURN_MS = 2000;
const NOTICE_MS = 12_000;
const NOW_HOSTING = 'The world now runs on your device, on the same invite.';

/** Null if the seat is taken or out of reach, or the copy cannot be opened. */
async function takeOver(page: Page, { admission }: Session, custody: GuestCustody): Promise<Session | null> {
  const { content, inviteCode, welcome } = admission;
  const venue = createVenue(page, inviteCode);
  // The seat comes first, since the server gives it to one claimant only.
  if (!(await venue.open('heir').catch(() => null))) return null;
  const runner = createRunner(page);
  try {
    const stored = await custody.inherit();
    return await hostSession(page, { stored, content, venue, runner, character: welcome.character });
  } catch {
    runner.stop();
    venue.close();
    return null;
  }
}

/** When the link is lost, an heir asks for the host's seat before it tries to rejoin. */
export function followSuccession(page: Page, lasting: LastingSession): void {
  const rejoin = lasting.findSession;
  const show = (text: string | null): void => page.ui.notify({ kind: 'trouble', topic: 'world', text });
  lasting.findSession = async (loss) => {
    const { custody } = lasting;
    const rank = custody.role === 'guest' ? custody.heirRank() : null;
    if (custody.role === 'host' || rank === null) return rejoin(loss);
    if (loss.attempt === 0) await new Promise((resolve) => setTimeout(resolve, rank * TURN_MS));
    const hosted = await takeOver(page, lasting, custody);
    if (!hosted) return rejoin(loss);
    show(NOW_HOSTING);
    setTimeout(() => show(null), NOTICE_MS);
    return hosted;
  };
}
