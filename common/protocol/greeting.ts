import { ed25519 } from '@noble/curves/ed25519.js';
import { bits, bytes, optional, struct, text } from './codec.ts';

/** Rises whenever any message changes. */
export const PROTOCOL_VERSION = 1;
export const CHALLENGE_BYTES = 32;
export const MAX_NAME_LENGTH = 24;
export const MAX_BYTES_PER_CHARACTER = 4;
/** The most players that messages can list. */
export const MAX_ROSTER = 128;
const KEY_BYTES = 32;
const SIGNATURE_BYTES = 64;

/** The host speaks first. This layout never changes, so that any two versions can say which is behind. */
export const challengeCodec = struct({ version: bits(16), challenge: bytes(CHALLENGE_BYTES) });

export const nameCodec = text(MAX_NAME_LENGTH * MAX_BYTES_PER_CHARACTER);

/** A key's characters are numbered from 1. */
export const characterCodec = bits(5);

/** The player's answer, which proves that they hold the key of a character. */
export const identityCodec = struct({
  publicKey: bytes(KEY_BYTES),
  signature: bytes(SIGNATURE_BYTES),
  name: nameCodec,
  /** The one of that key's characters that the player was just playing. */
  character: optional(characterCodec),
});

/** The invite is signed too, so that one host cannot pass a guest's answer on to another world. */
function signedBytes(challenge: Uint8Array, inviteCode: string): Uint8Array {
  return Uint8Array.from([...new TextEncoder().encode(`fernwild ${inviteCode} `), ...challenge]);
}

export function answerChallenge(
  secretKey: Uint8Array,
  challenge: Uint8Array,
  inviteCode: string,
): { publicKey: Uint8Array; signature: Uint8Array } {
  return {
    publicKey: ed25519.getPublicKey(secretKey),
    signature: ed25519.sign(signedBytes(challenge, inviteCode), secretKey),
  };
}

export function isAnswerTrue(
  { publicKey, signature }: { publicKey: Uint8Array; signature: Uint8Array },
  challenge: Uint8Array,
  inviteCode: string,
): boolean {
  if (publicKey.length !== KEY_BYTES || signature.length !== SIGNATURE_BYTES) return false;
  return ed25519.verify(signature, signedBytes(challenge, inviteCode), publicKey, { zip215: false });
}

/** One line, with no control characters. */
export function tidyLine(line: string, maxLength: number): string {
  const plain = line.replaceAll(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
  return Array.from(plain).slice(0, maxLength).join('');
}

export function tidyName(name: string): string {
  return tidyLine(name, MAX_NAME_LENGTH);
}
