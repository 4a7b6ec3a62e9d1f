import * as v from 'valibot';

export const DIFFICULTIES = ['peaceful', 'normal', 'hard', 'creative'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const WorldSettingsSchema = v.object({
  difficulty: v.picklist(DIFFICULTIES),
  /** The dead keep their packs, and leave no grave. */
  keepsInventory: v.boolean(),
  friendlyFire: v.boolean(),
});

/** What the host has chosen for everyone. */
export type WorldSettings = v.InferOutput<typeof WorldSettingsSchema>;

export const DEFAULT_SETTINGS: Readonly<WorldSettings> = {
  difficulty: 'normal',
  keepsInventory: false,
  friendlyFire: false,
};

/** What a creature's blow, and the pace of hunger and thirst, are multiplied by. */
export const HARSHNESS: Record<Difficulty, { blows: number; needs: number }> = {
  peaceful: { blows: 0.5, needs: 0.5 },
  normal: { blows: 1, needs: 1 },
  hard: { blows: 1.6, needs: 1.3 },
  creative: { blows: 0, needs: 0 },
};

/** Nothing costs anything, and nothing does harm. */
export function isCreative({ difficulty }: Readonly<WorldSettings>): boolean {
  return difficulty === 'creative';
}

/** No creature hunts a player or raids a camp. */
export function isPeaceful(settings: Readonly<WorldSettings>): boolean {
  return settings.difficulty === 'peaceful' || isCreative(settings);
}
