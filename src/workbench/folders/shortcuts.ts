/** Ways to get a game to where something can be tried. */
import type GUI from 'lil-gui';
import type { Content } from '#components/core/content.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import { each } from '#components/entities.ts';
import { FULL_BOND } from '#components/orders/shapes.ts';
import { RESOURCES } from '#components/trade/rows.ts';
import { ITEM_KINDS, type ItemKind, PARTS } from '#components/workbench/shapes.ts';
import type { Bench } from '#src/workbench/bench.ts';
import { addButtonBeside, addButtons, addPicker, choicesOf } from '#src/workbench/controls.ts';
import { entityChoices } from '#src/workbench/entity-names.ts';
import { dayOf } from '#systems/core/index.ts';

const USUAL_RENOWN = 200;
const USUAL_COINS = 100;
const USUAL_DAY = 7;
const FESTIVAL_CRATE = 24;

interface ItemList {
  rows(content: Content): Iterable<{ id: string; name: string }>;
  /** What the amount means, and a usual one; null where there can only be one. */
  readonly amount: readonly [label: string, usual: number] | null;
}

const ITEMS: Record<ItemKind, ItemList> = {
  ingredient: { rows: ({ ingredients }) => ingredients.values(), amount: ['how many', 2] },
  resource: { rows: () => RESOURCES.map((id) => ({ id, name: id })), amount: ['how many', 10] },
  building: { rows: ({ buildings }) => buildings.values(), amount: null },
  crate: { rows: () => [{ id: '', name: 'Arrives overnight' }], amount: ['ingredients', 12] },
  potion: { rows: ({ potions }) => potions.values(), amount: ['potency', 20] },
  charm: { rows: ({ charms }) => charms.values(), amount: ['strength', 1] },
};

const byName = (rows: Iterable<{ id: string; name: string }>) =>
  choicesOf([...rows].sort((first, second) => first.name.localeCompare(second.name)));

function addGrant(folder: GUI, bench: Bench): void {
  const wanted = { kind: 'ingredient' as ItemKind, amount: 1 };
  folder.add(wanted, 'kind', [...ITEM_KINDS]).onChange(followKind);
  const item = addPicker(folder, 'item', () => byName(ITEMS[wanted.kind].rows(bench.world().content)));
  const amountField = folder.add(wanted, 'amount').min(0).step(1);
  function followKind(): void {
    const { amount } = ITEMS[wanted.kind];
    const [label, usual] = amount ?? ['', 1];
    amountField
      .name(label)
      .setValue(usual)
      .show(amount !== null);
    item.update();
  }
  followKind();

  // An ingredient that a reload has just brought is most likely the one to try.
  let known = bench.sheets.inPlay.peek().ingredients;
  bench.sheets.inPlay.subscribe(({ ingredients }) => {
    const added = [...ingredients.keys()].findLast((id) => !known.has(id));
    known = ingredients;
    if (added === undefined || wanted.kind !== 'ingredient') return;
    item.update();
    item.value = added;
  });
  addButtons(folder, { grant: () => bench.send({ type: 'grant', ...wanted, item: item.value ?? '' }, 'Granted.') });
}

function addStatus(folder: GUI, bench: Bench): void {
  const status = addPicker(folder, 'status', () => byName(bench.world().content.statuses.values()));
  const holder = addPicker(folder, 'to', () => {
    const world = bench.world();
    return entityChoices(world, each(world, world.components.Stats));
  });
  const apply = () =>
    status.value &&
    holder.value &&
    bench.send({ type: 'applyStatus', holder: holder.value, status: status.value }, 'Applied.');
  addButtons(folder, { apply });
}

function addRelationship(folder: GUI, bench: Bench): void {
  const regular = addPicker(folder, 'regular', () =>
    byName([...bench.world().content.customers.values()].filter((def) => def.regular)),
  );
  const wanted = { bond: FULL_BOND };
  folder.add(wanted, 'bond', 0, FULL_BOND, 1);
  const setBond = () =>
    bench.send({ type: 'setBond', regular: regular.value ?? '', ...wanted }, `The bond is ${wanted.bond}.`);
  addButtons(folder, { 'set the bond': setBond });
}

function addScene(folder: GUI, bench: Bench): void {
  const scenes = () => [...bench.world().content.scenes.values()].map(({ id, title }) => ({ id, name: title }));
  const scene = addPicker(folder, 'scene', () => choicesOf(scenes()));
  addButtons(folder, { 'jump to scene': () => bench.send({ type: 'jumpToScene', id: scene.value ?? '' }) });
}

function addUnlocks(folder: GUI, bench: Bench): void {
  for (const [part, label] of Object.entries(PARTS)) {
    addButtons(folder, { [label]: () => bench.send({ type: 'unlock', part }, `${label} is unlocked.`) });
  }
}

/** With a crate for the three potions. The keeper goes on stage, unless an order is due first. */
function jumpToFestival(bench: Bench, week: number): void {
  const day = week * DAYS_PER_WEEK;
  if (day <= dayOf(bench.world())) return bench.say(`Day ${day} has begun already. Choose a later week.`, true);
  if (!bench.send({ type: 'grant', kind: 'crate', item: '', amount: FESTIVAL_CRATE })) return;
  bench.send({ type: 'skipToDay', day });
  bench.world().commands.push({ type: 'openShop' }, { type: 'enterContest' });
}

export function addShortcuts(gui: GUI, bench: Bench): void {
  const folder = gui.addFolder('Shortcuts');
  const wanted = { coins: USUAL_COINS, renown: USUAL_RENOWN, day: USUAL_DAY, week: 1, depth: 1 };
  addButtonBeside(folder.add(wanted, 'coins').min(1).step(1), 'grant coins', () =>
    bench.send({ type: 'grantCoins', amount: wanted.coins }),
  );
  addButtonBeside(folder.add(wanted, 'renown').min(1).step(1), 'grant renown', () =>
    bench.send({ type: 'grantRenown', amount: wanted.renown }),
  );
  addButtonBeside(folder.add(wanted, 'day').min(2).step(1), 'skip to day', () =>
    bench.send({ type: 'skipToDay', day: wanted.day }),
  );
  addButtonBeside(folder.add(wanted, 'week').min(1).step(1), 'jump to festival', () =>
    jumpToFestival(bench, wanted.week),
  );
  addButtonBeside(folder.add(wanted, 'depth').min(1).step(1), 'jump to depth', () =>
    bench.send({ type: 'jumpToDepth', depth: wanted.depth }),
  );
  addButtons(folder, { 'spawn a customer': () => bench.send({ type: 'spawnCustomer' }) });
  addGrant(folder.addFolder('Grant an item').close(), bench);
  addScene(folder.addFolder('Jump to a scene').close(), bench);
  addStatus(folder.addFolder('Apply a status').close(), bench);
  addRelationship(folder.addFolder('Set a relationship').close(), bench);
  addUnlocks(folder.addFolder('Unlock').close(), bench);
}
