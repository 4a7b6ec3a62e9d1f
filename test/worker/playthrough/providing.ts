import { CELL_SIZE, cellsAround } from '#common/grid.ts';
import { isTooHard } from '#common/rules/arms.ts';
import { findPropBlow } from '#common/rules/hewing.ts';
import { nearestOnCarcass } from '#common/rules/reach.ts';
import { build, findSpot, ghostAt, nearestPiece } from './building.ts';
import { does, fight, gapTo, isArmed, isGuarded, nearest } from './fighting.ts';
import type { Play } from './play.ts';
import { travelTo } from './riding.ts';
import { along, metresTo, onSpiral, yawTo } from './steering.ts';
import { goTo, walkTo } from './walking.ts';

// How to come by any item, worked out from the space's own data.

const STATION_METRES = 120;
/** It hunts nothing that outruns it for good, and nothing with more health than this if a lesser beast will do. */
const PREY = { health: 300, run: 7.5 };
const ROAMING_METRES = 120;
const FAR_METRES = 400;
const CLIFF = { metres: 12, rise: 6 };
const outOfReach = new WeakSet();

/** It does not count on chance finds. */
const isCommon = ({ perHectare }) => ['beach', 'plains', 'forest'].some((biome) => perHectare[biome] > 0);

function findProp(play: Play, gives) {
  const { known, land, body } = play;
  const isInCave = ({ x, z }) => known.content.space.land.biomes[land.biomeAt(x, z)].name === 'cave';
  const isOnCliff = (prop) =>
    [0, 1, 2, 3]
      .map((quarter) => along(prop, (quarter * Math.PI) / 2, CLIFF.metres))
      .some(({ x, z }) => Math.abs(land.heightAt(x, z) - prop.y) > CLIFF.rise);
  for (let metres = CELL_SIZE / 2; metres < 2 * land.grid.halfSize; metres *= 1.5) {
    const found = cellsAround(land.grid, body.x, body.z, metres)
      .flatMap((cell) =>
        known.props.propsIn(cell).flatMap((prop, index) => {
          const isWanted = prop && gives(known.content.props.all[prop.kind]) && !outOfReach.has(prop);
          return isWanted && metresTo(play, prop) < metres && !isInCave(prop) && !isOnCliff(prop)
            ? [{ prop, cell, index }]
            : [];
        }),
      )
      .toSorted((a, b) => metresTo(play, a.prop) - metresTo(play, b.prop));
    const unguarded = found.find(({ prop }) => !isGuarded(play, prop));
    if (unguarded) return unguarded;
  }
  throw new Error('The island has none.');
}

/** The best in the pack, if it will do. */
function toolFor({ self }: Play, { tool, grade }) {
  const suits = ({ use }) => use?.weapon?.tool === tool && !isTooHard(use.weapon, grade);
  const tools = self.slots.flatMap((stack) => (stack && suits(stack.item) ? stack.item : []));
  return tools.toSorted((a, b) => b.use.weapon.damage - a.use.weapon.damage).at(0);
}

async function fell(play: Play, { prop, cell, index }) {
  const isInSwing = () => findPropBlow(play.known, play.body, yawTo(play, prop), 1.6)?.prop === prop;
  if (!(await walkTo(play, prop, 0.5, isInSwing))) return;
  await play.hold(toolFor(play, play.known.content.props.all[prop.kind].yields).name);
  for (let blows = 0; blows < 14 && play.known.props.propsIn(cell)[index]; blows++) {
    const controls = { yaw: yawTo(play, prop), straining: true };
    await play.send({ kind: 'strike', seenTick: Math.floor(play.tick()) }, 0.65, controls);
  }
}

async function gather(play: Play, name: string) {
  const isFelled = ({ yields }) => yields?.items[name] > 2 && toolFor(play, yields);
  const isPicked = ({ pickup, scatter }) => pickup?.item === name && isCommon(scatter);
  const found = findProp(play, (spec) => isPicked(spec) || isFelled(spec));
  const { prop, cell, index } = found;
  if (metresTo(play, prop) > FAR_METRES) await travelTo(play, prop);
  outOfReach.add(prop);
  if (isFelled(play.known.content.props.all[prop.kind])) await fell(play, found);
  else if (await walkTo(play, prop, 1.8)) await play.send({ kind: 'pick-up', cell, index }, 0.4);
}

