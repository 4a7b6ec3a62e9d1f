/** What a creature makes of the people around it. It turns the head, and picks the cue shown over it. */
export const ATTENTIONS = ['unaware', 'suspicious', 'watching', 'hostile'] as const;
export type Attention = (typeof ATTENTIONS)[number];
