import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attach, each, read, serialOf } from '#components/entities.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { spawnCharm } from '#prefabs/desk.ts';
import { loadContent } from '#src/content/load.ts';
import { deskSummary, deskView } from '#src/desk/view/desk.ts';
import { practice, talismanSandbox } from '#src/loop/drivers.ts';
import { wrap } from '#src/save/envelope.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { cauldronOf, mixOf, rackOf } from '#systems/brewing/queries.ts';
import { postCharmOrders } from '#systems/charms/post-charm-orders.ts';
import { radiateCharms } from '#systems/charms/radiate-charms.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { boardOf, tabletOf } from '#systems/desk/queries.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { placeOrder } from '#systems/orders/place-order.ts';
import { problemOf } from '#systems/orders/reservation-queries.ts';
import { mostPotent } from '#systems/orders/rules/advice.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { dotsNamed } from '#tests/fixtures/talismans.ts';
import {
  add,
  customerIn,
  eventsOf,
  offerNamed,
  play,
  potionOnRack,
  shopWith,
  stockOf,
  wait,
} from '#tests/fixtures/world.ts';

const TRIANGLE = parseFigure('a0-c0-a2-a0');
const LONG_KITE = 'a1 b0 b2 a1 c1 b0 b2 c1 a1';
const CROWS_FOOT = 'b0 a2 c2 b0 b4';

function atDesk({ ink = 0, ...setting } = {}) {
  const world = shopWith({ day: 4, phase: 'evening', ...setting });
  world.components.Stock.amounts[shopOf(world)] = { ...stockOf(world), ink };
  return world;
}

const choose = (level) => ({ type: 'chooseLevel', level });
const draw = (world, names) =>
  play(world, ...dotsNamed(tabletOf(world).figure, names).map((dot) => ({ type: 'stroke', dot })));
const reasonFor = (world, command) => refusalOf(world, command)?.reason;
const hang = (charm) => ({ type: 'hangCharm', charm });
const takeDown = (charm) => ({ type: 'takeDownCharm', charm });
const reloaded = (world, content = CONTENT) => readSave(writeSave(world), content);

function own(world, id, strength = 1) {
  return serialOf(world, spawnCharm(world, shopOf(world), { id, strength, figure: TRIANGLE, isHung: false }));
}

describe('the tablet', () => {
  test('opens on its day, or from the panel, and ink goes on sale with it', () => {
    const world = shopWith({ content: SHIPPED, day: 3, phase: 'evening', coins: 30 });
    expect(reasonFor(world, choose('spark'))).toBe('locked');
    expect(deskView(world).inkOffers).toEqual([]);
    play(world, { type: 'unlock', part: 'desk' }, { type: 'buy', offer: offerNamed(world, 'ink') });
    expect(reasonFor(world, choose('spark'))).toBeUndefined();
    expect(stockOf(world).ink).toBe(1);
  });

  test('is open in a save from before it existed', () => {
    const { world } = readSave(readFileSync('tests/fixtures/saves/version-1.json'), SHIPPED);
    expect(deskSummary(world).isUnlocked).toBe(true);
    expect(deskView(world)).toMatchObject({ inkOffers: [{ buy: { refusal: null } }] });
    expect(stockOf(world).ink).toBe(0);
  });

  test('solving a level is free, opens another, and keeps the best count', () => {
    const world = atDesk({ tuning: { levelsAhead: 2 } });
    expect(reasonFor(world, choose('foot'))).toBe('locked');
    play(world, choose('tri'));
    expect(eventsOf(draw(world, 'a0 c0 a2 a0'), 'figureSolved')).toMatchObject([{ level: 'tri', linesDrawn: 3 }]);
    play(world, choose('kite'));
    draw(world, 'b0 c1 a1 b0 b2 c1 a1 b2');
    play(world, { type: 'restartFigure' });
    draw(world, LONG_KITE);
    const levels = deskView(world).chapters.flatMap((chapter) => chapter.levels);
    expect(levels.map(({ best, isLocked }) => [best, isLocked])).toEqual([
      [3, false],
      [7, false],
      [null, false],
    ]);
  });

  test('undo brings a broken line back, a restart can be redone, and a new stroke forgets the rest', () => {
    const world = atDesk();
    play(world, choose('foot'));
    draw(world, CROWS_FOOT);
    play(world, { type: 'undoStroke' });
    expect(boardOf(world).lines.filter(({ isStray }) => isStray)).toHaveLength(1);
    play(world, { type: 'restartFigure' }, ...Array(5).fill({ type: 'redoStroke' }));
    expect(boardOf(world).isSolved).toBe(true);
    play(world, { type: 'restartFigure' });
    draw(world, 'a2');
    expect(reasonFor(world, { type: 'redoStroke' })).toBe('nothing to redo');
  });

  test('the preview of each dot is what the stroke then does', () => {
    const world = atDesk();
    play(world, choose('foot'));
    draw(world, 'b0 a2 c2 b0');
    const { previews } = deskView(world).tablet;
    expect(previews.map(({ refusal }) => refusal?.reason)).toEqual([
      'pen is there',
      'drawn already',
      'drawn already',
      undefined,
    ]);
    const [{ lines, broken }] = eventsOf(play(world, previews[3].command), 'stroked');
    expect(previews[3]).toMatchObject({ lines, broken: [broken[0]], pen: 3 });
    expect(boardOf(world).isSolved).toBe(true);
  });

  test('a link is played outside a campaign, and one that cannot be drawn says so', () => {
    const { world } = talismanSandbox(CONTENT, 'a0-c0-a2-a0.end');
    expect(eventsOf(draw(world, 'a0 c0 a2 a0'), 'figureSolved')).toMatchObject([{ level: '', par: 3 }]);
    expect(reasonFor(world, { type: 'sealCharm', id: 'ember' })).toBe('not here');
    expect(() => talismanSandbox(CONTENT, 'a0-c0.a2-c2.end')).toThrow(/cannot be drawn/);
  });
});

