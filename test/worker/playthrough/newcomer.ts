import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseSpace } from '#common/space/space.ts';
import { createSimulation } from '../support/simulation.ts';
import * as milestones from './milestones.ts';
import { createPlay } from './play.ts';

const FOLDER = join(process.env.FERNWILD_SITE ?? 'dist', 'spaces', 'island');

/** A guest with empty hands, on the built island with all its creatures and the default settings. */
export async function arrive(seed: number, minutesAllowed: number) {
  const read = (name: string) => readFileSync(join(FOLDER, name));
  const space = parseSpace(read('space.json').toString(), 'space.json');
  const tiles = new Map(space.land.tiles.map((name) => [name, read(name)]));
  const simulation = createSimulation({ space, tiles, seed, population: space.population });
  simulation.world.records.readsBack = false;
  const bot = await simulation.join({ isOwner: false });
  const play = createPlay(bot, () => simulation.run(1), minutesAllowed);
  const diary: string[] = [];
  return {
    play,
    simulation,
    bot,
    report: () => `Seed ${seed}, in minutes: ${diary.join(', ')}. Deaths: ${play.deaths}.`,
    /** Resolves to the milestone's outcome, and the minutes of play by then. */
    async reach(milestone) {
      const outcome = await milestones.persist(play, milestone);
      diary.push(`${milestone.name} ${play.minutes().toFixed(1)}`);
      return { outcome, minutes: play.minutes() };
    },
  };
}
