export const MANIFEST_FILE = 'space.json';

/** Fetches a file that a space names. It rejects with a message that a player can read. */
export type LoadFile = (fileName: string) => Promise<Uint8Array>;

/** Stores baked bytes and returns their file name, which is `label` with a hash of the bytes added. */
export type EmitFile = (label: string, bytes: Uint8Array) => string;
