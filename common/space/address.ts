// An address names a space in saves and messages. It is relative to the site if the space ships with the game,
// so that it survives a change of host. A reference is what a space.json or a portal writes to name anything.

/** References in this scheme point into the game's own site, wherever that is served from. */
const OWN_SCHEME = 'fernwild:';
const BUNDLED_NAME = /^[a-z-]+(?=#|$)/;

export const HOME_SPACE = 'spaces/island/space.json';
/** Where the editor starts from. */
export const WORKSHOP = 'spaces/workshop/space.json';

/** `from` is the address of the space that makes the reference. Throws unless it can be an address. */
export function locate(reference: string, from: string, site: URL): URL {
  if (!reference.startsWith(OWN_SCHEME)) return new URL(reference, new URL(from, site));
  const path = reference.slice(OWN_SCHEME.length).replace(BUNDLED_NAME, 'spaces/$&/space.json');
  return new URL(`./${path}`, site);
}

export function addressOf(url: URL, site: URL): string {
  const [href] = url.href.split('#');
  return href.startsWith(site.href) ? href.slice(site.href.length) : href;
}

/** A reference that means the same in any space, on any player's copy of the game. */
export function referenceTo(url: URL, site: URL): string {
  return url.href.startsWith(site.href) ? OWN_SCHEME + url.href.slice(site.href.length) : url.href;
}

export function isGltf(fileName: string): boolean {
  return /\.(glb|gltf)$/i.test(fileName);
}

/** A scene is a space too: the game makes a manifest for it. */
export function isScene({ pathname }: URL): boolean {
  return isGltf(pathname);
}
