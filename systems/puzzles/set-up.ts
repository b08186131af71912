/** The world of a puzzle. It has saved components only: `rebuildDerived` adds the rest. */
import type { Content } from '#components/core/content.ts';
import { attach } from '#components/entities.ts';
import type { SetPuzzle } from '#components/puzzles/shapes.ts';
import type { World } from '#components/world.ts';
import { createPuzzleTable } from '#prefabs/sandboxes.ts';
import { extraCapacityOf } from '#systems/brewing/rules/index.ts';
import { startWithCharms } from '#systems/charms/index.ts';
import { shopOf } from '#systems/core/index.ts';
import { diceFor, pickOne } from '#systems/core/rules/index.ts';
import { medalsFor, orderOf } from './rules/solve-puzzle.ts';

const WISH = 'puzzle';

export function createPuzzle(sheets: Content, puzzle: SetPuzzle): World {
  const { title, line, hand, charms, twist, type } = puzzle;
  // An order names rows of the wish sheet, so the puzzle's own becomes the only one.
  const wish = { id: WISH, condition: orderOf(puzzle), line, day: 1, hard: false, ease: 0, bonus: 0 };
  const content = { ...sheets, wishes: new Map([[WISH, wish]]) };
  const world = createPuzzleTable(content, {
    hand,
    type,
    wish: WISH,
    capacity: puzzle.capacity - extraCapacityOf(charms, content),
    customer: pickOne(diceFor(`customer ${title}`), [...content.customers.keys()]),
    marks: medalsFor(puzzle.best),
  });
  attach(world, shopOf(world), world.components.ShopTwist, { id: twist });
  startWithCharms(world, charms);
  return world;
}
