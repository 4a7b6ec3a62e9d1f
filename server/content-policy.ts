import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PAGE = /^\/(index\.html)?$/;
const INLINE_SCRIPT = /(?<=<script>).*?(?=<\/script>)|(?<= onclick=")[^"]*/gs;

/** Data may come from anywhere, since spaces and co-op servers live at other addresses. */
const DIRECTIVES = [
  "default-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  'connect-src * ws: wss: blob: data:',
  'img-src * blob: data:',
  'media-src * blob: data:',
  'frame-src *',
  "object-src 'none'",
  "base-uri 'none'",
];

function inlineScriptsOf(siteFolder: string): string[] {
  const scripts = readFileSync(join(siteFolder, 'index.html'), 'utf8').match(INLINE_SCRIPT) ?? [];
  const hashes = scripts.map((script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`);
  return ["'unsafe-hashes'", ...hashes];
}

/** A Content-Security-Policy under which only the site's files, and the scripts written in its page, may run. */
export function contentPolicyFor(siteFolder: string, path: string, query: URLSearchParams): string {
  const sources = ["'self'", "'wasm-unsafe-eval'"];
  if (PAGE.test(path)) sources.push(...inlineScriptsOf(siteFolder));
  // Tools that drive a debug page evaluate strings in it.
  if (query.has('debug')) sources.push("'unsafe-eval'");
  return [`script-src ${sources.join(' ')}`, ...DIRECTIVES].join('; ');
}
