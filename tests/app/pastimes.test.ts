import { expect, test } from 'vitest';
import { attach, spawn } from '#components/entities.ts';
import { spawnBuilding } from '#prefabs/trade.ts';
import { pastimesView } from '#src/views/pastimes.ts';
import { hearthOf } from '#systems/hearth/queries.ts';
import { finishRide, SHIPPED } from '#tests/fixtures/cellar.ts';
import { play, shopWith, wait } from '#tests/fixtures/world.ts';

test('the ending has nothing to tell of pastimes that were never taken up', () => {
  const view = pastimesView(shopWith({ content: SHIPPED }));
  expect(view).toMatchObject({ figures: 0, awareness: 0, sweetheart: null, deepest: 0, guardianBeaten: null });
});

test('the ending tells of figures, a sweetheart, the deepest floor and the guardian', () => {
  const world = shopWith({ content: SHIPPED, day: 10, phase: 'morning' });
  wait(world, 0.1);
  play(world, { type: 'openShop' }, { type: 'closeShop' }, { type: 'jumpToDepth', depth: 3 });
  finishRide(world);
  const { Hearth, Desk } = world.components;
  Hearth.sweetheart[hearthOf(world)] = 'hazel';
  attach(world, spawn(world), Desk, { solved: [{ level: 'spark', best: 3 }] });
  spawnBuilding(world, SHIPPED.buildings.get(SHIPPED.creatures.get('warden').reward));
  expect(pastimesView(world)).toMatchObject({
    figures: 1,
    awareness: 1,
    sweetheart: 'Hazel Thistle',
    deepest: 3,
    guardianBeaten: 'The Kiln Warden',
  });
});
