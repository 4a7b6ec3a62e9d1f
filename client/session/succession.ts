import type { Page } from '../page.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import type { GuestCustody } from './custody.ts';
import { hostSession } from './host-session.ts';
import type { LastingSession } from './lasting-session.ts';
import { createRunner } from './run-world.ts';
import type { Session } from './session.ts';
import { createVenue } from './venue.ts';

/** Each heir leaves the one before this long to ask for the seat. */
const TURN_MS = 2000;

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
  lasting.findSession = async (loss) => {
    const { custody } = lasting;
    const rank = custody.role === 'guest' ? custody.heirRank() : null;
    if (custody.role === 'host' || rank === null) return rejoin(loss);
    if (loss.attempt === 0) await new Promise((resolve) => setTimeout(resolve, rank * TURN_MS));
    const hosted = await takeOver(page, lasting, custody);
    if (!hosted) return rejoin(loss);
    page.ui.notify({ kind: 'told', text: TROUBLES.nowHosting });
    return hosted;
  };
}
