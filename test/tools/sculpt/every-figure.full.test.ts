import { describe, test } from 'vitest';
import { bakeFigure, figures } from './baked-figures.ts';
import {
  expectEveryActivity,
  expectPlantedFeet,
  expectToLieOnTheGround,
  expectToReachItsFood,
  expectWholeWeights,
  expectWithinBudgets,
} from './figure-checks.ts';

describe('every figure in assets', () => {
  test.each(figures)('%s keeps its budgets, plants its feet and lies down', async (name, source) => {
    const figure = await bakeFigure(name, source);
    expectWithinBudgets(figure);
    expectWholeWeights(figure);
    if (figure.rig.legs.length > 0) expectPlantedFeet(figure);
    expectToLieOnTheGround(figure);
    if (source.motion.kind === 'person') return;
    expectEveryActivity(figure);
    expectToReachItsFood(figure, source.motion.feedHeight);
  });
});
