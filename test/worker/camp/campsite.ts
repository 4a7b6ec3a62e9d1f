import { createPiece } from '#common/building/piece.ts';
import { supportAmong } from '#common/building/support.ts';
import { countOf } from '#common/rules/inventory.ts';
import { toTicks } from '#common/time.ts';
import { changePieces } from '#worker/rules/piece-store.ts';
import { provingGround } from '../support/proving-ground.ts';
import { createSimulation } from '../support/simulation.ts';

// Items of the tests' own, so that tuning the game's catalogue moves no expectation here.

const meal = (health, stamina) => ({
  kind: 'eat',
  food: 5,
  health: 0,
  meal: { health, stamina, minutes: 1 },
});
const catches = [
  { item: 'minnow', water: 'fresh', weight: 1 },
  { item: 'pike', water: 'fresh', weight: 1e9, bait: 'grub' },
];
const ITEMS = {
  grub: {},
  minnow: {},
  pike: {},
  pea: { turns: [{ at: 'garden-plot', into: { pod: 3, pea: 1 }, seconds: 4 }] },
  pod: {},
  peg: {},
  pie: { use: meal(20, 50) },
  soup: { use: meal(10, 0) },
  bun: { use: meal(5, 0) },
  tart: { use: meal(1, 0) },
  canteen: { stackSize: 1, use: { kind: 'drink', sips: 2 } },
  pole: { stackSize: 1, durability: 2, use: { kind: 'fish', catches } },
  smock: { stackSize: 1, durability: 1, worn: { on: 'body', armour: 0.5, warmth: 6 } },
};

const space = provingGround((spec) => {
  for (const [name, fields] of Object.entries(ITEMS))
    spec.items.push({
      name,
      title: name,
      description: '',
      icon: 'none',
      stackSize: 20,
      sound: 'craft',
      ...fields,
    });
  spec.recipes.push(
    { makes: 'peg', count: 2, costs: { wood: 3, stone: 1 } },
    { makes: 'pole', count: 1, costs: { wood: 1 }, station: 'workbench' },
  );
});

/** A guest on a slow link, who stands at (0, 0) and looks north, while the host is far off. */
export async function campsite(disk = new Map()) {
  const simulation = createSimulation({ space, disk });
  const host = await simulation.join();
  const guest = await simulation.join({ delay: 4, jitter: 2 });
  const player = simulation.playerOf(guest);
  const { content, land } = simulation.space;
  player.destination = { x: 0, z: 0 };
  await simulation.until(() => guest.self.body.x === 0);

  return {
    simulation,
    host,
    guest,
    player,
    /** Lays the guest's pack out, from counts by slot. */
    async pack(stacks) {
      player.slots = player.slots.map((_, slot) =>
        stacks[slot] ? { item: content.items.named(stacks[slot][0]), count: stacks[slot][1] ?? 1 } : null,
      );
      await simulation.run(6);
    },
    place(name, x, z, stacks = [], up = 0) {
      const at = { x, y: land.heightAt(x, z) + up, z, yaw: 0 };
      const kind = content.pieces.named(name);
      const support = supportAmong(land, [...simulation.space.pieces.values()].flat(), kind, at);
      const piece = createPiece(simulation.space.ids.next++, kind, at, support);
      const stored = piece.stored.map((_, slot) =>
        stacks[slot] ? { item: content.items.named(stacks[slot][0]), count: stacks[slot][1] } : null,
      );
      changePieces(simulation.space, [{ ...piece, stored }]);
      return piece.id;
    },
    async send(...intents) {
      for (const intent of intents) guest.intend(intent);
      await simulation.catchUp(guest);
    },
    wait: (seconds) => simulation.run(toTicks(seconds)),
    /** As the guest sees it. */
    storedIn(id, name) {
      const { stored } = guest.pieces().find((piece) => piece.id === id);
      return countOf(stored, guest.known.content.items.named(name));
    },
    /** Floods the land north of a line, on both ends of the link. */
    flood(north, level) {
      for (const each of [land, guest.known.terrain.land]) each.waterAt = (_x, z) => (z < north ? level : 0);
    },
    async reopen() {
      await simulation.settle(simulation.authority.save());
      return campsite(disk);
    },
  };
}
