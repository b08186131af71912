import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attach, get } from '#components/entities.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { workAtDesk } from '#src/desk/bot.ts';
import { sealsView } from '#src/desk/view/seals.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { potCharms } from '#systems/brewing/hung-charm-queries.ts';
import { cauldronOf, mixOf } from '#systems/brewing/queries.ts';
import { resaleOf } from '#systems/charms/queries.ts';
import { canBeScribed } from '#systems/charms/rules/sealing.ts';
import { CHARMS } from '#systems/charms/tuning.ts';
import { refusalOf } from '#systems/commands.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { tuned } from '#systems/core/tunables.ts';
import { keyOfFigure } from '#systems/desk/rules/figure-key.ts';
import { generateFigure } from '#systems/desk/rules/generate.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { daysUntilWax, waxOf } from '#systems/desk/seal-queries.ts';
import { phraseText } from '#systems/effects/rules/language/phrase.ts';
import { SHIPPED } from '#tests/fixtures/cellar.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { atDesk, choose, draw, finish, hang, own, ownedCharms, TRIANGLE } from '#tests/fixtures/desk.ts';
import { add, play, stockOf, wait } from '#tests/fixtures/world.ts';

const reasonFor = (world, command) => refusalOf(world, command)?.reason;
const scribe = (id) => ({ type: 'sealCharm', id });
const strengthen = (charm) => ({ type: 'strengthenCharm', charm });
const generated = (difficulty, seed = 'a') => ({ type: 'chooseGenerated', difficulty, seed });
const link = (spelling) => ({ type: 'chooseFigure', figure: parseFigure(spelling) });
const reloaded = (world) => readSave(writeSave(world), CONTENT).world;
const stocked = (setting = {}) => atDesk({ ink: 9, ...setting, tuning: { cauldronHooks: 1, ...setting.tuning } });

describe('strengthening', () => {
  test('raises a charm one step, however hard the figure, for one ink and one wax', () => {
    const world = stocked();
    finish(world, generated(5));
    play(world, strengthen(own(world, 'ember')));
    expect(ownedCharms(world)).toEqual(['ember 2']);
    expect(stockOf(world).ink).toBe(8);
    expect(waxOf(world)).toBe(1);
  });

  test('passes over strengths that change nothing, and needs a figure that is good for the one it reaches', () => {
    const world = stocked();
    const ward = own(world, 'ward');
    finish(world, generated(3));
    expect(reasonFor(world, strengthen(ward))).toBe('too simple');
    finish(world, generated(4));
    play(world, strengthen(ward));
    expect(ownedCharms(world)).toEqual(['ward 4']);
  });

  test.each([
    ['at par', 'b0 c1 a1 b0 b2 c1 a1 b2', undefined],
    ['over par', 'a1 b0 b2 a1 c1 b0 b2 c1 a1', 'too simple'],
    ['in part', 'b0 c1', 'not finished'],
  ])('to 3, with a red-dot level of difficulty 2 drawn %s (%s), is refused as %s', (_how, names, reason) => {
    const world = stocked();
    play(world, choose('kite'));
    draw(world, names);
    expect(reasonFor(world, strengthen(own(world, 'ember', 2)))).toBe(reason);
  });

  test('ends at the last strength', () => {
    const world = stocked();
    finish(world, generated(5));
    expect(reasonFor(world, strengthen(own(world, 'ember', 6)))).toBe('strongest already');
  });

  test('reaches a brew that is already in the pot', () => {
    const world = stocked({ shelf: ['berry'] });
    const ember = own(world, 'ember');
    finish(world, generated(2));
    play(world, hang(ember), add('berry'), { type: 'fire' }, strengthen(ember));
    expect(mixOf(world, cauldronOf(world)).counts.potency).toBe(7);
  });

  test('is shown before and after, in the charm’s own sentence', () => {
    const world = stocked();
    own(world, 'ember', 2);
    const [{ charm, amounts }] = sealsView(world).steps;
    expect(amounts).toEqual({ from: 2, to: 3 });
    expect(phraseText(charm.effects[0].wording)).toMatch(/2→3/);
  });
});

