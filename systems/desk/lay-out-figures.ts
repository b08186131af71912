/** Answers a FigureIntent: puts a level, a generated figure or a link's figure on the tablet. */
import { rowOf } from '#components/core/content.ts';
import type { FigureChoice } from '#components/desk.ts';
import { EASIEST } from '#components/desk/shapes.ts';
import { takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { diceFor } from '#systems/core/rules/index.ts';
import { generateFigure } from './rules/generate.ts';
import { ADMISSION_BUDGET, solveFigure } from './rules/solve.ts';
import { type Pattern, startFigure } from './tablet.ts';

export function layOutFigures(world: World): void {
  for (const [, { choice }] of takeAll(world, world.components.FigureIntent)) {
    const pattern = patternFor(world, choice);
    if (!pattern) continue;
    startFigure(world, pattern);
    world.events.push({ type: 'figureChosen' });
  }
}

function patternFor(world: World, choice: FigureChoice): Pattern | null {
  if ('level' in choice) return { ...rowOf(world.content.talismans, choice.level), level: choice.level };
  if ('seed' in choice) {
    const { seed, difficulty } = choice;
    return { ...generateFigure(diceFor(`figure ${seed}`), difficulty), difficulty, level: '' };
  }
  const solution = solveFigure(choice.figure, ADMISSION_BUDGET);
  if (solution.status !== 'solved') return null;
  // Anyone can write a link, so its figure vouches for no difficulty.
  return { figure: choice.figure, par: solution.path.length - 1, difficulty: EASIEST, level: '' };
}
