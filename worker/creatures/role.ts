import type { Mind } from './mind.ts';
import type { Focus } from './table.ts';

/** A part that the rules have given one creature to play, such as a tame's or a raider's. Wild creatures have none. */
export interface Role {
  /** True if it has decided. Otherwise the species' behaviours do. */
  decide(mind: Mind): boolean;
  /** Returns how much of the damage wounds it in the usual way. */
  suffer?(mind: Mind, damage: number, attacker: Focus): number;
  /** Takes the place of its blow on another creature. One that has this never strikes a person. */
  strike?(victim: number, damage: number): void;
  /** While it is, no blow makes it flinch, which would bring it to its feet. */
  isSenseless?(tick: number): boolean;
  /** It cannot be knocked out, held or tempted. */
  readonly isUnyielding?: boolean;
  /** Weapons of a lower grade glance off it. */
  readonly hideGrade?: number;
  /** Tames set upon it without waiting to be struck. */
  readonly isHostile?: boolean;
  /** Left out of the save, since the rules call it up again. */
  readonly isPassing?: boolean;
}
