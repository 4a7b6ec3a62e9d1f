export const MAX_SPACE_BYTES: number = 2 * 1024 * 1024;
export const MAX_FILE_BYTES: number = 32 * 1024 * 1024;
export const MAX_POPULATION = 100_000;
export const MAX_REFERENCE_LENGTH = 400;
