import type { SURVEY_STEPS } from '../../input/pad-survey.ts';

const STEPS: Record<(typeof SURVEY_STEPS)[number], string> = {
  moveRight: 'Push the left stick to the right',
  moveDown: 'Pull the left stick down',
  lookRight: 'Push the right stick to the right',
  lookDown: 'Pull the right stick down',
  south: 'Press the bottom face button',
  east: 'Press the right face button',
  west: 'Press the left face button',
  north: 'Press the top face button',
  leftBumper: 'Press the left shoulder button',
  rightBumper: 'Press the right shoulder button',
  leftTrigger: 'Pull the left trigger',
  rightTrigger: 'Pull the right trigger',
  select: 'Press Select',
  start: 'Press Start',
  leftStick: 'Press the left stick in',
  rightStick: 'Press the right stick in',
  up: 'Press up on the d-pad',
  down: 'Press down on the d-pad',
  left: 'Press left on the d-pad',
  right: 'Press right on the d-pad',
};

export const PAD_SETUP_TEXT = {
  steps: STEPS,
  progress: (step: number, steps: number, seconds: number): string =>
    `Step ${step} of ${steps}. If your pad has none, wait ${seconds} seconds.`,
  noPad: 'Connect a gamepad and press any of its buttons',
  skip: 'Skip',
} as const;
