/** What a surface is made of. Meshes store the index, and the shader gives each its own grain and tint. */
export const FINISHES = ['scales', 'horn', 'eye', 'feather', 'flesh', 'hair', 'hide', 'dyed', 'fur'] as const;
export type Finish = (typeof FINISHES)[number];

/** How many colours dyed cloth comes in. */
export const DYE_COUNT = 8;
