import { createRig } from '#common/figures/rig.ts';
import type { FigureSource } from '#common/figures/source.ts';
import type { Sculpture } from '../sculpt/sculpt.ts';
import { feedingMotions } from './beast-feeding.ts';
import { flightMotions } from './beast-flight.ts';
import { gaitMotions } from './beast-gaits.ts';
import { habitMotions } from './beast-habits.ts';
import { lyingMotions } from './beast-lying.ts';
import { swimmingMotions } from './beast-swimming.ts';
import { createBody } from './grounding.ts';
import type { Motion } from './motion.ts';
import { featMotions } from './person-feats.ts';
import { footMotions } from './person-gaits.ts';
import { gestureMotions } from './person-gestures.ts';
import { ridingMotions } from './person-riding.ts';

/** A beast with hands stands on them. */
export function isQuadruped({ motion }: FigureSource, { bones }: Sculpture): boolean {
  return motion.kind === 'beast' && bones.some((bone) => bone.name === 'hand-left');
}

/** Every clip of a figure, made from its rig and its gait numbers. The first is its idle. */
export function animate(source: FigureSource, sculpture: Sculpture): Motion[] {
  const { motion } = source;
  const rig = createRig(sculpture.bones, isQuadruped(source, sculpture));
  if (motion.kind === 'person')
    return [...footMotions(rig, motion), ...featMotions(rig), ...ridingMotions(rig), ...gestureMotions(rig)];
  const beast = { ...createBody(rig, sculpture.levels[1]), motion, height: rig.rest[0].y };
  const habits = [...habitMotions(beast), ...feedingMotions(beast)];
  if (motion.element === 'water') return [...swimmingMotions(beast, habits), ...lyingMotions(beast)];
  return [
    ...habits,
    ...gaitMotions(beast),
    ...lyingMotions(beast),
    ...(motion.element === 'air' ? flightMotions(beast) : []),
  ];
}
