import { parseInviteCode } from '#common/protocol/invite-code.ts';
import type { Link } from '#common/protocol/link.ts';
import {
  type FromGuest,
  type Ice,
  readMessage,
  type Signal,
  ToGuestSchema,
} from '#common/signalling/messages.ts';
import { TROUBLES } from '../ui/text/troubles.ts';
import { setDeadline } from './deadline.ts';
import { type DirectCall, startDirectCall } from './direct-call.ts';
import { RefusedError, SilentHostError } from './refused-error.ts';
import { linkOverRelay } from './relay-link.ts';
import { connect, hangUp, iceServersAt, noServerMessage, refusalOf } from './signalling.ts';

/** How long each stage may take. A host that is busy loading may be slow to answer. */
const STAGE_SECONDS = { server: 8, host: 15, path: 20 };
/** The host offers the relay sooner, unless its tab is hidden and its timers crawl. */
const RELAY_WISH_SECONDS = 5;

export interface Joined {
  link: Link;
  carrier: 'webrtc' | 'relay';
}

/** Connects to the host of an invite: directly, or through the server's relay if that opens first. */
export function joinRoom({ server, code: typedCode }: { server: URL; code: string }): Promise<Joined> {
  return new Promise((resolve, reject) => {
    const code = parseInviteCode(typedCode);
    if (code === null) throw new Error(TROUBLES.notACode);
    const socket = connect(server, { role: 'guest', code });
    const send = (signal: Signal): void =>
      socket.send(JSON.stringify({ type: 'signal', signal } satisfies FromGuest));
    let call: DirectCall | null = null;
    let isJoining = true;
    let closedMessage = noServerMessage(server);
    let cancelDeadline = setDeadline(STAGE_SECONDS.server, () => fail(closedMessage));

    function allow(seconds: number, ifLate: string | Error): void {
      cancelDeadline();
      cancelDeadline = setDeadline(seconds, () => fail(ifLate));
    }

    function fail(cause: string | Error): void {
      isJoining = false;
      cancelDeadline();
      call?.abandon();
      hangUp(socket);
      reject(typeof cause === 'string' ? new Error(cause) : cause);
    }

    function succeed(joined: Joined): void {
      isJoining = false;
      cancelDeadline();
      if (joined.carrier === 'webrtc') hangUp(socket);
      else call?.abandon();
      resolve(joined);
    }

    function takeCall(ice: Ice): void {
      allow(STAGE_SECONDS.path, TROUBLES.noRelay);
      call = startDirectCall({
        role: 'guest',
        iceServers: iceServersAt(server, ice),
        onSignal: send,
        onOpen: (link) => succeed({ link, carrier: 'webrtc' }),
        onFail: () => send({ type: 'decline' }),
      });
      if (!call) send({ type: 'decline' });
      else setDeadline(RELAY_WISH_SECONDS, () => isJoining && send({ type: 'impatient' }));
    }

    function acceptSignal(signal: Signal, ice: Ice): void {
      if (signal.type === 'offer' && !call) takeCall(ice);
      call?.accept(signal);
    }

    socket.onopen = () => {
      closedMessage = TROUBLES.serverLost;
      allow(STAGE_SECONDS.host, new SilentHostError(TROUBLES.noAnswer));
    };
    socket.onmessage = ({ data }) => {
      const message = readMessage(ToGuestSchema, data);
      if (message === null) fail(new RefusedError('other-version'));
      else if (message.type === 'signal') acceptSignal(message.signal, message.ice);
      else succeed({ link: linkOverRelay(socket, 'guest'), carrier: 'relay' });
    };
    socket.onclose = (event) => {
      const refusal = refusalOf(event);
      fail(refusal ? new RefusedError(refusal) : closedMessage);
    };
  });
}
