import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { attach, each, read } from '#components/entities.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { spawnDesk } from '#prefabs/desk.ts';
import { loadContent } from '#src/content/load.ts';
import { deskSummary, deskView } from '#src/desk/view/desk.ts';
import { practice, talismanSandbox } from '#src/loop/drivers.ts';
import { wrap } from '#src/save/envelope.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { cauldronOf, mixOf, rackOf } from '#systems/brewing/queries.ts';
import { postCharmOrders } from '#systems/charms/post-charm-orders.ts';
import { radiateCharms } from '#systems/charms/radiate-charms.ts';
import { canBeScribed } from '#systems/charms/rules/sealing.ts';
import { refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { boardOf } from '#systems/desk/queries.ts';
import { problemOf } from '#systems/orders/reservation-queries.ts';
import { mostPotent } from '#systems/orders/rules/advice.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { atDesk, choose, draw, hang, own, ownedCharms, TRIANGLE } from '#tests/fixtures/desk.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { add, customerIn, eventsOf, offerNamed, play, shopWith, stockOf, wait } from '#tests/fixtures/world.ts';

const LONG_KITE = 'a1 b0 b2 a1 c1 b0 b2 c1 a1';
const CROWS_FOOT = 'b0 a2 c2 b0 b4';

const reasonFor = (world, command) => refusalOf(world, command)?.reason;
const takeDown = (charm) => ({ type: 'takeDownCharm', charm });
const reloaded = (world, content = CONTENT) => readSave(writeSave(world), content);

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

describe('charms on the cauldron', () => {
  test('their effects reach the pot, the solver, the practice pot and a loaded game, until taken down', () => {
    const world = atDesk({ shelf: ['berry'], tuning: { cauldronHooks: 1 } });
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

    play(world, takeDown(ember));
    expect(potencyIn(world)).toBe(5);
  });

  test('a potion is rated under the charms that it was brewed with', () => {
    const world = atDesk({ shelf: ['berry'], tuning: { cauldronHooks: 1 } });
    const ember = own(world, 'ember', 3);
    play(world, hang(ember), add('berry'), { type: 'fire' }, { type: 'brew' }, takeDown(ember));
    const serve = { type: 'serve', customer: customerIn(world, { order: {} }), potion: rackOf(world)[0] };
    const events = play(world, serve, { type: 'petCat' }, { type: 'petCat' });
    expect(eventsOf(events, 'sold')[0].performance.problem.charms).toEqual([{ id: 'ember', strength: 3 }]);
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

  test('a regular asks only for what can be scribed', () => {
    const world = atDesk({ content: SHIPPED, tuning: { charmOrderChance: 100, charmOrderDays: 0 } });
    spawnRegular(world, 'hazel', 50);
    attach(world, spawnDesk(world), world.components.Desk, { solved: [{ level: 'phoenix', best: 99 }] });
    const asked = Array.from({ length: 200 }, (_, night) => afterNight(world, 5 + night)[0].id);
    expect(asked.filter((id) => !canBeScribed(SHIPPED.charms.get(id)))).toEqual([]);
  });

  test('handing over a fitting charm pays, once', () => {
    const world = atDesk();
    const ann = spawnRegular(world, 'ann', 50);
    attach(world, ann, world.components.CharmOrder, { id: 'ember', strength: 2, pay: 70, lastDay: 9 });
    const [weak, other, , fitting] = [
      own(world, 'ember', 1),
      own(world, 'chili', 2),
      own(world, 'ember', 5),
      own(world, 'ember', 2),
    ];
    for (const charm of [weak, other]) {
      expect(reasonFor(world, { type: 'handOverCharm', charm, regular: 'ann' })).toBe('not what was ordered');
    }
    const command = { type: 'handOverCharm', charm: fitting, regular: 'ann' };
    play(world, command, command);
    expect(ownedCharms(world)).toEqual(['ember 1', 'chili 2', 'ember 5']);
    expect(stockOf(world).coins).toBe(70);
    expect(world.components.Regular.bond[ann]).toBe(58);
    expect(each(world, world.components.CharmOrder)).toEqual([]);
  });
});

describe('saving', () => {
  function inUse() {
    const world = atDesk({ tuning: { cauldronHooks: 1 } });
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
    expect(ownedCharms(world)).toEqual([]);
    expect(ownedCharms(reloaded(world).world)).toEqual(['ember 1']);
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