/** Walks the plains, further and further afield, until such a creature is in sight. */
export async function seek(play: Play, suits) {
  const { land, known } = play;
  const find = () => nearest(play, play.creatures().filter(suits));
  const isPlain = ({ x, z }) => known.content.space.land.biomes[land.biomeAt(x, z)].name === 'plains';
  const start = { ...play.body };
  for (let turn = 1; !find(); turn++) {
    const onward = onSpiral(start, turn, ROAMING_METRES * Math.sqrt(turn));
    if (isPlain(onward)) await walkTo(play, onward, 10, find);
  }
  return find();
}

async function hunt(play: Play, name: string) {
  if (!isArmed(play)) await have(play, { spear: 1 });
  const isGame = (kind) =>
    kind.life.harvest[name] > 0 && kind.life.motion.run <= PREY.run && !does(kind, 'fly');
  const isEasy = ({ life }) => life.health <= PREY.health;
  const isBigHunt = !play.known.content.species.all.some((kind) => isGame(kind) && isEasy(kind));
  const suits = (creature) =>
    isGame(creature) &&
    (isBigHunt ? !creature.youth : isEasy(creature) && !isGuarded(play, creature.pose)) &&
    !outOfReach.has(creature);
  const prey = await seek(play, suits);
  await walkTo(play, { ...prey.pose }, 15, () => gapTo(play, prey) < 20);
  const carcass = gapTo(play, prey) < 40 && (await fight(play, prey.id, 100));
  outOfReach.add(prey);
  if (carcass && (await walkTo(play, nearestOnCarcass(play.body, carcass), 1.6))) {
    await play.send({ kind: 'harvest', creature: carcass.id }, 0.4);
  }
}

/** Goes to such a piece nearby, building one if there is none. */
export async function attend(play: Play, name: string) {
  const findNear = () =>
    [nearestPiece(play, name)].find((near) => near && metresTo(play, near) < STATION_METRES);
  while (!findNear()) {
    const { costs, menu } = play.known.content.pieces.named(name);
    await have(play, { ...(menu && { hammer: 1 }), ...costs });
    if (findNear()) break;
    const spot = findSpot(play, (at) => ghostAt(play, name, at));
    await build(play, name, ghostAt(play, name, spot));
  }
  const piece = findNear();
  await goTo(play, piece, 2.2);
  return piece;
}

async function craft(play: Play, recipe) {
  const costs = Object.fromEntries(recipe.costs.map(({ item, count }) => [item.name, count]));
  await have(play, costs);
  if (recipe.station) await attend(play, recipe.station.name);
  await play.send({ kind: 'craft', recipe: play.known.content.recipes.indexOf(recipe), more: 0 });
}

async function leaveAtStation(play: Play, source, { at, seconds }) {
  await have(play, { [source.name]: 1 });
  const { id } = await attend(play, at);
  await play.hold(source.name);
  await play.send({ kind: 'tend', piece: id }, seconds + 0.5);
  await play.send({ kind: 'tend', piece: id }, 0.7);
}

function obtain(play: Play, name: string) {
  const { recipes, props, items, species } = play.known.content;
  const recipe = recipes.find(({ makes }) => makes.item.name === name);
  if (recipe) return craft(play, recipe);
  if (species.all.some(({ life }) => life.harvest[name] > 0)) return hunt(play, name);
  if (props.all.some(({ pickup }) => pickup?.item === name)) return gather(play, name);
  const makesIt = ({ into }) => into[name] > 0;
  const source = items.all.find(({ turns }) => turns?.some(makesIt));
  return leaveAtStation(play, source, source.turns.find(makesIt));
}

/** Ends with at least these counts in the pack, all at once. */
export async function have(play: Play, counts: Record<string, number>) {
  const findLacking = () => Object.keys(counts).find((name) => play.count(name) < counts[name]);
  for (let name = findLacking(); name; name = findLacking()) {
    await play.pursue(name, () => obtain(play, name));
  }
}
