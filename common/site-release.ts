/** Beside the page, so that its scope is the whole site under any sub-path. */
export const SERVICE_WORKER_FILE = 'service-worker.js';

/** Lists every file of the site, for the editor to export. */
export const FILE_LIST = 'files.json';
/** The name of the `meta` by which an exported site opens in its own space. */
export const SPACE_META = 'fernwild-space';

/** One build of the site, as its service worker is told of it. */
export interface SiteRelease {
  readonly version: string;
  /** Text that only this build's page holds. A host may add to a page, so it has no hash. */
  readonly pageMark: string;
  /** The SHA-256 of every other file in base 64, by its path. */
  readonly hashes: Readonly<Record<string, string>>;
}
