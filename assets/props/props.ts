import type { PropSource } from '#common/props/prop-source.ts';
import { araucaria, conifer, redwood } from './conifers.ts';
import { deadTree, ginkgo, swampCypress } from './broad-trees.ts';
import { meteorite, numbcap, resinStump, saltCrust, wildGourd, wildTuber } from './forage.ts';
import { cycad, palm, treeFern } from './frond-trees.ts';
import { arch, ruin, skeleton, standingStones } from './landmarks.ts';
import { berryBush, bones, branch, flax, obsidianShard, stone } from './pickups.ts';
import { basalt, hoodoo, obsidian, sandstone } from './bare-rocks.ts';
import { clinker, embers, fireweed, glowcaps, rubble } from './barrens.ts';
import { lostSpear, nest, oldHorn, starStone, urn } from './finds.ts';
import { kelp, seaCreeper, seaFan } from './shore.ts';
import { boulder, crag, fallenLog, slab } from './rocks.ts';
import { daisies, dryBrush, fern, horsetails, lupins, reeds, tussock } from './undergrowth.ts';

/**
 * Earlier kinds take their ground first. Landmarks and impostors lead, so that the far forest, which is scattered
 * without the rest, has the same trees as the near one.
 */
export const PROPS: readonly PropSource[] = [
  arch,
  skeleton,
  ruin,
  standingStones,
  hoodoo,
  redwood,
  conifer,
  swampCypress,
  araucaria,
  ginkgo,
  palm,
  deadTree,
  treeFern,
  crag,
  obsidian,
  basalt,
  sandstone,
  slab,
  boulder,
  fallenLog,
  meteorite,
  branch,
  stone,
  obsidianShard,
  bones,
  flax,
  berryBush,
  wildGourd,
  wildTuber,
  resinStump,
  numbcap,
  saltCrust,
  urn,
  oldHorn,
  nest,
  starStone,
  lostSpear,
  cycad,
  fern,
  dryBrush,
  tussock,
  reeds,
  horsetails,
  daisies,
  lupins,
  fireweed,
  embers,
  clinker,
  rubble,
  glowcaps,
  seaCreeper,
  kelp,
  seaFan,
];
