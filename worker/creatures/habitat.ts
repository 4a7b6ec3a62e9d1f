import type { Land } from '#common/land/land.ts';
import type { GroundPoint, Point } from '#common/math/point.ts';
import type { Life } from '#common/space/life.ts';
import type { ObstacleSource } from '../pathing/obstacles.ts';

export interface Person extends Point {
  /** A whole number from 0. */
  readonly id: number;
  /** From 0, still, to 1, sprinting. */
  readonly noise: number;
  readonly crouching: boolean;
  /** Crouched among plants that hide them. */
  readonly isCovered?: boolean;
  readonly alive: boolean;
}

/** All that creatures know of the world around them, and all that they can do to it. */
export interface Habitat extends ObstacleSource {
  readonly land: Land;
  readonly species: readonly Life[];
  readonly biomeNames: readonly string[];
  /** A spot in each den, for the species that has a `den` to live at. */
  readonly dens?: readonly GroundPoint[];
  people(): readonly Person[];
  /** The few that are carried about. */
  fires(): readonly GroundPoint[];
  /** Those that stay put. Asked once for each cell, until `forgetObstacles`. */
  firesIn?(cell: number): readonly GroundPoint[];
  hour(): number;
  /** While it is, hunters leave people alone unless they are hurt. */
  isPeaceful?(): boolean;
  /** A blow has landed. `push` is metres a second, away from where it came. */
  strike(personId: number, damage: number, fromX: number, fromZ: number, push: number, species: number): void;
  /** Called each tick that a body overlaps a person, with the shortest way out in metres. */
  shove(personId: number, dx: number, dz: number): void;
}
