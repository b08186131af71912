/** The example of docs/developers/testing.md. */
import { expect, test } from 'vitest';
import { runTriggers } from '#systems/brewing/run-triggers.ts';
import { CHARMED } from '#tests/fixtures/charms.ts';
import { emptyWorld, entityWith } from '#tests/fixtures/world.ts';

test.each([
  [['plus', 'double'], 20],
  [['double', 'plus'], 10],
])('a cauldron under %j bottles %i', (ids, potency) => {
  const world = emptyWorld(CHARMED);
  const shop = entityWith(world, { Shop: {}, Tuning: { overrides: {} }, Sandbox: { kind: 'practice' } });
  for (const [order, id] of ids.entries()) entityWith(world, { Charm: { id, strength: 1 }, Hung: { order } }, shop);
  entityWith(world, {
    Cauldron: { type: 'plain', moves: [{ type: 'add', ingredient: 'sugar' }] },
    BrewIntent: { step: { type: 'brew' } },
  });

  runTriggers(world);

  expect(world.events.at(-1)).toMatchObject({ type: 'bottled', counts: { potency } });
});
