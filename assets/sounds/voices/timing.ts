/** An attack lands 0.6 s in, and its sound must not stray far from that. */
export const IN_TIME = { variety: 0.4, detune: 0.7 } as const;