describe('sealing', () => {
  const seal = (id) => ({ type: 'sealCharm', id });

  test('takes a finished figure that is hard enough, and ink, and makes one charm', () => {
    const world = atDesk({ ink: 1 });
    play(world, choose('tri'));
    expect(reasonFor(world, seal('ember'))).toBe('not finished');
    draw(world, 'a0 c0 a2 a0');
    expect(reasonFor(world, seal('ward'))).toBe('too simple');
    play(world, seal('ember'), seal('ember'));
    expect(deskView(world)).toMatchObject({ ink: 0, charms: [{ id: 'ember', strength: 1, isHung: false }] });
    draw(world, 'a0 c0 a2 a0');
    expect(refusalOf(world, seal('ember'))).toEqual({
      reason: 'cannot afford',
      missing: [{ resource: 'ink', amount: 1 }],
    });
  });

  test.each([
    ['at par', 'b0 c1 a1 b0 b2 c1 a1 b2', 3],
    ['over par', LONG_KITE, 2],
  ])('a red-dot level of difficulty 2 drawn %s (%s) has strength %i', (_how, names, strength) => {
    const world = atDesk({ ink: 1 });
    play(world, choose('kite'));
    draw(world, names);
    play(world, seal('ember'));
    expect(deskView(world).charms).toMatchObject([{ strength }]);
  });
});

describe('charms on the cauldron', () => {
  test('their effects reach the pot, the solver, the practice pot and a loaded game, until taken down', () => {
    const world = atDesk({ shelf: ['berry'] });
    const ember = own(world, 'ember', 3);
    play(world, hang(ember), add('berry'), { type: 'fire' });
    const potencyIn = (some) => mixOf(some, cauldronOf(some)).counts.potency;
    const problem = problemOf(world, customerIn(world, { order: {} }));
    const sandbox = practice(world).world;
    play(sandbox, add('berry'), { type: 'fire' });
    const hinted = mostPotent(problem, CONTENT, 1000).best.potency;
    expect(potencyIn(world)).toBe(8);
    expect(hinted).toBe(8);
    expect(potencyIn(sandbox)).toBe(8);
    expect(potencyIn(reloaded(world).world)).toBe(8);

    expect(reasonFor(world, takeDown(ember))).toBe('pot in use');
    play(world, { type: 'undo' }, { type: 'undo' }, takeDown(ember), { type: 'redo' }, { type: 'redo' });
    expect(potencyIn(world)).toBe(5);
  });

  test('a potion is rated under the charms that it was brewed with', () => {
    const world = atDesk({ shelf: ['berry'] });
    const ember = own(world, 'ember', 3);
    play(world, hang(ember), add('berry'), { type: 'fire' }, { type: 'brew' }, takeDown(ember));
    const serve = { type: 'serve', customer: customerIn(world, { order: {} }), potion: rackOf(world)[0] };
    const events = play(world, serve, { type: 'petCat' }, { type: 'petCat' });
    expect(eventsOf(events, 'sold')[0].performance.problem.charms).toEqual([{ id: 'ember', strength: 3 }]);
  });

  test('orders are drawn with them', () => {
    const world = atDesk({ shelf: ['flint'], tuning: { beyondShelfChance: 0, hardOrderChance: 0 } });
    play(world, hang(own(world, 'chili', 4)));
    const customer = customerIn(world, { state: 'ordering' });
    placeOrder(world, customer);
    expect(read(world.components.Order, customer)).toMatchObject({ dueDay: 4, recipe: ['flint'] });
  });

  test('no change may leave an accepted order without its recipe', () => {
    const world = atDesk();
    const [ember, chili] = [own(world, 'ember', 3), own(world, 'chili')];
    play(world, hang(ember));
    const customer = customerIn(world, { order: { potency: 8, wishes: ['mild'], recipe: ['berry'] } });
    const reasons = () => [reasonFor(world, takeDown(ember)), reasonFor(world, hang(chili))];
    expect(reasons()).toEqual(['order at stake', 'order at stake']);
    world.components.Order.potency[customer] = 5;
    expect(reasons()).toEqual([undefined, 'order at stake']);
    potionOnRack(world, { potency: 5 });
    expect(reasons()).toEqual([undefined, undefined]);
  });

  test('a stronger charm takes its twin’s hook, even while an order counts on that', () => {
    const world = atDesk({ tuning: { cauldronHooks: 1 } });
    play(world, hang(own(world, 'ember', 3)));
    customerIn(world, { order: { potency: 8, recipe: ['berry'] } });
    play(world, hang(own(world, 'ember', 4)));
    expect(deskView(world).charms.map(({ isHung }) => isHung)).toEqual([false, true]);
  });

  test('hooks are few, take one of a kind, and are left alone while the shop is open', () => {
    const world = atDesk({ phase: 'morning', tuning: { cauldronHooks: 1 } });
    const [ember, twin, chili, ward] = ['ember', 'ember', 'chili', 'ward'].map((id) => own(world, id));
    play(world, hang(ember));
    const reasons = [ember, twin, chili, ward].map((charm) => reasonFor(world, hang(charm)));
    expect(reasons).toEqual(['still hung', 'twin hung', 'no free hook', undefined]);
    play(world, { type: 'openShop' });
    expect(reasonFor(world, takeDown(ember))).toBe('shop is open');
  });
});

