/** Answers a FigureIntent: puts a level, a generated figure or a link's figure on the tablet. */
import { rowOf } from '#components/core/content.ts';
import type { FigureChoice } from '#components/desk.ts';
import { EASIEST } from '#components/desk/shapes.ts';
import { takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { diceFor } from '#systems/core/rules/index.ts';
import type { Pattern } from './queries.ts';
import { generateFigure } from './rules/generate.ts';
import { ADMISSION_BUDGET, solveFigure } from './rules/solve.ts';
import { isHinted, isSpent } from './seal-queries.ts';
import { startFigure } from './tablet.ts';

const MOST_TRIES = 20;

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
  if ('seed' in choice) return { ...freshFigure(world, choice), difficulty: choice.difficulty, level: '' };
  const solution = solveFigure(choice.figure, ADMISSION_BUDGET);
  if (solution.status !== 'solved') return null;
  // Anyone can write a link, so its figure vouches for no difficulty.
  return { figure: choice.figure, par: solution.path.length - 1, difficulty: EASIEST, level: '' };
}

function freshFigure(world: World, { seed, difficulty }: { seed: string; difficulty: number }) {
  const dice = diceFor(`figure ${seed}`);
  for (let tries = 1; ; tries++) {
    const generated = generateFigure(dice, difficulty);
    const isFresh = !isSpent(world, generated.figure) && !isHinted(world, generated.figure);
    if (isFresh || tries === MOST_TRIES) return generated;
  }
}
