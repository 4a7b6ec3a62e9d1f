/** Crockford's base 32, which leaves out the letters that are misread: I, L, O and U. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 10;

export const INVITE_CODE_PATTERN: RegExp = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** Fifty random bits. */
export function createInviteCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(CODE_LENGTH));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** Reads a code as a person types it, forgiving case, spaces, hyphens and look-alike letters. */
export function parseInviteCode(text: string): string | null {
  const code = text.toUpperCase().replaceAll(/[\s-]/g, '').replaceAll(/[IL]/g, '1').replaceAll('O', '0');
  return INVITE_CODE_PATTERN.test(code) ? code : null;
}
