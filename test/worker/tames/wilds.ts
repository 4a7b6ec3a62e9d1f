import { goals } from '#assets/goals.ts';
import { quest, raids, variants } from '#assets/quest.ts';
import { taming } from '#assets/taming.ts';
import { toTicks } from '#common/time.ts';
import { species } from '#tools/baking/species.ts';
import { deriveVariant } from '#tools/baking/variants.ts';
import { spawnCreature } from '#worker/creatures/creatures.ts';
import { provingGround } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

export const PLACES = {
  'forest-lair': { x: -350, y: 5, z: -350, yaw: 0 },
  'swamp-lair': { x: 380, y: 5, z: -380, yaw: 0 },
  'volcano-lair': { x: -380, y: 5, z: 380, yaw: 0 },
  summit: { x: 400, y: 5, z: 400, yaw: 0 },
};

/** The proving ground, with every species, the lairs and the gate. */
export function wilds(change = (_space) => {}) {
  return provingGround((space) => {
    const [{ figure }] = space.species;
    space.species = species.map(({ name, title, life }) => ({ name, title, life, figure }));
    space.species.push(...variants.map((variant) => deriveVariant(space.species, variant)));
    for (const entry of space.species) entry.taming = taming[entry.name];
    Object.assign(space, { quest, raids, goals });
    space.land.places = PLACES;
    change(space);
  });
}

const WILDS = wilds();

/** A world in the wilds with its owner in it. */
export async function enterWilds(options = {}) {
  const simulation = createSimulation({ space: WILDS, ...options });
  const bot = await simulation.join();
  const { space } = simulation;
  return {
    simulation,
    space,
    bot,
    player: simulation.playerOf(bot),
    wait: (seconds) => simulation.run(toTicks(seconds)),
    spawn: (name, x, z) => spawnCreature(space.creatures, space.content.species.named(name).index, x, z),
    async cheat(...lines) {
      for (const line of lines) await simulation.cheat(line);
    },
    async send(intent, by = bot) {
      by.intend(intent);
      await simulation.catchUp(by);
    },
    /** A saddled tame of the owner's, a few metres ahead of them. */
    async tame(name) {
      await simulation.cheat(`tame ${name}`);
      return [...space.tames.all.values()].at(-1)!;
    },
    /** The same world, opened again from what is on its disk now. */
    reload: () => enterWilds({ ...options, disk: new Map(simulation.disk) }),
  };
}

/** Sets the owner down `metres` in front of an alpha, and waits until it is there. */
export async function enterLair(scene, index, metres = 16) {
  const { x, z } = PLACES[quest.alphas[index].lair];
  await scene.cheat(`teleport ${x} ${z - metres}`);
  const lair = scene.space.quest.lairs[index];
  await scene.simulation.until(() => lair.fight !== null);
  return lair;
}