describe('scribing', () => {
  test('gives strength 1, and hangs the charm on a free hook', () => {
    const world = stocked();
    finish(world, generated(5));
    play(world, scribe('ember'));
    expect(potCharms(world)).toEqual([{ id: 'ember', strength: 1 }]);
  });

  test('is refused for a charm that is owned, uncommon or from the cellar', () => {
    const world = stocked({ content: SHIPPED });
    const defs = [...SHIPPED.charms.values()];
    const common = defs.find(({ rarity }) => rarity === 'common');
    const others = [defs.find(({ rarity }) => rarity === 'uncommon'), defs.find(({ isFromCellar }) => isFromCellar)];
    own(world, common.id);
    finish(world, generated(5));
    const reasons = [common, ...others].map(({ id }) => reasonFor(world, scribe(id)));
    expect(reasons).toEqual(['owned already', 'not scribed', 'not scribed']);
  });

  test('to sell never repays the ink', () => {
    const world = stocked({ content: SHIPPED });
    const ink = SHIPPED.offers.get('ink').costs[0].amount * tuned(world, CHARMS.inkPerCharm);
    const scribed = [...SHIPPED.charms.values()].filter((def) => canBeScribed(def));
    expect(scribed.filter(({ id }) => resaleOf(world, get(world, own(world, id))) > ink)).toEqual([]);
  });

  test('for an order takes no wax, pays at once, and leaves the keeper no charm', () => {
    const world = stocked({ tuning: { firstWax: 0 } });
    attach(world, spawnRegular(world, 'ann', 50), world.components.CharmOrder, {
      id: 'ember',
      strength: 2,
      pay: 70,
      lastDay: 9,
    });
    const order = { type: 'scribeOrder', regular: 'ann' };
    finish(world, choose('tri'));
    expect(reasonFor(world, order)).toBe('too simple');
    finish(world, choose('kite'));
    play(world, order, order);
    expect(stockOf(world)).toMatchObject({ coins: 70, ink: 8 });
    expect(ownedCharms(world)).toEqual([]);
  });
});

describe('a figure counts once', () => {
  test.each([
    ['the same level', choose('tri')],
    ['a link to it', link('a0-c0-a2-a0')],
    ['one that is turned and stretched, with a spare dot', link('i8-b7-h1-i8.dot-a0')],
  ])('after a reload, %s is spent', (_what, choosing) => {
    const before = stocked();
    finish(before, choose('tri'));
    play(before, scribe('ember'));
    const world = reloaded(before);
    finish(world, choosing);
    expect(reasonFor(world, scribe('chili'))).toBe('figure spent');
  });

  test('a seed whose figure is spent gives another', () => {
    const world = stocked();
    finish(world, generated(2));
    play(world, scribe('ember'));
    finish(world, generated(2));
    expect(reasonFor(world, scribe('chili'))).toBeUndefined();
  });

  test('the game’s levels are all different figures', () => {
    const keys = [...SHIPPED.talismans.values()].map(({ figure }) => keyOfFigure(figure));
    expect(new Set(keys).size).toBe(keys.length);
  });

  test('numbering the dots or listing the lines in another order makes no new figure', () => {
    const isSame = (seed, difficulty) => {
      const dice = diceFor(seed);
      const { dots, lines } = generateFigure(dice, difficulty).figure;
      const order = shuffled(dice, [...dots.keys()]);
      const renumbered = lines.map((line) => ({ ...line, from: order.indexOf(line.from), to: order.indexOf(line.to) }));
      const other = { dots: order.map((dot) => dots[dot]), lines: shuffled(dice, renumbered) };
      return keyOfFigure(other) === keyOfFigure({ dots, lines });
    };
    fc.assert(fc.property(fc.string(), fc.integer({ min: 1, max: 5 }), isSame), { seed: 1, numRuns: 30 });
  });

  test('a red dot makes a new figure', () => {
    expect(keyOfFigure(parseFigure('a0-c0-a2-a0.red-a0'))).not.toBe(keyOfFigure(TRIANGLE));
  });
});

test('a hint caps a figure for good: through a restart, another figure and a reload', () => {
  const before = stocked({ tuning: { hintedGrade: 2 } });
  const [weak, strong] = [own(before, 'chili'), own(before, 'ember', 2)];
  play(
    before,
    choose('foot'),
    { type: 'takeHint' },
    { type: 'stroke', dot: 0 },
    { type: 'restartFigure' },
    choose('tri'),
  );
  const world = reloaded(before);
  finish(world, choose('foot'));
  expect(reasonFor(world, strengthen(strong))).toBe('hinted');
  expect(reasonFor(world, strengthen(weak))).toBeUndefined();
});

describe('wax', () => {
  test('runs out, comes back four times a week, and gathers only up to a limit', () => {
    const world = stocked({ tuning: { firstWax: 1, mostWax: 5, waxAWeek: 4 } });
    finish(world, choose('tri'));
    play(world, scribe('ember'));
    finish(world, choose('kite'));
    expect(reasonFor(world, scribe('chili'))).toBe('no wax');
    expect(daysUntilWax(world)).toBe(2);
    const waxOn = (day) => {
      play(world, { type: 'skipToDay', day });
      wait(world, 1);
      return waxOf(world);
    };
    expect([5, 6, 11, 20].map(waxOn)).toEqual([0, 1, 4, 5]);
  });

  test('is all that the expert spends in an evening, on a bare hook and then on those that hang', () => {
    const world = stocked({ tuning: { cauldronHooks: 2, firstWax: 3 } });
    play(world, hang(own(world, 'ember')));
    for (let next = workAtDesk(world); next; next = workAtDesk(world)) play(world, next);
    expect(ownedCharms(world)).toEqual(['ember 2', 'chili 2']);
  });
});
