import { expect, test } from 'vitest';
import { detach, read } from '#components/entities.ts';
import { spawnCauldron } from '#prefabs/brewing.ts';
import { rebuildDerived, runTick } from '#schedule';
import { consult } from '#src/bots/bot.ts';
import { expert } from '#src/bots/expert.ts';
import { cauldronOf, rackOf } from '#systems/brewing/queries.ts';
import { phaseOf } from '#systems/core/queries.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, shopWith } from '#tests/fixtures/world.ts';

/** These two make a tonic of potency 6. */
const RECIPE = ['wormwood', 'star-mercury'];
const ENOUGH_TICKS = 30;

/** The potions on the rack when the expert opens the shop, after an evening with one order due the next day. */
function rackNextMorning({ hasPot, wishes = [], tuning = {} }) {
  const world = shopWith({
    content: SHIPPED,
    day: 9,
    phase: 'evening',
    shelf: RECIPE,
    tuning: { thirdMarkHeight: 75, surprises: 20, ...tuning },
  });
  const usualPot = cauldronOf(world);
  if (hasPot) spawnCauldron(world, true);
  const order = { type: 'tonic', potency: 6, wishes, dueDay: 10, recipe: RECIPE, accepted: true };
  detach(world, customerIn(world, { id: 'hazel', state: 'away', order }), world.components.Position);
  rebuildDerived(world);

  for (let tick = 0; tick < ENOUGH_TICKS && phaseOf(world) !== 'open'; tick++) {
    consult(expert, world);
    runTick(world);
  }
  expect(phaseOf(world)).toBe('open');
  expect(cauldronOf(world)).toEqual(usualPot);
  return rackOf(world).map((potion) => read(world.components.Potion, potion).counts.potency);
}

test('the expert steeps tomorrow’s order once it owns the pot, and returns to its usual cauldron', () => {
  expect(rackNextMorning({ hasPot: false })).toEqual([]);
  expect(rackNextMorning({ hasPot: true })).toEqual([10]);
});

test('the expert does not steep a potion that would grow too strong for its order', () => {
  expect(rackNextMorning({ hasPot: true, wishes: ['mild'], tuning: { steepingGain: 10 } })).toEqual([]);
});

test('the expert does not steep for fewer than three stars', () => {
  expect(rackNextMorning({ hasPot: true, tuning: { thirdMarkHeight: 100 } })).toEqual([]);
});
