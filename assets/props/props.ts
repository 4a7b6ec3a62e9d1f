import type { PropSource } from '#common/props/prop-source.ts';
import { araucaria, conifer } from './conifers.ts';
import { deadTree, ginkgo, swampCypress } from './broad-trees.ts';
import { cycad, palm, treeFern } from './frond-trees.ts';
import { branch, stone } from './pickups.ts';
import { basalt, boulder, crag, hoodoo, sandstone, slab } from './rocks.ts';
import { daisies, dryBrush, fern, horsetails, lupins, reeds } from './undergrowth.ts';

/** Earlier kinds take their ground first, so the large and the needed lead. */
export const PROPS: readonly PropSource[] = [
  hoodoo,
  crag,
  basalt,
  sandstone,
  slab,
  boulder,
  branch,
  stone,
  conifer,
  araucaria,
  swampCypress,
  ginkgo,
  deadTree,
  palm,
  treeFern,
  cycad,
  fern,
  dryBrush,
  reeds,
  horsetails,
  daisies,
  lupins,
];
