import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { serialOf } from '#components/entities.ts';
import { runTick } from '#schedule';
import { factsOf } from '#src/stats/facts.ts';
import { readLog, writeLog } from '#src/stats/files.ts';
import { Journal } from '#src/stats/journal.ts';
import { mergeLogs, MOST_KEPT, withFact } from '#src/stats/log.ts';
import { Observer, stopIn } from '#src/stats/observer.ts';
import { reportOf } from '#src/stats/report.tsx';
import { summarise } from '#src/stats/summary.ts';
import { offerDraft } from '#systems/charms/index.ts';
import { CHARMED } from '#tests/fixtures/charms.ts';
import { CONTENT } from '#tests/fixtures/content.ts';
import { add, customerIn, play, shopWith, potionOnRack, wait } from '#tests/fixtures/world.ts';
import fc from 'fast-check';

const logOf = (device, ...facts) => facts.reduce(withFact, { device, entries: [] });
const milestone = (name) => ({ type: 'milestone', milestone: name });
const stop = (day, activity = 'evening') => ({ type: 'stop', day, activity });
const visit = (sinceFirst) => ({ type: 'visit', sinceFirst });
const brew = (...ingredients) => ({ type: 'brew', ingredients });
const evening = (day, coins) => ({ type: 'evening', day, coins });
const order = (details) => ({
  type: 'order',
  outcome: 'served',
  potionType: 'plain',
  wishes: [],
  story: '',
  undos: 0,
  hints: 0,
  ...details,
});

describe('the observer', () => {
  test('counts the undos and hints from before a reload', () => {
    const world = shopWith({ day: 2, shelf: ['berry'] });
    const customer = customerIn(world, { order: {} });
    let note = null;
    const journal = new Journal({ read: () => note, write: (value) => (note = value) }, () => 'device');
    journal.add([], new Date(0));
    const before = new Observer(world, journal);
    before.onHint(serialOf(world, customer));
    before.observe(play(world, add('berry'), { type: 'undo' }));

    const after = new Observer(world, journal);
    expect(after.observe(play(world, { type: 'decline', customer }))).toEqual([
      order({ outcome: 'failed', undos: 1, hints: 1 }),
    ]);
  });

  test('notes each order’s end, with the undos and hints that it took', () => {
    const world = shopWith({ day: 2, coins: 7, shelf: ['berry', 'pepper'] });
    const hard = customerIn(world, { order: { wishes: ['mild'], dueDay: 2 } });
    const unwanted = customerIn(world, { state: 'ordering', spot: 'counterRight', order: { dueDay: 2 } });
    const observer = new Observer(world);
    const watch = (...commands) => commands.flatMap((command) => observer.observe(play(world, command)));
    observer.onHint(serialOf(world, hard));

    expect(stopIn(world)).toEqual(stop(2, 'brewing'));
    expect(watch({ type: 'decline', customer: unwanted })).toEqual([order({ outcome: 'declined' })]);
    expect(watch(add('pepper'), { type: 'undo' }, add('berry'), { type: 'brew' })).toEqual([brew('berry')]);
    expect(watch({ type: 'closeShop' })).toEqual([
      order({ outcome: 'failed', wishes: ['mild'], undos: 1, hints: 1 }),
      evening(2, 7),
    ]);
  });

  test('milestones belong to the first day only', () => {
    const milestonesOn = (day) => {
      const world = shopWith({ day, phase: 'morning', shelf: ['berry'] });
      const observer = new Observer(world);
      const commands = [{ type: 'openShop' }, add('berry'), { type: 'closeShop' }, { type: 'sleep' }];
      const facts = [...observer.opening(), ...commands.flatMap((command) => observer.observe(play(world, command)))];
      return facts.flatMap((fact) => fact.milestone ?? []);
    };
    expect(milestonesOn(1)).toEqual(['started', 'opened', 'added', 'closed', 'slept']);
    expect(milestonesOn(2)).toEqual([]);
  });
});

describe('the log', () => {
  test('stays within its bounds, and many potions push out nothing else', () => {
    const brews = Array.from({ length: MOST_KEPT.brew + 5 }, (_, index) => brew(String(index)));
    const log = logOf('a', visit(0), milestone('sold'), milestone('sold'), ...brews);
    expect(log.entries.length).toEqual(MOST_KEPT.brew + 2);
    expect(factsOf(log, 'brew')[0]).toEqual(brew('5'));
  });

  test('merging any earlier exports with the latest gives the latest', () => {
    const fact = fc.constantFrom(visit(0), stop(1), stop(2), brew('berry'), milestone('sold'));
    const property = fc.property(fc.array(fact), fc.array(fc.nat(10)), (facts, cuts) => {
      const earlier = cuts.map((cut) => logOf('a', ...facts.slice(0, cut)));
      expect(mergeLogs([logOf('a', ...facts), ...earlier])).toEqual([logOf('a', ...facts)]);
    });
    fc.assert(property, { seed: 1 });
  });

  test('an export reads back, a frozen one still does, and any other file is refused by name', () => {
    const log = logOf('a', visit(0), order({ hints: 2 }));
    expect(readLog(writeLog(log))).toEqual(log);
    expect(factsOf(readLog(readFileSync('tests/fixtures/saves/statistics-2.json')), 'brew')).toContainEqual(
      brew('wormwood', 'wormwood', 'star-mercury'),
    );
    expect(() => readLog(readFileSync('tests/fixtures/saves/version-1.json'))).toThrow('save, not a statistics file');
    expect(() => readLog(writeLog(logOf('a', visit(-1))))).toThrow('entries.0.fact.sinceFirst');
  });
});

