/** Whatever a feature declares in its own folder reaches the game, or a test here names the list that lacks it. */
import { describe, expect, test } from 'vitest';
import { attach, despawn, detach, each, not } from '#components/entities.ts';
import { COMPONENT_NAMES } from '#components/world.ts';
import { SCHEDULE } from '#schedule';
import { brokenRules } from '#scripts/lint/layers.mjs';
import { COMMANDS } from '#systems/commands.ts';
import { TUNING_KEYS } from '#systems/tuning.ts';
import { customerIn, emptyWorld, entityWith, shopWith } from '#tests/fixtures/world.ts';

const exportsOf = (modules) => Object.values(modules).flatMap((module) => Object.entries(module));

test('systems/commands.ts has every feature’s commands, and no two share a name', () => {
  const tables = exportsOf(import.meta.glob('../../systems/*/commands.ts', { eager: true })).filter(([name]) =>
    name.endsWith('_COMMANDS'),
  );
  expect(Object.keys(COMMANDS).sort()).toEqual(tables.flatMap(([, table]) => Object.keys(table)).sort());
});

test('systems/tuning.ts has every feature’s tunables, and no two share a name', () => {
  const tables = exportsOf(import.meta.glob('../../systems/*/tuning.ts', { eager: true }));
  expect(TUNING_KEYS.toSorted()).toEqual(tables.flatMap(([, table]) => Object.keys(table)).sort());
});

test('components/world.ts has every component, and no two share a name', () => {
  const declared = exportsOf(import.meta.glob('../../components/*.ts', { eager: true })).filter(
    ([, value]) => value?.fields && 'placement' in value,
  );
  expect(COMPONENT_NAMES).toEqual(declared.map(([name]) => name).sort());
});

test('systems/schedule.ts has every system that no other code calls', () => {
  const sources = import.meta.glob(['../../systems/**/*.ts', '!**/render/**', '!**/index.ts'], {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const code = Object.values(sources).join('\n');
  const systems = [...code.matchAll(/^export (?:function|const) (\w+)(?: = )?\(world: World\): void/gm)].map(
    ([, name]) => name,
  );
  const isCalled = (name) => new RegExp(`(?<!function )\\b${name}\\(|apply: ${name}\\b`).test(code);
  // Only the application calls runTick.
  expect(systems.filter((name) => !Object.hasOwn(SCHEDULE, name) && !isCalled(name))).toEqual(['runTick']);
});

describe('the linter', () => {
  test.each([
    ['systems/trade/stock.ts', '#systems/hearth/index.ts', 'only those before it'],
    ['systems/hearth/towers.ts', '#systems/trade/stock.ts', 'through its index.ts'],
    ['systems/potting/pot.ts', '#components/entities.ts', 'List this feature'],
    ['systems/hearth/rules/energy.ts', '#systems/core/index.ts', 'never the world'],
    ['systems/hearth/towers.ts', '../core/index.ts', '#alias'],
    ['components/hearth.ts', '#systems/core/rules/index.ts', 'one way'],
    ['systems/hearth/towers.ts', 'three', 'Only the renderer'],
    ['systems/render/schedule.ts', '#components/entities.ts', 'only reads'],
    ['src/hearth/ui/Mantel.tsx', '#systems/hearth/index.ts', 'view-models'],
    ['src/hearth/cli/verb.ts', '#render/renderer.ts', 'never reaches the renderer'],
    ['src/hearth/view/hearth.ts', 'preact', 'without a browser'],
  ])('keeps %s from importing %s', (file, source, rule) => {
    expect(brokenRules(file, source, ['attach'])).toEqual([expect.stringContaining(rule)]);
  });

  test('lets the renderer import a feature’s reads, and not its writes', () => {
    const rulesBrokenBy = (name) => brokenRules('systems/render/schedule.ts', '#systems/statuses/index.ts', [name]);
    expect(rulesBrokenBy('statOf')).toEqual([]);
    expect(rulesBrokenBy('applyStatus')).toHaveLength(1);
  });
});

describe('a fixture', () => {
  test.each([
    [() => entityWith(emptyWorld(), { Cots: {} }), 'No component is called Cots'],
    [() => entityWith(emptyWorld(), { Cost: { amuont: 3 } }), 'No field of Cost is called amuont'],
    [() => shopWith({ tuning: { rackSise: 3 } }), 'No tunable is called rackSise'],
    [() => customerIn(shopWith(), { order: { potence: 3 } }), 'No field of Order is called potence'],
  ])('rejects a misspelt name (%#)', (build, message) => {
    expect(build).toThrow(message);
  });
});

test('a query leaves out those with a component, as they gain and lose it', () => {
  const world = emptyWorld();
  const { Cost, Transaction } = world.components;
  const [first, second] = [1, 2].map((amount) => entityWith(world, { Cost: { amount, resource: 'coins' } }));
  const unpaid = () => each(world, Cost, not(Transaction));
  expect(unpaid()).toEqual([first, second]);
  attach(world, first, Transaction, { payer: 1 });
  expect(unpaid()).toEqual([second]);
  detach(world, first, Transaction);
  expect(unpaid()).toEqual([first, second]);
  attach(world, second, Transaction, { payer: 1 });
  despawn(world, second);
  expect(unpaid()).toEqual([first]);
});
