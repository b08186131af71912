/** Goes to every screen and window of the cellar, and calls `visit` at each. */
import { attach } from '#components/entities.ts';
import { plainSkill, teach } from '#prefabs/fighters.ts';
import { placeAt } from '#prefabs/places.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { runOf } from '#systems/cellar/queries.ts';
import { shopOf } from '#systems/core/queries.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { rebuildStats } from '#systems/statuses/rebuild-stats.ts';
import { changeBalance } from '#systems/trade/stock.ts';
import { cellarRoom } from '#tests/fixtures/cellar-room.ts';
import { keeperIn, SHIPPED, shopAtLift } from '#tests/fixtures/cellar.ts';
import { expect } from './shop.ts';

function eveningWithMaterials() {
  const world = shopAtLift();
  for (const resource of ['coins', 'timber', 'ore']) changeBalance(world, shopOf(world), resource, 12);
  return world;
}

/** The whole HUD at once. The guardian is awake, but cannot walk. */
export function fullestHud() {
  const { world, put, creature } = cellarRoom();
  const { BaseStats, Creature, Guardian, Run, Skills } = world.components;
  const keeper = keeperIn(world);
  placeAt(world, keeper, { x: 4.5, z: 11.5 });
  put('Shrine', { x: 5.5, z: 10.5 }, { id: 'magpie', isSpent: false });
  teach(world, keeper, [...Skills.known[keeper].slice(0, 3), plainSkill(world, 'gust')]);
  for (const status of ['gentle', 'fleet', 'fierce', 'thrifty', 'stout']) applyStatus(world, keeper, status);
  const finds = [...SHIPPED.loot.values()].filter(({ kind }) => kind !== 'status');
  Run.haul[runOf(world)] = finds.map(({ id }) => ({ id, count: 2 }));
  const warden = creature('warden', { x: 30, z: 6 });
  attach(world, warden, Guardian, {});
  Creature.isAlert[warden] = true;
  BaseStats.values[warden].walkSpeed = 0;
  rebuildStats(world, warden);
  return world;
}

export async function tourCellar(page, shop, visit) {
  async function load(world, ...way) {
    for (const name of [...way, 'Load']) await shop.click(name);
    await shop.choose('Import a file', writeSave(world));
  }

  await load(eveningWithMaterials());
  await expect(shop.button('Cellar')).toBeVisible();
  await visit('evening at the lift');
  await shop.click('Cellar');
  await expect(shop.button('Ride down')).toBeVisible();
  await visit('lift');
  await shop.click('Back');

  await load(fullestHud(), 'Menu');
  await shop.click('Resume');
  await expect(shop.button('Pray')).toBeVisible();
  await visit('cellar');
  await visit('cellar by touch', () => page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' }));
  await shop.click('Menu');
  await shop.click('Handbook');
  await visit('book cellar');
  for (const name of ['Close', 'Options', 'Keys', 'Cellar keys']) await shop.click(name);
  await visit('cellar keys');
  for (const name of ['Back', 'Back', 'Back', 'Resume']) await shop.click(name);
  await shop.click(/^Satchel/);
  await visit('satchel');
  await shop.click('Ride home');
  await expect(shop.button('Unpack')).toBeVisible();
  await visit('haul');
}
