import './travel.css';
import { Matrix4 } from 'three';
import type { News } from '#common/protocol/from-host.ts';
import { HOME_SPACE } from '#common/space/address.ts';
import type { FrameParts } from '../play/frame.ts';
import type { LastingSession } from '../session/lasting-session.ts';
import type { PauseChoice } from '../ui/screens/pause.ts';
import { TRAVEL_TEXT } from '../ui/text/travel.ts';
import { createAddressScreen } from './address-screen.ts';
import { askPlayer, mayVisit } from './consent.ts';
import { createCourseBoard } from './course-board.ts';
import type { Destination, SpaceDestination } from './destination.ts';
import { watchPortals } from './portals.ts';
import { createPreviews } from './previews.ts';
import { addStep, markStep, stepNow } from './trail.ts';
import { wayBackFor } from './way-back.ts';

/** All that portals, triggers and the browser's history add to a stay in a space. */
export interface Travel {
  hear(news: News): void;
  /** Each frame. */
  follow(): void;
  /** Ways to other spaces that need no portal. */
  ways(): PauseChoice[];
  go(to: Destination): void;
  /** Goes where Back or Forward has moved the history to. */
  retrace(): void;
}

/** Other web games take up a visitor by these names. */
async function leaveFor({ page, replica }: FrameParts, session: LastingSession, url: URL): Promise<void> {
  const { roster, content } = replica.known;
  if (!(await askPlayer(page, TRAVEL_TEXT.consent.page(url.origin), TRAVEL_TEXT.consent.leave))) return;
  const passport = {
    portal: 'true',
    username: roster.get(replica.playerId)?.name ?? '',
    color: page.address.visitor?.colour ?? 'green',
    speed: String(content.space.hunter.build.speeds.walk),
    ref: page.address.site.href,
  };
  const onward = new URL(url);
  for (const [name, value] of Object.entries(passport)) onward.searchParams.set(name, value);
  await session.leave();
  location.assign(onward);
}

function createGuide(
  parts: FrameParts,
  session: LastingSession,
  until: AbortSignal,
): (to: Destination) => void {
  const { page, replica } = parts;
  const { address: here, space } = replica.known.content;
  const worldName = (): string | null => (session.control ? (session.custody.entry?.name ?? null) : null);

  async function go({ address, spawn }: SpaceDestination): Promise<void> {
    if (await mayVisit(page, new URL(address, page.address.site), null))
      replica.request({ kind: 'travel', address, spawn, isNow: true });
  }

  until.addEventListener('abort', () => {
    const { address } = session.admission.content;
    // Back and Forward have already moved the history.
    if (address === here || stepNow()?.address === address) return;
    markStep(here, worldName());
    addStep({ address, cameFrom: space.title }, worldName());
  });

  return (to) => {
    if (to.kind === 'page') leaveFor(parts, session, to.url).catch(page.ui.warn);
    else if (to.kind === 'space') void go(to);
    else if (stepNow()?.cameFrom) history.back();
    else void go({ kind: 'space', address: HOME_SPACE, spawn: null });
  };
}

export function startTravel(parts: FrameParts, session: LastingSession, until: AbortSignal): Travel {
  const { page, replica, scenery, controls, hands } = parts;
  const { known } = replica;
  const { site } = page.address;
  const guide = createGuide(parts, session, until);
  const board = createCourseBoard(parts);
  const { warn } = page.ui;
  const veilsAt = watchPortals(known, site, createPreviews(page), {
    onApproach({ address, spawn }) {
      if (page.gate.isTrusted(new URL(address, site)))
        replica.request({ kind: 'travel', address, spawn, isNow: false });
    },
    onEnter(destination, { inscription }) {
      if (destination) guide(destination);
      else if (inscription !== '') warn(TRAVEL_TEXT.notWeb);
    },
  });
  const ownPortals = wayBackFor(parts);
  const placement = new Matrix4();
  let told = new Set<string>();

  function hearOfFriends(): void {
    const lines = known.elsewhere.map(({ name, title }) => TRAVEL_TEXT.went(name, title));
    for (const text of lines) if (!told.has(text)) page.ui.notify({ kind: 'told', text });
    told = new Set(lines);
  }

  page.ui.extend(() => ({ ...board, screenFor: () => undefined }));
  return {
    hear(news) {
      board.hear(news);
      if (news.kind === 'elsewhere') hearOfFriends();
      if (news.kind !== 'stranded') return;
      warn(news.cause);
      if (stepNow()) markStep(known.content.address, null);
    },
    follow() {
      const veils = veilsAt(controls.hunter, ownPortals);
      scenery.portals.show(veils);
      parts.camera.openings = veils;
      for (const { kind, x, y, z, yaw } of ownPortals)
        scenery.objects.place(kind.model, placement.makeRotationY(yaw).setPosition(x, y, z));
      const portal = hands.opened;
      if (!portal?.kind.opening) return;
      hands.opened = null;
      const inscribe = (inscription: string): void =>
        replica.intend({ kind: 'inscribe', piece: portal.id, inscription });
      page.ui.showScreen((ui) => createAddressScreen(ui, portal.inscription, inscribe));
    },
    go: guide,
    retrace: () =>
      guide({ kind: 'space', address: stepNow()?.address ?? known.content.address, spawn: null }),
    ways() {
      const cameFrom = stepNow()?.cameFrom;
      const hasWayBack = cameFrom || known.content.address !== HOME_SPACE;
      const back = {
        label: cameFrom ? TRAVEL_TEXT.goBack(cameFrom) : TRAVEL_TEXT.back,
        choose: () => guide({ kind: 'back' }),
      };
      const spaces = new Map(known.elsewhere.map((friend) => [friend.address, friend]));
      const follows = Array.from(spaces.values(), ({ name, title, address }) => ({
        label: TRAVEL_TEXT.follow(name, title),
        choose: () => guide({ kind: 'space', address, spawn: null }),
      }));
      return hasWayBack ? [back, ...follows] : follows;
    },
  };
}
