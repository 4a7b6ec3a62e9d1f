/** The biomes that weather reaches. */
export const OPEN_AIR: string[] = [
  'beach',
  'plains',
  'forest',
  'swamp',
  'badlands',
  'volcano',
  'crag',
  'tar-pit',
  'hot-spring',
  'ancient-ground',
];
