/** Plays every command in COMMANDS at random, a new one too, and names the step that its author left out. */
import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { attach, each, has, serialOf } from '#components/entities.ts';
import { TOKEN_OF } from '#components/trade.ts';
import { COMPONENT_NAMES } from '#components/world.ts';
import { runTick, SCHEDULE } from '#schedule';
import { expert } from '#src/bots/expert.ts';
import { hashState } from '#src/save/snapshot.ts';
import { gameView } from '#src/views/game.ts';
import { COMMANDS, refusalOf } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { diceFor, shuffled } from '#systems/core/rules/random.ts';
import { parseFigure } from '#systems/desk/rules/notation.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { reasonToKeepOn } from '#systems/workbench/switches.ts';
import { own } from '#tests/fixtures/desk.ts';
import { lively } from '#tests/fixtures/lively.ts';
import { DERIVED_COMPONENTS, derivedState, reloaded } from '#tests/fixtures/reloading.ts';
import { findLegalCommand, oddVariantsOf } from '#tests/fixtures/schema-commands.ts';
import { shopWith } from '#tests/fixtures/world.ts';

const TYPES = Object.keys(COMMANDS);

/** Each seed starts on another day. The later ones are played only while some command has not been accepted. */
const SEEDS = ['0', '25', '12', '19', '8', '15', '22', '10', '17', '24'];
const TICKS_A_GAME = 2500;
/** A command rests this much longer each time that it is accepted, so that rare ones get their turn and days last. */
const REST_TICKS = 200;

/** Brings about what some commands need, and chance would take too long to reach. A new command may need a line here. */
function headStart(world) {
  const regulars = [...world.content.customers.values()].filter(({ regular }) => regular);
  const errands = [...world.content.errands.values()];
  const [charm] = world.content.charms.keys();
  attach(world, meet(world, regulars[0].id), world.components.CharmOrder, {
    id: charm,
    strength: 1,
    pay: 1,
    lastDay: 99,
  });
  return [
    { type: 'handOverCharm', charm: own(world, charm), regular: regulars[0].id },
    { type: 'tune', key: 'usesForHabit', value: 0 },
    { type: 'tune', key: 'counterPlaces', value: 5 },
    { type: 'tune', key: 'charmOrderChance', value: 100 },
    { type: 'edit', entity: serialOf(world, shopOf(world)), component: 'Shop', field: 'name', value: 'Edited' },
    { type: 'chooseFigure', figure: parseFigure('a0-c0-a2-a0') },
    ...regulars.map(({ id }) => ({ type: 'setBond', regular: id, bond: 100 })),
    ...errands.map(({ ingredient, count }) => ({ type: 'grant', kind: 'ingredient', item: ingredient, amount: count })),
  ];
}

/** The expert moves the game along. Chance has its turn now and then, and before a pot, a morning or an evening is over. */
function nextCommand(world, dice, rested, tick) {
  const planned = expert(world);
  const isChancesTurn = tick % 25 === 0 || ['openShop', 'sleep', 'brew'].includes(planned?.type);
  return (isChancesTurn && findLegalCommand(world, dice, shuffled(dice, rested))) || planned;
}

const holdersOf = (world, names) =>
  names.flatMap((name) => each(world, world.components[name]).map((entity) => ({ name, entity })));

/** Runs a tick, and returns each intent or transaction that its command attached, with the system that took it off. */
function tickAndFollowIntents(world) {
  const lasting = new Set(holdersOf(world, [...DERIVED_COMPONENTS, 'Transaction']).map(({ name }) => name));
  const intents = [...DERIVED_COMPONENTS, 'Transaction'].filter((name) => !lasting.has(name));
  const answers = [];
  let waiting = [];
  world.stopwatch = (system, run) => {
    run();
    if (system === 'resolveCommand') waiting = holdersOf(world, intents);
    const taken = waiting.filter(({ name, entity }) => !has(world, entity, world.components[name]));
    answers.push(...taken.map(({ name }) => ({ intent: name, system })));
    waiting = waiting.filter((intent) => !taken.includes(intent));
  };
  runTick(world);
  world.stopwatch = null;
  return answers;
}

