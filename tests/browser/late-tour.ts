/** The screens that grow most as a game goes on, at their fullest. */
import { spawnBuilding } from '#prefabs/trade.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { offerDraft } from '#systems/charms/index.ts';
import { shopOf } from '#systems/core/queries.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { charmInDrawer, hang } from '#tests/fixtures/charms.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, play, potionOnRack, wait } from '#tests/fixtures/world.ts';
import { fullestHud } from './cellar-tour.ts';
import { expect, gameWith, setOut, TOUR_CARDS } from './shop.ts';

const BUILDINGS = ['planter', 'planter-2', 'beehive', 'incense-burner', 'music-box', 'cold-box', 'second-cauldron'];

/** Day 20 with five orders, a long one in hand, five charms, a crowded shelf, and a five-figure purse. */
function fiveOrders() {
  const kinds = [...SHIPPED.ingredients.keys()].filter((_, index) => index % 5 >= 3);
  const shelf = ['wormwood', 'wormwood', 'star-mercury', 'star-mercury', 'moon-honey', 'fizzing-barm', ...kinds];
  const world = gameWith({ day: 20, phase: 'open', shelf, coins: 12_840, timber: 23, tuning: { crowdLimit: 0 } });
  for (const id of BUILDINGS) spawnBuilding(world, SHIPPED.buildings.get(id));
  const order = { type: 'tonic', dueDay: 20 };
  const wishes = ['no-spicy', 'unfired', 'no-beast'];
  const quill = customerIn(world, { id: 'quill', state: 'ordering', order: { ...order, wishes } });
  const others = { mayor: 'counterMiddle', bogsworth: 'counterRight', hazel: 'fireside', finn: 'window' };
  for (const [id, spot] of Object.entries(others)) {
    const customer = customerIn(world, { id, spot, order: { ...order, type: 'sleep', dueDay: 22 } });
    applyStatus(world, customer, 'tea');
  }
  world.components.Regular.bond[meet(world, 'quill')] = 80;
  for (const id of ['tea', 'smoky']) applyStatus(world, quill, id);
  for (const id of ['inspired', 'thriving']) applyStatus(world, shopOf(world), id);
  for (const potency of [1, 2, 3]) potionOnRack(world, { potency }, 'tonic');
  hang(world, 'magma-heart', 'parrot', 'old-tortoise', 'cave-opal', 'rainbow-star');
  charmInDrawer(world, 'twin-geode');
  setOut(world, TOUR_CARDS);
  wait(world, 0.1);
  return world;
}

/** Every regular is a friend, so the mantel is crowded. */
function crowdedHearth() {
  const world = gameWith({ day: 20, coins: 900 });
  for (const id of BUILDINGS) spawnBuilding(world, SHIPPED.buildings.get(id));
  for (const regular of SHIPPED.customers.keys()) play(world, { type: 'setBond', regular, bond: 95 });
  for (let day = 0; day < 3; day++)
    play(world, ...['arrangeHearth', 'openShop', 'closeShop', 'sleep'].map((type) => ({ type })));
  play(world, { type: 'unpack' }, { type: 'arrangeHearth' });
  return world;
}

export async function tourLateGame(page, shop, visit) {
  const press = async (...names) => {
    for (const name of names) await shop.click(name);
  };
  async function load(world, ...way) {
    await press(...way, 'Load');
    await shop.choose('Import a file', writeSave(world));
  }

  await load(fiveOrders());
  await expect(shop.button('Accept')).toBeVisible();
  await visit('late order');
  await press(/^Pantry/);
  await visit('late pantry');
  await press('Done', 'Charms');
  await visit('late charms');
  await press('Collection');
  await visit('collection');
  await press('Close', 'Back');
  await press('Accept', 'Hint', 'Show a good move', 'Show the recipe');
  // Another layout asks for the hint again.
  await visit('late hint', () => expect(shop.button('Pour it')).toBeVisible());
  await press('Close the hint');
  for (const id of ['moon-honey', 'wormwood', 'star-mercury']) await shop.card(id).click();
  await visit('late brewing', () => shop.card('fizzing-barm').hover());
  await press(/^Step 2/);
  await visit('late picked step');
  await press('Brew', 'Hand over');
  await expect(shop.button('Better?')).toBeVisible();
  await visit('late sale');

  const evening = fiveOrders();
  offerDraft(evening, 3);
  play(evening, { type: 'closeShop' });
  await load(evening, 'Menu');
  await expect(shop.button('Later')).toBeVisible();
  await visit('draft');
  await press('Later');
  await expect(shop.button('Sleep')).toBeVisible();
  await visit('late evening');

  const choosing = gameWith({ day: 24, phase: 'open', untold: ['bottles'] });
  play(choosing, { type: 'closeShop' });
  await load(choosing, 'Menu');
  await press('Skip');
  await visit('choice');

  const asked = gameWith({ day: 20, phase: 'open', shelf: TOUR_CARDS, tuning: { crowdLimit: 0 } });
  customerIn(asked, { id: 'wisp', order: { type: 'love', story: 'wisp-3', dueDay: 20 } });
  await load(asked, 'Menu');
  await press('Replace');
  await visit('two ways');

  await load(crowdedHearth(), 'Menu');
  await press('Replace');
  await expect(page.getByRole('heading', { name: 'Day 23' })).toBeVisible();
  await visit('late morning');
  await page.keyboard.press('m');
  await expect(page.locator('.plaque').first()).toBeVisible();
  await visit('late hearth');

  await load(fullestHud(), 'Leave', 'Menu');
  await press('Replace', 'Resume');
  await visit('late fight', () => page.dispatchEvent('body', 'pointerdown', { pointerType: 'touch' }));
}
