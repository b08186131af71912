/** Solves each talisman level, to find one that cannot be drawn, has the wrong par, or wastes its red dots. */
import type { LevelDef } from '#components/desk/shapes.ts';
import type { Fault } from '#src/content/faults.ts';
import type { Sheet } from '#src/content/read-sheet.ts';
import { placeOf } from '#src/content/references.ts';
import { ADMISSION_BUDGET, hasNearMiss, hasRedDot, linesNeeded, solveFigure } from '#systems/desk/rules/index.ts';

function* complaintsAbout({ name, figure, par }: LevelDef): Iterable<[column: string, message: string]> {
  if (hasNearMiss(figure)) yield ['figure', `A line of ${name} passes so near a dot that it seems to touch it.`];
  const solution = solveFigure(figure, ADMISSION_BUDGET);
  if (solution.status !== 'solved') {
    const isTangled = solution.status === 'out of budget';
    yield ['figure', isTangled ? `${name} is too tangled for quick hints.` : `${name} cannot be drawn in one stroke.`];
    return;
  }
  const fewest = solution.path.length - 1;
  if (fewest !== par) yield ['par', `The par of ${name} is ${fewest}, not ${par}.`];
  // Each broken line is one more than the figure needs, so this proves whether a break can be avoided.
  if (hasRedDot(figure) && fewest === linesNeeded(figure)) {
    yield ['figure', `${name} can be drawn without breaking a line, so its red dots are idle.`];
  }
}

export function findFaultyLevels(sheet: Sheet<LevelDef>): Fault[] {
  return [...sheet.rows.values()].flatMap((level) =>
    Array.from(complaintsAbout(level), ([column, message]) => ({ ...placeOf(sheet, level.id, column), message })),
  );
}
