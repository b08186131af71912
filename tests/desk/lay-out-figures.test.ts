import { expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { layOutFigures } from '#systems/desk/lay-out-figures.ts';
import { deskOf, tabletOf } from '#systems/desk/queries.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { answer, shopWith } from '#tests/fixtures/world.ts';

const choose = (world, choice) => answer(world, layOutFigures, shopOf(world), { FigureIntent: { choice } });

function tabletAfter(choice) {
  const world = shopWith();
  choose(world, choice);
  return tabletOf(world);
}

test('a level replaces the drawing that was on the tablet', () => {
  const world = shopWith();
  choose(world, { level: 'tri' });
  world.components.Tablet.strokes[deskOf(world)] = [0, 1];
  expect(choose(world, { level: 'kite' })).toEqual([{ type: 'figureChosen' }]);
  const { figure } = world.content.talismans.get('kite');
  expect(tabletOf(world)).toEqual({ figure, level: 'kite', difficulty: 2, par: 7, strokes: [], undone: [] });
  expect(each(world, world.components.Desk)).toHaveLength(1);
});

test('a generated figure follows from its seed, and is no level', () => {
  const tablet = tabletAfter({ difficulty: 2, seed: 'a' });
  expect(tablet).toMatchObject({ level: '', difficulty: 2 });
  expect(tabletAfter({ difficulty: 2, seed: 'a' })).toEqual(tablet);
  expect(tabletAfter({ difficulty: 2, seed: 'b' }).figure).not.toEqual(tablet.figure);
});

test('a shared figure counts as the easiest, and its par is worked out', () => {
  const figure = parseFigure('a0-c0-c2-a2-a0');
  expect(tabletAfter({ figure })).toMatchObject({ figure, level: '', difficulty: 1, par: 4 });
});

test.each([0.5, -1, 99])('a figure with a dot at x = %d is refused, since no save could hold it', (x) => {
  const { dots, lines } = parseFigure('a0-c0-a2-a0');
  const figure = { dots: dots.with(0, { ...dots[0], x }), lines };
  expect(refusalOf(shopWith({ day: 4 }), { type: 'chooseFigure', figure })).toMatchObject({ reason: 'would break' });
});