test('a charm in the room gives its aura at its strength, only while it hangs', () => {
  const world = atDesk();
  const customer = customerIn(world, { order: {} });
  const ward = own(world, 'ward', 4);
  const resistance = () => statOf(world, customer, 'resistance');
  radiateCharms(world);
  expect(resistance()).toBe(0);
  play(world, hang(ward));
  wait(world, 2);
  expect(resistance()).toBe(100);
  play(world, takeDown(ward));
  expect(resistance()).toBe(0);
});

describe('orders for charms', () => {
  function afterNight(world, day) {
    attach(world, shopOf(world), world.components.NewDay, { day });
    postCharmOrders(world);
    return each(world, world.components.CharmOrder).map((buyer) => read(world.components.CharmOrder, buyer));
  }

  test('a regular asks for what the keeper can draw, and ignoring it costs nothing', () => {
    const world = atDesk({ coins: 9, tuning: { charmOrderChance: 100 } });
    const ann = spawnRegular(world, 'ann', 50);
    spawnRegular(world, 'bob', 0);
    expect(afterNight(world, 5)).toMatchObject([{ strength: 1, lastDay: 9 }]);
    world.components.Tuning.overrides[shopOf(world)] = { charmOrderChance: 0 };
    expect(afterNight(world, 9)).toHaveLength(1);
    expect(afterNight(world, 10)).toHaveLength(0);
    expect(world.components.Regular.bond[ann]).toBe(50);
    expect(stockOf(world).coins).toBe(9);
  });

  test('handing over a fitting charm pays, once', () => {
    const world = atDesk();
    const ann = spawnRegular(world, 'ann', 50);
    attach(world, ann, world.components.CharmOrder, { id: 'ember', strength: 2, pay: 70, lastDay: 9 });
    const [weak, other] = [
      own(world, 'ember', 1),
      own(world, 'chili', 2),
      own(world, 'ember', 5),
      own(world, 'ember', 2),
    ];
    for (const charm of [weak, other]) {
      expect(reasonFor(world, { type: 'handOverCharm', charm, regular: 'ann' })).toBe('not what was ordered');
    }
    const { command } = deskView(world).orders[0].handOver;
    play(world, command, command);
    expect(deskView(world).charms.map(({ strength }) => strength)).toEqual([1, 2, 5]);
    expect(stockOf(world).coins).toBe(70);
    expect(world.components.Regular.bond[ann]).toBe(58);
    expect(deskView(world).orders).toEqual([]);
  });
});

describe('saving', () => {
  function inUse() {
    const world = atDesk();
    play(world, hang(own(world, 'ember')), choose('foot'));
    draw(world, 'b0 a2 c2');
    play(world, { type: 'undoStroke' });
    return world;
  }

  test('a half-drawn figure and the charms come back', () => {
    const world = inUse();
    const loaded = reloaded(world).world;
    expect(hashState(loaded)).toEqual(hashState(world));
    expect(deskView(loaded)).toEqual(deskView(world));
  });

  test('a charm that the sheets have dropped is set aside, and comes back with its row', () => {
    const { world, notes } = reloaded(
      inUse(),
      loadContent({ ...SHEETS, charms: SHEETS.charms.replace('ember', 'coal') }),
    );
    expect(notes).toMatchObject([expect.stringContaining('“ember”')]);
    expect(deskView(world)).toMatchObject({ ink: 0, charms: [] });
    expect(deskView(reloaded(world).world).charms).toMatchObject([{ id: 'ember', strength: 1 }]);
  });

  test.each([
    ['a stroke to no dot', { strokes: [0, 9] }, /strokes on the tablet/],
    ['a redo that is illegal', { undone: [0] }, /strokes on the tablet/],
    ['a line to no dot', { figure: { ...TRIANGLE, dots: [] } }, /does not fit the tablet/],
  ])('%s is refused', (_what, change, cause) => {
    const { body } = JSON.parse(writeSave(inUse()));
    Object.assign(body.state.entities.find((entity) => entity.Tablet).Tablet, change);
    expect(() => readSave(wrap('save', body), CONTENT)).toThrow(cause);
  });
});
