import { describe, expect, test } from 'vitest';
import { HARDEST, LAST_COORDINATE } from '#components/desk/shapes.ts';
import { findFaultyLevels } from '#src/desk/sheets/check.ts';
import { findEndlessYields } from '#src/ingredients/sheets/endless.ts';
import { talismanSandbox } from '#src/loop/drivers.ts';
import { boardOf, tabletOf } from '#systems/desk/queries.ts';
import { hasRedDot, linesNeeded } from '#systems/desk/rules/board.ts';
import { hasNearMiss } from '#systems/desk/rules/clutter.ts';
import { flawInFigure } from '#systems/desk/rules/figure.ts';
import { spellFigure } from '#systems/desk/rules/notation.ts';
import { ADMISSION_BUDGET, solveFigure } from '#systems/desk/rules/solve.ts';
import { inspectContent } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { eventsOf, play } from '#tests/fixtures/world.ts';

/** Chooses a figure, and draws the solver's path on it, all through commands. */
function replay(world, choice) {
  const chosen = play(world, choice);
  const { figure, par } = tabletOf(world);
  const { path } = solveFigure(figure, ADMISSION_BUDGET);
  const events = [...chosen, ...play(world, ...path.map((dot) => ({ type: 'stroke', dot })))];
  expect(eventsOf(events, 'refused')).toEqual([]);
  expect(boardOf(world)).toMatchObject({ isSolved: true, linesDrawn: par });
  // The path is a shortest one, so if it needs a break then every path does.
  expect(par > linesNeeded(figure)).toBe(hasRedDot(figure));
  return figure;
}

const hasArrow = ({ lines }) => lines.some(({ isOneWay }) => isOneWay);
const hasDouble = ({ lines }) => lines.some(({ times }) => times === 2);

describe('the shipped levels', () => {
  const levels = [...SHIPPED.talismans.values()];

  test('each is solved at its par through commands, and one with red dots only with a break', () => {
    const { world } = talismanSandbox(SHIPPED);
    for (const { id } of levels) replay(world, { type: 'chooseLevel', level: id });
    expect(new Set(levels.map(({ figure }) => spellFigure(figure))).size).toBe(40);
  });

  test('even figures come first, then two odd dots, then red from level 11, and each mechanic starts tiny', () => {
    const oddDots = ({ figure: { dots, lines } }) =>
      dots.filter((_, dot) => lines.filter(({ from, to }) => from === dot || to === dot).length % 2).length;
    expect(levels.slice(0, 10).map(oddDots)).toEqual([0, 0, 0, 0, 0, 2, 2, 2, 2, 2]);
    const firsts = [hasRedDot, hasArrow, hasDouble].map((has) => levels.findIndex(({ figure }) => has(figure)));
    expect(firsts[0]).toBe(10);
    for (const first of firsts) expect(levels[first].figure.lines.length).toBeLessThanOrEqual(5);
  });
});

test.each(Array.from({ length: HARDEST }, (_, step) => step + 1))(
  '200 generated figures of difficulty %i are symmetric, varied, and solved through commands',
  (difficulty) => {
    const { world } = talismanSandbox(SHIPPED);
    const spellings = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const figure = replay(world, { type: 'chooseGenerated', difficulty, seed: String(seed) });
      const mirrored = { ...figure, dots: figure.dots.map((dot) => ({ ...dot, x: LAST_COORDINATE - dot.x })) };
      expect(spellFigure(mirrored)).toEqual(spellFigure(figure));
      expect(flawInFigure(figure)).toBeNull();
      expect(hasNearMiss(figure)).toBe(false);
      expect(hasRedDot(figure)).toEqual(difficulty > 3);
      expect(hasArrow(figure) || hasDouble(figure)).toEqual([3, 5].includes(difficulty));
      spellings.add(spellFigure(figure));
    }
    expect(spellings.size).toBeGreaterThan(150);
  },
);

describe('the sheets of the desk', () => {
  function faultsWith(name, row) {
    const { sheets, faults } = inspectContent({
      ...SHEETS,
      [name]: `${SHEETS[name].split('\n')[0]}\n${row.replaceAll('|', '\t')}`,
    });
    const all = [
      ...faults,
      ...findFaultyLevels(sheets.talismans),
      ...findEndlessYields(sheets.ingredients, sheets.potions, sheets.charms),
    ];
    return all.map(({ row: number, column, message }) => `${number} ${column}: ${message}`);
  }

  test.each([
    ['talismans', 'x|X|One|1|3|a0-c0-z2', /^2 figure: "z2"/],
    ['talismans', 'x|X|One|6|1|a0-c0', /^2 difficulty: .* from 1 to 5/],
    ['talismans', 'x|X|One|1|2|a0-c0.a2-c2', /^2 figure: X cannot be drawn/],
    ['talismans', 'x|X|One|1|4|a0-c0-a2-a0', /^2 par: The par of X is 3, not 4/],
    ['talismans', 'x|X|One|1|3|a0-c0-a2-a0.red-a0', /^2 figure: .*red dots are idle/],
    ['talismans', 'x|X|One|1|1|a0-i1.dot-e0', /^2 figure: .*seems to touch/],
    ['charms', 'x|X|eye|cauldron|1|1 2 3|fire: gain N potency', /^2 amounts: Expected 6 numbers/],
    ['charms', 'x|X|eye|cauldron|1|1 2 3 4 5 6|fire: gain N potncy', /^2 effects: .*"potency"/],
    ['charms', 'x|X|eye|cauldron|1|1 2 3 4 5 6|add: gain N potency', /^2 effects: A charm is never added/],
    ['charms', 'x|X|eye|cauldron|1|1 2 3 4 5 6|stir (lasting): earn N', /^2 effects: .*endless coins/],
    ['charms', 'x|X|eye|room|1|1 2 3 4 5 6', /^2 aura: .*needs an aura/],
    ['charms', 'x|X|eye|room|1|1 2 3 4 5 6||calm', /^2 aura: .*"calm" is not one/],
  ])('in %s, the row %s is one fault', (name, row, fault) => {
    expect(faultsWith(name, row)).toEqual([expect.stringMatching(fault)]);
  });
});
