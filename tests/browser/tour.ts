/** Goes to every screen and window of the game as a player would, and calls `visit` at each. */
import { spawnBuilding } from '#prefabs/trade.ts';
import { writeSave } from '#src/save/save-manager.ts';
import { shopOf } from '#systems/core/queries.ts';
import { meet } from '#systems/regulars/bonds.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { noteFacts } from '#systems/story/facts.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { customerIn, play, potionOnRack, wait } from '#tests/fixtures/world.ts';
import { expect, gameWith, pathOf, setOut, TOUR_CARDS } from './shop.ts';

/** A crowded day with everything on show at once: a large hand, a festival, a rack, statuses and upgrades. */
function busyShop() {
  const kinds = [...SHIPPED.ingredients.keys()].filter((_, index) => index % 7 === 6);
  const shelf = ['wormwood', 'wormwood', 'star-mercury', 'star-mercury', 'moon-honey', 'fizzing-barm', ...kinds];
  const world = gameWith({ day: 13, phase: 'open', shelf, coins: 1284, timber: 3, tuning: { crowdLimit: 0 } });
  for (const id of ['planter', 'second-cauldron', 'shop-sign']) spawnBuilding(world, SHIPPED.buildings.get(id));
  const order = { type: 'tonic', dueDay: 13 };
  const quill = customerIn(world, {
    id: 'quill',
    state: 'ordering',
    order: { ...order, wishes: ['no-spicy', 'unfired'] },
  });
  customerIn(world, { id: 'mayor', spot: 'counterRight', order: { ...order, story: 'lanterns' } });
  world.components.Regular.bond[meet(world, 'quill')] = 80;
  for (const id of ['tea', 'smoky']) applyStatus(world, quill, id);
  for (const id of ['inspired', 'thriving', 'sweet-air', 'deep-chill']) applyStatus(world, shopOf(world), id);
  potionOnRack(world, { potency: 2 }, 'tonic');
  potionOnRack(world, { potency: 9, sweet: 1, spicy: 1 }, 'tonic');
  setOut(world, TOUR_CARDS);
  wait(world, 0.1);
  return world;
}

/** A week after the hearth woke, with friends, remedies played, and a review due. */
function morningAtTheHearth() {
  const world = gameWith({ day: 14, coins: 200 });
  for (const id of ['planter', 'incense-burner', 'cold-box', 'second-cauldron'])
    spawnBuilding(world, SHIPPED.buildings.get(id));
  for (const regular of ['hazel', 'quill', 'marl']) play(world, { type: 'setBond', regular, bond: 95 });
  for (let day = 0; day < 7; day++) {
    play(
      world,
      ...(day % 3 === 1 ? ['openShop'] : ['arrangeHearth', 'openShop'])
        .concat('closeShop', 'sleep')
        .map((type) => ({ type })),
    );
  }
  play(world, { type: 'unpack' });
  return world;
}

function complaintOnTheLastDay() {
  for (let seed = 0; seed < 50; seed++) {
    const world = gameWith({ day: 28, phase: 'open', seed: String(seed), coins: 90, tuning: { crowdLimit: 0 } });
    noteFacts(world, ['wisp-goes', 'finn-sails']);
    play(world, { type: 'setBond', regular: 'hazel', bond: 5 }, { type: 'setBond', regular: 'finn', bond: 90 });
    world.components.Regular.lastPaid[meet(world, 'hazel')] = 30;
    const customer = customerIn(world, { id: 'hazel', state: 'ready' });
    play(world, { type: 'greet', customer });
    if (world.components.Customer.state[customer] === 'complaining') return world;
  }
  throw new Error('Nobody complained.');
}

