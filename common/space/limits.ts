export const MAX_SPACE_BYTES: number = 2 * 1024 * 1024;
export const MAX_FILE_BYTES: number = 32 * 1024 * 1024;
export const MAX_POPULATION = 100_000;
export const MAX_REFERENCE_LENGTH = 400;
/** Along the longer side of an author's own land. */
export const LAND_METRES = { least: 32, most: 16_000 };
export const MAX_IMPORTS = 256;
export const MAX_PLACED = 10_000;
