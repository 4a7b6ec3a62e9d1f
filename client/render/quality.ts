export const QUALITIES = ['minimal', 'low', 'medium', 'high'] as const;
/** Each layer keeps its own table of settings by preset. */
export type Quality = (typeof QUALITIES)[number];