export async function tour(page, shop, visit) {
  const press = async (...names) => {
    for (const name of names) await shop.click(name);
  };
  /** Opens a window, visits it, and leaves it. */
  const look = async (screen, opener) => {
    await press(opener);
    await expect(shop.dialog).toBeVisible();
    await visit(screen);
    await page.keyboard.press('Escape');
  };
  async function load(world) {
    await press('Menu', 'Load');
    await shop.choose('Import a file', writeSave(world));
  }

  await expect(shop.button('New game')).toBeVisible();
  await visit('title');
  await look('credits', 'Credits');
  await press('Packs', 'Try the example');
  await expect(shop.button('Take out')).toBeVisible();
  await visit('packs');
  await press('Take out', 'Back');
  await press('Options');
  await visit('options');
  await look('keys', 'Keys');
  await press('Back', 'New game');
  await expect(shop.button('Skip')).toBeVisible();
  await visit('scene');
  await press('Skip');
  await expect(shop.button('Unpack')).toBeVisible();
  await visit('first morning');
  await press('Unpack');
  await expect(shop.dialog).toBeVisible();
  await visit('delivery');
  await press('To the shelf');
  await look('pause', 'Menu');

  await load(busyShop());
  await expect(shop.button('Accept')).toBeVisible();
  await visit('order');
  await look('pantry', /^Pantry/);
  await look('statuses', /^Inspired/);
  await look('potion', /^Everyday Tonic of potency/);
  await look('potion type', /^Everyday Tonic$/);
  await press('Accept', 'Hint', 'Show a good move', 'Show the recipe');
  await expect(shop.button('Pour it')).toBeVisible();
  await visit('hint');
  await press('Close the hint');
  for (const id of ['wormwood', 'star-mercury', 'moon-honey']) await shop.card(id).click();
  await visit('brewing', () => shop.card('fizzing-barm').hover());
  await press(/^Step 2/);
  await visit('picked step', () => shop.button('Take out').hover());
  await press('Brew', 'Hand over');
  await expect(shop.button('Better?')).toBeVisible();
  await visit('sale');
  await look('better recipe', 'Better?');
  await press('Menu', 'Play statistics');
  await expect(page.locator('.chart-ingredients')).toContainText('Star Mercury');
  await visit('statistics');
  await press('Back', 'Resume');
  await press('Hand over');
  await expect(shop.dialog).toBeVisible();
  await visit('story');
  await press('Lovely', 'Book');
  for (const name of ['Ingredients', 'Recipes', 'Regulars', 'Story', 'Renown', 'Handbook']) {
    await press(name);
    await visit(`book ${name.toLowerCase()}`);
  }
  await press('Close');

  await load(busyShop());
  await expect(shop.button('Accept')).toBeVisible();
  await press('Book');
  await look('book orders', 'Orders');
  await page.setViewportSize({ width: 390, height: 844 });
  await press('Chores');
  await visit('chores');
  await press('Close for the day');
  await visit('close early');
  await press('Close anyway');
  await expect(shop.button('Sleep')).toBeVisible();
  await visit('evening');
  await press('Ledger', 'Singles');
  await visit('ledger and singles');
  await press(/^Upgrades/);
  await visit('upgrades');

  await press('Talismans');
  await expect(page.locator('.dot-button').first()).toBeVisible();
  await visit('desk');
  await look('figures', 'Figures');
  for (const dot of pathOf([...SHIPPED.talismans.values()][0].figure))
    await page.locator(`[data-dot="${dot}"]`).click();
  await expect(shop.button('Next figure')).toBeVisible();
  await visit('figure finished');
  await press('Seal it', /^Buy: Talisman ink/);
  await visit('seal');
  await press('New charm', /^Scribe/, 'Back', /^Charms/);
  await visit('charms');
  await press('Back', 'Leave');

  await load(morningAtTheHearth());
  await expect(shop.button('Replace')).toBeVisible();
  await visit('slots full');
  await press('Replace', 'Tend the hearth');
  await visit('review');
  await press('Onward', 'Arrange for me', 'Steeping pot');
  await visit('hearth');
  await look('skills', /^Skills/);
  await press('Leave');
  await load(complaintOnTheLastDay());
  await press('Replace');
  await expect(shop.button('Refund')).toBeVisible();
  await visit('complaint');
  await shop.closeEarly();
  await expect(shop.button('Keep the shop open')).toBeVisible();
  await visit('ending');
  await press('Keep the shop open');
  await look('no crate', 'Sleep');
  await press('Menu', 'Load', 'Backups');
  await visit('load');
  await shop.choose('Import a file', 'nonsense');
  await expect(shop.button('Close')).toBeVisible();
  await visit('message');
  await press('Close', 'Back', 'Practice cauldron');
  await visit('practice');

  await press('Leave', 'Menu');
}
