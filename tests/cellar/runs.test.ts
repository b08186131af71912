import { describe, expect, test } from 'vitest';
import { ACTS } from '#components/cellar/controls.ts';
import { each, only } from '#components/entities.ts';
import { runTick } from '#schedule';
import { consult, playDay } from '#src/bots/bot.ts';
import { BOTS } from '#src/bots/roster.ts';
import { delve } from '#src/cellar/bot/delving.ts';
import { loadContent } from '#src/content/load.ts';
import { Recorder, Replay } from '#src/save/recording.ts';
import { refit, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { isDelving } from '#systems/cellar/queries.ts';
import { dayOf, shopOf } from '#systems/core/queries.ts';
import { between, diceFor, happens } from '#systems/core/rules/random.ts';
import { tuned } from '#systems/core/tunables.ts';
import { PRICES } from '#systems/ingredients/tuning.ts';
import { statOf } from '#systems/statuses/queries.ts';
import { TUNING, TUNING_KEYS } from '#systems/tuning.ts';
import { inspectContent } from '#tests/content/sheets.ts';
import { arena, CELLAR_SHEETS, creatureAt, press, seconds, thingAt } from '#tests/fixtures/arena.ts';
import { control, finishRide, keeperIn, playRun, SHIPPED, shopAtLift, worldAtDepth } from '#tests/fixtures/cellar.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { randomEdit } from '#tests/fixtures/monkey.ts';
import { reloaded } from '#tests/fixtures/reloading.ts';
import { play, stockOf } from '#tests/fixtures/world.ts';

function botTicks(world, count) {
  for (let tick = 0; tick < count && isDelving(world); tick++) {
    consult(delve, world);
    runTick(world);
  }
}

test('the bot clears all five floors through commands, and its recording replays to the same hash', () => {
  const recorder = new Recorder(shopAtLift('survey-0'));
  const { end, counts } = playRun(recorder.world, { tick: () => recorder.tick() });
  expect(end).toMatchObject({ hasFainted: false, depth: 5 });
  expect(counts).toMatchObject({ floorMade: 5, phaseBegan: 2, built: 1, weaponTaken: 4, prayed: 7 });
  expect(counts.refused).toBeUndefined();
  expect(statOf(recorder.world, shopOf(recorder.world), 'capacity')).toBe(1);

  const recording = recorder.write();
  const replay = new Replay(recording, SHIPPED);
  while (!replay.isOver) replay.tick();
  expect(hashState(replay.world)).toBe(hashState(recorder.world));
  expect(recording.length).toBeLessThan(200_000);
});

test('a run that is saved and continued again and again ends as an unbroken one does', () => {
  const steady = shopAtLift('saved');
  play(steady, { type: 'jumpToDepth', depth: 4 });
  let world = reloaded(steady);
  for (let stretch = 0; stretch < 40; stretch++) {
    for (const either of [steady, world]) botTicks(either, 17 + stretch);
    world = reloaded(world);
    expect(hashState(world)).toBe(hashState(steady));
  }
  expect(world.components.Run.defeated[only(world, world.components.Run)]).toBeGreaterThan(3);
});

test('either bot can take over a saved run, and gets to bed', () => {
  for (const bot of [BOTS.novice, BOTS.expert]) {
    const world = worldAtDepth(2);
    botTicks(world, 300);
    expect(playDay(bot, new Recorder(world))).toBe(true);
    expect(dayOf(world)).toBe(11);
  }
});

test('fifty trips leave the counts of entities and ids flat', () => {
  const world = shopAtLift('trips');
  const { index, components } = world;
  const counts = Array.from({ length: 50 }, (_, trip) => {
    play(world, { type: 'jumpToDepth', depth: 1 + (trip % 5) });
    finishRide(world);
    play(world, control({ act: 'skill' }));
    seconds(world, 0.3);
    if (trip % 2 === 0) components.Vitality.value[keeperIn(world)] = 0;
    else play(world, { type: 'leaveCellar' });
    seconds(world, 2.5);
    return {
      entities: index.entities.size,
      owned: index.children.flat().length,
      bodies: each(world, components.Position).length,
      ids: index.serials.length,
    };
  });
  expect(new Set(counts.map(({ entities, owned, bodies }) => `${entities} ${owned} ${bodies}`)).size).toBe(1);
  // Ids are reused, so the stores grow only to the largest floor so far.
  expect(index.nextSerial).toBeGreaterThan(2500);
  expect(counts.at(-1).ids).toBeLessThan(250);
});

describe('random steering and edits never throw, and the game always loads', () => {
  const keys = TUNING_KEYS.filter((key) => ['Cellar', 'Fighting'].includes(TUNING[key].group));
  test.each([
    ['as tuned', () => undefined],
    ['with every tunable at its least', (key) => TUNING[key].min],
    ['with every tunable at its most', (key) => TUNING[key].max],
    ['with tunables at either end', (key, dice) => TUNING[key][happens(dice, 50) ? 'min' : 'max']],
  ])('%s', (name, valueOf) => {
    const [world, dice] = [shopAtLift(name), diceFor(name)];
    const tilt = () => between(dice, -10, 10);
    for (const key of keys) play(world, { type: 'tune', key, value: valueOf(key, dice) ?? TUNING[key].value });
    for (let tick = 1; tick <= 1500; tick++) {
      const act = ACTS[between(dice, 0, ACTS.length - 1)];
      const steering = control({ moveX: tilt(), moveZ: tilt(), aimX: tilt(), act, slot: between(dice, 0, 3) });
      if (!isDelving(world) || tick % 500 === 0) play(world, { type: 'jumpToDepth', depth: between(dice, 3, 5) });
      else if (tick % 25 === 0) play(world, randomEdit(world, dice));
      else if (happens(dice, 10)) play(world, steering);
      else botTicks(world, 1);
      if (tick % 150 === 0) expect(hashState(reloaded(world))).toBe(hashState(world));
    }
  });
});

describe('other sheets', () => {
  const without = (name, id) => CELLAR_SHEETS[name].replace(new RegExp(`\n${id}\t.*`), '');

  test('a run goes on with the new numbers, less what no longer exists', () => {
    const { world } = arena({ potions: [{ potency: 10 }] });
    for (const id of ['flier', 'biter']) creatureAt(world, id, 8);
    thingAt(world, 'WeaponStand', { id: 'spear' }, 2.5);
    press(world, 'use');
    press(world, 'light');
    world.components.Run.haul[only(world, world.components.Run)] = [{ id: 'lily', count: 2 }];

    const content = loadContent({
      ...CELLAR_SHEETS,
      creatures: without('creatures', 'flier').replace('rat\t100\t3', 'rat\t60\t5'),
      weapons: without('weapons', 'spear'),
      ingredients: without('ingredients', 'lily'),
      loot: CELLAR_SHEETS.loot.replace('lily', 'berry'),
      errands: CELLAR_SHEETS.errands.replace('lily', 'berry'),
      customers: SHEETS.customers.replace('lily', ''),
      spells: CELLAR_SHEETS.spells.replace('bolt\t40', 'bolt\t5'),
    });
    const { world: fitted, notes } = refit(writeSave(world), content);
    const { Creature, Keeper, Skills } = fitted.components;
    expect(each(fitted, Creature).map((creature) => statOf(fitted, creature, 'walkSpeed'))).toEqual([5]);
    expect(Keeper.weapon[keeperIn(fitted)]).toBe('spoon');
    expect(Skills.known[keeperIn(fitted)][0].mana).toBe(5);
    expect(notes).toEqual([expect.stringContaining('lily')]);
    expect(stockOf(fitted).coins).toBe(2 * tuned(fitted, PRICES.rarePrice));
    expect(seconds(fitted, 1)).toEqual([]);
  });

  test('with no cellar at all, the keeper is back upstairs and is told', () => {
    const { world, notes } = refit(writeSave(arena().world), CONTENT);
    expect(isDelving(world)).toBe(false);
    expect(notes).toEqual([expect.stringContaining('back upstairs')]);
  });

  test('a cellar without the statuses that its fights use is a fault', () => {
    const { faults } = inspectContent({ ...CELLAR_SHEETS, statuses: SHEETS.statuses });
    expect(faults.map(({ message }) => message)).toContainEqual(expect.stringContaining('wound'));
  });
});
