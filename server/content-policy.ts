import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const INLINE_SCRIPT = /(?<=<script>).*?(?=<\/script>)|(?<= onclick=")[^"]*/gs;

/** Data may come from anywhere, since spaces live at other addresses. */
const DIRECTIVES = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'connect-src * ws: wss: blob: data:',
  'img-src * blob: data:',
  'media-src * blob: data:',
  "object-src 'none'",
  "base-uri 'none'",
];

/** A Content-Security-Policy under which only the site's own files, and the scripts in `pageFile`, may run. */
export function contentPolicyFor(pageFile: string | null): string {
  const page = pageFile === null ? '' : readFileSync(pageFile, 'utf8');
  const hashes = Array.from(
    page.matchAll(INLINE_SCRIPT),
    ([script]) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [["script-src 'self' 'wasm-unsafe-eval' 'unsafe-hashes'", ...hashes].join(' '), ...DIRECTIVES].join(
    '; ',
  );
}