describe('the journal', () => {
  function twoTabs(stored = null) {
    const notebook = { read: () => stored, write: (value) => (stored = JSON.parse(JSON.stringify(value))) };
    return [new Journal(notebook, () => 'one'), new Journal(notebook, () => 'two')];
  }
  const factsIn = (journal) => journal.read().entries.map(({ fact }) => fact);

  test('a break starts a new sitting, on the player’s own calendar, and a sitting keeps its last stop', () => {
    const [journal] = twoTabs();
    journal.add([], new Date(2031, 1, 27, 23, 0));
    journal.add([stop(1)], new Date(2031, 1, 27, 23, 5));
    journal.add([], new Date(2031, 1, 27, 23, 10));
    // Closing a tab that has stood idle is no visit.
    journal.add([stop(2)], new Date(2031, 1, 28, 0, 30));
    journal.add([brew('berry')], new Date(2031, 2, 1, 0, 1));
    expect(factsIn(journal)).toEqual([visit(0), stop(2), visit(2), brew('berry')]);
  });

  test('two tabs add to one log; a damaged one is begun again; erasing leaves nothing', () => {
    const [first, second] = twoTabs({ log: 'nonsense' });
    const now = new Date(2031, 0, 1);
    first.add([brew('berry')], now);
    second.add([brew('sugar')], now);
    expect(first.read().device).toBe('one');
    expect(factsIn(first)).toEqual([visit(0), brew('berry'), brew('sugar')]);
    second.erase();
    expect(first.read()).toBeNull();
  });
});

describe('the charts', () => {
  const players = [
    logOf('a', visit(0), milestone('started'), milestone('unpacked'), stop(1, 'brewing'), visit(40), evening(1, 10)),
    logOf('b', visit(0), milestone('started'), order({ outcome: 'failed', wishes: ['mild'] }), evening(1, 30)),
    logOf(
      'c',
      order({ wishes: ['mild'], undos: 3 }),
      order({ hints: 1 }),
      brew('berry', 'berry', '<b>gone</b>'),
      evening(1, 80),
    ),
  ];
  const summary = summarise(players, [logOf('bot', milestone('started'), brew('berry'), evening(1, 500))], CONTENT);

  test('add up players and runs, but keep runs out of the funnel and the players’ coins', () => {
    expect(summary).toMatchObject({
      visits: [2, ...Array(13).fill(0), 1],
      stops: [{ label: 'Day 1, brewing', value: 1 }],
      failed: [{ label: 'No spicy', value: 1, of: 2 }],
      undone: [{ label: 'No spicy', value: 1, of: 2 }],
      hinted: [{ label: 'Potency only', value: 1, of: 1 }],
      coins: { players: [{ day: 1, least: 10, median: 30, most: 80 }], runs: [{ median: 500 }] },
    });
    expect(summary.funnel.slice(0, 3).map(({ value, of }) => [value, of])).toEqual([
      [2, 2],
      [1, 2],
      [0, 2],
    ]);
    expect(summary.ingredients[0]).toEqual({ label: 'Berry', value: 2 });
  });

  test('the report draws them to scale, and a file’s text stays text', () => {
    const page = reportOf(summary);
    expect(page).toMatch(/Unpacked<\/th>.{0,80}width="50.00%"/);
    expect(page).toContain('&lt;b>gone&lt;/b>');
    expect(reportOf(summarise([], [], CONTENT))).not.toContain('NaN');
  });
});

describe('stars and picks', () => {
  test('a sale is noted with its stars', () => {
    const world = shopWith({ day: 9 });
    const customer = customerIn(world, { order: { potency: 1 } });
    const observer = new Observer(world);
    const events = play(world, { type: 'serve', customer, potion: potionOnRack(world, { potency: 900 }) });
    wait(world, 0.2, [
      (played) => {
        runTick(played);
        events.push(...played.events);
      },
    ]);
    expect(observer.observe(events)).toContainEqual({ type: 'sale', day: 9, stars: 3 });
  });

  test('a pick is noted with what else was on offer', () => {
    const world = shopWith({ content: CHARMED, day: 5, phase: 'evening' });
    offerDraft(world, 1, ['ember', 'plus']);
    const facts = new Observer(world).observe(play(world, { type: 'draftCharm', id: 'plus' }));
    expect(facts).toEqual([{ type: 'pick', offered: ['ember', 'plus'], taken: 'plus' }]);
  });

  test('the charts count them against all sales, and all offers', () => {
    const sale = (day, stars) => ({ type: 'sale', day, stars });
    const pick = (taken) => ({ type: 'pick', offered: ['ember', 'plus'], taken });
    const log = logOf('a', sale(1, 3), sale(2, 1), sale(8, 3), pick('plus'), pick('ember'), pick('plus'));
    const { stars, picks } = summarise([log], [], CHARMED);
    expect(stars.map(({ value, of }) => `${value}/${of}`)).toEqual(['1/3', '0/3', '2/3', '1/2', '1/1']);
    expect(picks[0]).toEqual({ label: 'Plus', value: 2, of: 3 });
  });
});
