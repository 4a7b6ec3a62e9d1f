import { HOME_SPACE } from '#common/space/address.ts';
import { MAX_POPULATION } from '#common/space/limits.ts';
import { parseChoice, parseWhole } from '#common/words.ts';
import { QUALITIES, type Quality } from './render/quality.ts';

const DEFAULT_WORLD = 'Home';
const MAX_WORLD_NAME_LENGTH = 64;
const MAX_SEED = 2 ** 32 - 1;

/** What the page's address asks for. docs/interfaces.md lists the parts. */
export interface Address {
  /** The folder that the game is served from. */
  readonly site: URL;
  readonly world: string;
  readonly skipsTitle: boolean;
  readonly seed: number | null;
  readonly islandSeed: number | null;
  readonly population: number | null;
  readonly hosts: boolean;
  readonly joinCode: string | null;
  /** An invite that needs no server, and the STUN server to use for one in place of the public ones. */
  readonly call: string | null;
  readonly stun: string | null;
  /** Relative to `site` if it lies within it, so that saved ids survive a change of host. */
  readonly space: string;
  readonly spawn: string | null;
  /** For someone who has come through another web game's portal: their name and colour there, and the way back. */
  readonly visitor: {
    readonly name: string | null;
    readonly colour: string | null;
    readonly from: string | null;
  } | null;
  readonly server: URL;
  readonly quality: Quality | null;
  readonly debug: boolean;
  readonly benchmark: boolean;
  /** Whether the world keeps all its inputs, for the console's `replay`. */
  readonly records: boolean;
}

function parseWebAddress(text: string, site: URL, label: string): URL {
  try {
    const url = new URL(text, site);
    if (url.protocol === 'http:' || url.protocol === 'https:') return url;
  } catch {
    // It is refused below, in words that name the part.
  }
  throw new Error(`${label} must be an http or https address, not "${text}".`);
}

function parseHostAndPort(text: string, label: string): string {
  if (/^[\w.-]{1,253}:\d{1,5}$/.test(text)) return text;
  throw new Error(`${label} must be a host and a port, such as example.com:3478, not "${text}".`);
}

function parseWorldName(name: string): string {
  if (name.length <= MAX_WORLD_NAME_LENGTH) return name || DEFAULT_WORLD;
  throw new Error(`A world's name may have at most ${MAX_WORLD_NAME_LENGTH} characters.`);
}

/** Throws a message that names the part that is wrong. */
export function parseAddress(page: URL, usualSpace = HOME_SPACE): Address {
  const site = new URL('.', page);
  // A part may follow either the ? or the #, since people add to the end of an invite.
  const parts = new URLSearchParams([...page.searchParams, ...new URLSearchParams(page.hash.slice(1))]);
  const read = <Value>(name: string, parse: (text: string, label: string) => Value): Value | null => {
    const text = parts.get(name);
    return text === null ? null : parse(text, `"${name}" in the address`);
  };
  const space = read('space', (text, label) => parseWebAddress(text, site, label).href);
  const visitor =
    parts.get('portal') === 'true'
      ? { name: parts.get('username'), colour: parts.get('color'), from: parts.get('ref') }
      : null;
  return {
    site,
    visitor,
    world: read('world', parseWorldName) ?? DEFAULT_WORLD,
    skipsTitle: visitor !== null || ['world', 'space', 'at', 'host'].some((name) => parts.has(name)),
    seed: read('seed', (text, label) => parseWhole(text, label, -MAX_SEED, MAX_SEED)),
    islandSeed: read('island', (text, label) => parseWhole(text, label, 0, MAX_SEED)),
    population: read('creatures', (text, label) => parseWhole(text, label, 0, MAX_POPULATION)),
    hosts: parts.has('host'),
    joinCode: parts.get('join'),
    call: parts.get('call'),
    stun: read('stun', parseHostAndPort),
    space: space?.startsWith(site.href) ? space.slice(site.href.length) : (space ?? usualSpace),
    spawn: parts.get('at'),
    server: read('server', (text, label) => parseWebAddress(text, site, label)) ?? site,
    quality: read('quality', (text, label) => parseChoice(text, label, QUALITIES)),
    debug: parts.has('debug'),
    benchmark: parts.has('benchmark'),
    records: parts.has('record'),
  };
}