/** A system that the panel cannot switch off need not be named. */
function expectAnswerersNamed(type, answers) {
  for (const { intent, system } of answers) {
    if (reasonToKeepOn(system) !== null) continue;
    expect(COMMANDS[type].answeredBy ?? [], `answeredBy of ${type}, whose ${intent} ${system} takes`).toContain(system);
  }
}

function reloadedOrExplained(world, when) {
  try {
    return reloaded(world);
  } catch (error) {
    throw new Error(`The save ${when} does not load. ${error.message}`, { cause: error });
  }
}

/** An intent or a token that nothing answers shows here too, as a derived component that loading does not bring back. */
function expectSaveToHoldAll(world, when) {
  const loaded = reloadedOrExplained(world, when);
  expect(hashState(loaded), `the save ${when} must load unchanged`).toBe(hashState(world));
  expect(
    derivedState(world),
    `${when}, each derived component must have been taken off by a system in SCHEDULE, or be rebuilt by rebuildDerived`,
  ).toEqual(derivedState(loaded));
  expect(gameView(loaded, null)).toEqual(gameView(world, null));
}

/** The odd values that the command does not refuse are played on a copy. */
function expectOddValuesToBeSafe(world, command) {
  for (const odd of oddVariantsOf(world, command).filter((variant) => refusalOf(world, variant) === null)) {
    const copy = reloaded(world);
    copy.commands.push(odd);
    runTick(copy);
    reloadedOrExplained(copy, `after ${inspect(odd)}`);
  }
}

/**
 * Returns how often each type of command was accepted. A save takes as long as a hundred ticks, so one is tried only
 * after a command's first use in this game, when a component or an event is not yet in `met`, and now and then.
 */
function playAtRandom(seed, met) {
  const [world, dice] = [lively(seed), diceFor(`commands ${seed}`)];
  world.commands.push(...headStart(world));
  const uses = Object.fromEntries(TYPES.map((type) => [type, 0]));
  const restsUntil = { ...uses };

  for (let tick = 0; tick < TICKS_A_GAME; tick++) {
    const rested = TYPES.filter((type) => restsUntil[type] <= tick);
    const next = world.commands.length === 0 && nextCommand(world, dice, rested, tick);
    if (next) world.commands.push(next);

    const [due] = world.commands;
    if (due && !met.has(`command ${due.type}`) && refusalOf(world, due) === null) {
      met.add(`command ${due.type}`);
      expectOddValuesToBeSafe(world, due);
    }

    const answers = tickAndFollowIntents(world);
    const command = world.events.find(({ type }) => type === 'accepted')?.command;
    if (command) {
      restsUntil[command.type] = tick + REST_TICKS * ++uses[command.type];
      expectAnswerersNamed(command.type, answers);
    }

    const metBefore = met.size;
    for (const name of COMPONENT_NAMES) if (each(world, world.components[name]).length > 0) met.add(name);
    for (const { type } of world.events) met.add(type);
    if (met.size > metBefore || uses[command?.type] === 1 || tick % 250 === 0) {
      expectSaveToHoldAll(world, command ? `after ${inspect(command)}` : `at tick ${tick} of game ${seed}`);
    }
  }
  return uses;
}

test('random play has every command accepted, answered by the systems that it names, and saved whole', () => {
  const met = new Set();
  let neverAccepted = TYPES;
  for (const seed of SEEDS) {
    if (neverAccepted.length === 0) break;
    const uses = playAtRandom(seed, met);
    neverAccepted = neverAccepted.filter((type) => uses[type] === 0);
  }
  expect(neverAccepted, 'chance never made these legal: give them what they need in headStart').toEqual([]);
});

test('every system that a command names is in SCHEDULE', () => {
  const named = Object.values(COMMANDS).flatMap(({ answeredBy = [] }) => answeredBy);
  expect(named.filter((system) => !Object.hasOwn(SCHEDULE, system))).toEqual([]);
});

// Random play may never buy a given kind. Each redeem system asks for its own tokens in every tick, even with none.
test.each(Object.entries(TOKEN_OF))('a system in SCHEDULE redeems what is granted as "%s"', (_kind, token) => {
  const world = shopWith();
  const asked = new Set();
  const components = new Proxy(world.components, {
    get(stores, name) {
      asked.add(name);
      return stores[name];
    },
  });
  runTick(Object.assign(world, { components }));
  expect(asked).toContain(token);
});
