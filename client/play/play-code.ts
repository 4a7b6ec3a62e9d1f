// The chunk that holds three.js, which loads while the title is already up.
export { play } from './play.ts';
export { createScenery } from './scenery.ts';
