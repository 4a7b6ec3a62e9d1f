import { Color, Vector3 } from 'three';
import type { Terrain } from '#common/collision/terrain.ts';
import { createPose, poseOnLeg } from '#common/creatures/leg.ts';
import { forwardX, forwardZ, toRadians } from '#common/math/angle.ts';
import { type GroundPoint, groundDistance } from '#common/math/point.ts';
import { lerp, TAU } from '#common/math/scalar.ts';
import type { SeenCreature } from '../../replica/herd.ts';
import { addSign, SHAPES, type SignList } from './sign-list.ts';

/** Metres from the eye within which each thing is drawn. */
const CREATURE_RANGE = 70;
const SENSES_RANGE = 35;
const COLLIDER_RANGE = 25;
const WIDTH_PER_METRE = 0.0022;
const LIFT_METRES = 0.25;
const LEG_STEPS = 10;
/** A curve takes a step for this many metres, within these bounds. */
const STEP_METRES = 4;
const STEPS = [8, 24] as const;
const LEG = new Color('#ffffff');
const BODY = new Color('#ff4fd8');
const SIGHT = new Color('#ffd23f');
const HEARING = new Color('#4fc3ff');
const COLLIDER = new Color('#ff7a2f');

/** Draws lines that follow the ground. */
interface Pen {
  readonly list: SignList;
  readonly terrain: Terrain;
  readonly eye: Vector3;
  colour: Color;
  isDown: boolean;
}

const from = new Vector3();
const to = new Vector3();
const pose = createPose();

function startLine(pen: Pen, colour: Color): void {
  pen.colour = colour;
  pen.isDown = false;
}

function lineTo(pen: Pen, x: number, z: number): void {
  const { list, eye } = pen;
  const { land } = pen.terrain;
  from.copy(to);
  to.set(x, Math.max(land.heightAt(x, z), land.waterAt(x, z)) + LIFT_METRES, z);
  if (pen.isDown) {
    list.origin.lerpVectors(from, to, 0.5);
    list.along.subVectors(to, list.origin);
    const width = list.origin.distanceTo(eye) * WIDTH_PER_METRE;
    list.across.subVectors(eye, list.origin).cross(list.along).setLength(width);
    addSign(list, SHAPES.LINE, pen.colour, 1);
  }
  pen.isDown = true;
}

function arcTo(
  pen: Pen,
  centre: Readonly<GroundPoint>,
  radius: number,
  middleYaw: number,
  span: number,
): void {
  const steps = Math.min(STEPS[1], Math.max(STEPS[0], Math.ceil((radius * span) / STEP_METRES)));
  for (let step = 0; step <= steps; step++) {
    const yaw = middleYaw + span * (step / steps - 0.5);
    lineTo(pen, centre.x + forwardX(yaw) * radius, centre.z + forwardZ(yaw) * radius);
  }
}

function ahead({ pose: { x, z, yaw } }: SeenCreature, metres: number): GroundPoint {
  return { x: x + forwardX(yaw) * metres, z: z + forwardZ(yaw) * metres };
}

function drawLegAndBody(pen: Pen, creature: SeenCreature, tick: number): void {
  const { leg, scale } = creature;
  const { front, back, radius } = creature.life.body;
  startLine(pen, LEG);
  for (let step = 0; step <= LEG_STEPS && leg.speed > 0; step++) {
    poseOnLeg(leg, lerp(tick, leg.endTick, step / LEG_STEPS), pose);
    lineTo(pen, pose.x, pose.z);
  }
  const chest = ahead(creature, (front - radius) * scale);
  startLine(pen, BODY);
  arcTo(pen, chest, radius * scale, creature.pose.yaw, Math.PI);
  arcTo(pen, ahead(creature, (radius - back) * scale), radius * scale, creature.pose.yaw + Math.PI, Math.PI);
  const flank = creature.pose.yaw - Math.PI / 2;
  lineTo(pen, chest.x + forwardX(flank) * radius * scale, chest.z + forwardZ(flank) * radius * scale);
}

function drawSenses(pen: Pen, { pose: at, life: { senses } }: SeenCreature): void {
  startLine(pen, SIGHT);
  lineTo(pen, at.x, at.z);
  arcTo(pen, at, senses.sight, at.yaw, toRadians(senses.fieldOfView));
  lineTo(pen, at.x, at.z);
  startLine(pen, HEARING);
  arcTo(pen, at, senses.hearing, 0, TAU);
}

/** Legs in white, bodies in pink and colliders in orange; and sight and hearing, for the nearest of each species. */
export function addOverlay(
  list: SignList,
  creatures: Iterable<SeenCreature>,
  terrain: Terrain,
  eye: Vector3,
  tick: number,
): void {
  const pen: Pen = { list, terrain, eye, colour: LEG, isDown: false };
  const nearestOfSpecies = new Map<number, SeenCreature>();
  for (const creature of creatures) {
    const distance = groundDistance(creature.pose, eye);
    if (distance > CREATURE_RANGE) continue;
    drawLegAndBody(pen, creature, tick);
    const rival = nearestOfSpecies.get(creature.species.index);
    const isNearest = distance < (rival ? groundDistance(rival.pose, eye) : SENSES_RANGE);
    if (isNearest && creature.health > 0) nearestOfSpecies.set(creature.species.index, creature);
  }
  for (const creature of nearestOfSpecies.values()) drawSenses(pen, creature);
  for (const solid of terrain.solidsNear(eye.x, eye.z, COLLIDER_RANGE)) {
    startLine(pen, COLLIDER);
    arcTo(pen, solid, solid.radius, 0, TAU);
  }
}
