import { buildOf } from '#common/movement/beast.ts';
import { type Input, RESTING_INPUT } from '#common/movement/body.ts';
import { setBodyDown, stepBody } from '#common/movement/step-body.ts';
import { MAX_PENDING_INPUTS } from '#common/protocol/from-player.ts';
import { STEPS_PER_SECOND, TICKS_PER_SECOND, toTicks } from '#common/time.ts';
import type { Player, SpaceState, World } from '../world.ts';
import { noteDefence } from './defence.ts';
import { landBlow } from './hunting.ts';
import { applyDueIntents } from './intents.ts';
import { hitGround } from './vitals.ts';

const STEPS_PER_TICK = STEPS_PER_SECOND / TICKS_PER_SECOND;
/** A few inputs are held back, so that uneven arrival does not make a friend's walk stutter. */
const SMOOTHED_BACKLOG = 2 * STEPS_PER_TICK;
/** Two clocks never quite agree. */
const CLOCK_TOLERANCE = 1.02;
/** More than fingers can ask for, and few enough that a flood cannot stall the tick. */
const INTENTS_PER_TICK = 4;
/** After this long with no input, the host lets the body come to rest by itself. */
const SILENT_TICKS = toTicks(2);

/** With less than this a swimmer could not get back from where they are, so no grave is left there. */
const ROUND_TRIP_STAMINA = 0.6;
/** Steps of strain that a player may owe for their strikes, before the host takes them. An honest one owes fewer. */
const STRAIN_CREDIT = 2 * STEPS_PER_SECOND;

function step(space: SpaceState, player: Player, input: Input): void {
  player.input = player.health > 0 ? input : { ...RESTING_INPUT, yaw: player.input.yaw };
  if (player.strainOwed > STRAIN_CREDIT) player.input = { ...player.input, straining: true };
  if (player.input.straining) player.strainOwed = Math.max(-STRAIN_CREDIT, player.strainOwed - 1);
  const landingSpeed = stepBody(
    player.body,
    player.input,
    buildOf(space.content, player.body),
    space.terrain,
  );
  if (player.body.mount === null) hitGround(space, player, landingSpeed);
  const { x, y, z, mode, stamina } = player.body;
  if (mode === 'walk' || (mode === 'swim' && stamina > ROUND_TRIP_STAMINA))
    Object.assign(player.footing, { x, y, z });
}

function applyInputs(world: World, space: SpaceState, player: Player): void {
  const { inputs, body } = player;
  const keep =
    inputs.length > SMOOTHED_BACKLOG ? STEPS_PER_TICK : Math.max(0, inputs.length - STEPS_PER_TICK);
  applyDueIntents(world, space, player);
  while (inputs.length > keep && player.stepAllowance >= 1 && space.terrain.isReadyAt(body.x, body.z)) {
    step(space, player, inputs[0]);
    inputs.shift();
    player.stepAllowance--;
    player.appliedSteps++;
    player.lastStepTick = world.tick;
    landBlow(world, space, player);
    applyDueIntents(world, space, player);
    noteDefence(player, world.tick);
  }
}

function movePlayer(world: World, space: SpaceState, player: Player): void {
  const { body, destination } = player;
  player.intentAllowance = INTENTS_PER_TICK;
  // All that a player can have pending may be caught up at once, so an outage leaves no lag behind.
  player.stepAllowance = Math.min(
    MAX_PENDING_INPUTS,
    player.stepAllowance + STEPS_PER_TICK * CLOCK_TOLERANCE,
  );
  const { x, z } = destination ?? body;
  if (!space.terrain.isReadyAt(x, z)) return;
  if (destination) {
    setBodyDown(body, destination, buildOf(space.content, body), space.terrain);
    player.destination = null;
    world.isSaveUrgent = true;
  }

  applyInputs(world, space, player);
  if (world.tick - player.lastStepTick <= SILENT_TICKS) return;
  const resting = { ...RESTING_INPUT, yaw: player.input.yaw };
  for (let count = 0; count < STEPS_PER_TICK; count++) step(space, player, resting);
}

/** Runs each player's own steps, with their intents at the steps at which they made them. */
export function movePlayers(world: World, space: SpaceState): void {
  for (const player of space.players) movePlayer(world, space, player);
}
