import { inflateSync, strFromU8 } from 'fflate';
import { messageOf } from '#common/errors.ts';
import { MalformedError } from '#common/protocol/bits.ts';
import { decode, encode } from '#common/protocol/codec.ts';
import { type Welcome, welcomeCodec } from '#common/protocol/from-host.ts';
import {
  answerChallenge,
  challengeCodec,
  identityCodec,
  PROTOCOL_VERSION,
  tidyName,
} from '#common/protocol/greeting.ts';
import { createInbox } from '#common/protocol/inbox.ts';
import type { Link } from '#common/protocol/link.ts';
import { errorOfParting, MISMATCHES } from '#common/protocol/partings.ts';
import { type Content, createContent } from '#common/space/content.ts';
import { MAX_SPACE_BYTES } from '#common/space/limits.ts';
import { parseSpace } from '#common/space/space.ts';

export interface Credentials {
  secretKey: Uint8Array;
  name: string;
  inviteCode: string;
  /** Which of the key's characters to carry on with. Otherwise the host picks the first that is free. */
  character?: number | null;
}

/** A player's place in one space. */
export interface Arrival {
  welcome: Welcome;
  content: Content;
  /** The space as the host sent it. */
  spaceJson: string;
  /** Holds all that came after the welcome until somebody listens. */
  link: Link;
}

export interface Admission extends Arrival {
  inviteCode: string;
}

function answer(
  bytes: Uint8Array,
  { secretKey, name, inviteCode, character = null }: Credentials,
): Uint8Array {
  const { version, challenge } = decode(challengeCodec, bytes);
  if (version > PROTOCOL_VERSION) throw new Error(MISMATCHES.older);
  if (version < PROTOCOL_VERSION) throw new Error(MISMATCHES.newer);
  return encode(identityCodec, {
    ...answerChallenge(secretKey, challenge, inviteCode),
    name: tidyName(name),
    character,
  });
}

export function arrivalOf(welcome: Welcome): Omit<Arrival, 'link'> {
  const { address, deflatedSpace } = welcome;
  try {
    // The fixed buffer bounds what a host can make a guest inflate.
    const spaceJson = strFromU8(inflateSync(deflatedSpace, { out: new Uint8Array(MAX_SPACE_BYTES) }));
    return { welcome, spaceJson, content: createContent(address, parseSpace(spaceJson, address)) };
  } catch (error) {
    throw new MalformedError(messageOf(error));
  }
}

/** Proves the player's key to the host, and resolves once the host has let them in. */
export function greet(link: Link, credentials: Credentials): Promise<Admission> {
  const inbox = createInbox();
  let stage: 'challenge' | 'welcome' | 'play' = 'challenge';
  return new Promise((resolve, reject) => {
    function receive(bytes: Uint8Array): void {
      if (stage === 'challenge') {
        stage = 'welcome';
        link.send('reliable', answer(bytes, credentials));
        return;
      }
      stage = 'play';
      const welcome = decode(welcomeCodec, bytes);
      const { inviteCode } = credentials;
      resolve({ inviteCode, ...arrivalOf(welcome), link: { ...link, listen: inbox.listen } });
    }

    link.listen({
      onClose(reason) {
        reject(errorOfParting(reason));
        inbox.close(reason);
      },
      onMessage(lane, bytes) {
        if (stage === 'play') inbox.deliver(lane, bytes);
        if (stage === 'play' || lane !== 'reliable') return;
        try {
          receive(bytes);
        } catch (error) {
          link.close(messageOf(error));
        }
      },
    });
  });
}
