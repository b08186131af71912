/** Packs belong to a game, and what a game owns outlasts its rows. */
import { describe, expect, test } from 'vitest';
import { attach, each, read } from '#components/entities.ts';
import { spawnRegular } from '#prefabs/customers.ts';
import { loadContent, packsOf } from '#src/content/load.ts';
import { Recorder, Replay } from '#src/save/recording.ts';
import { readSave, refit, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { shopOf } from '#systems/core/queries.ts';
import { tuned } from '#systems/core/tunables.ts';
import { PRICES } from '#systems/ingredients/tuning.ts';
import { balanceOf } from '#systems/trade/queries.ts';
import { openShell } from '#tests/app/shell.ts';
import { changed } from '#tests/content/sheets.ts';
import { charmInDrawer } from '#tests/fixtures/charms.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { play, potionOnRack, shelfIds, shopWith } from '#tests/fixtures/world.ts';
import { useFreshBrowser } from '#tests/save/tabs.ts';
import { SALT, sourceOf, withPack } from './packs.ts';

useFreshBrowser();

const rowsOf = (world, name) =>
  each(world, world.components[name]).map((entity) => read(world.components[name], entity));
const removing = (name, id) => ({ [`${name}.tsv`]: `id | remove \n ${id} | yes` });

async function saltyShop() {
  return shopWith({ content: await withPack(SALT), shelf: ['salt', 'salt', 'sugar'], phase: 'open' });
}

test('a save opens whole where the pack has never been seen', async () => {
  const world = await saltyShop();
  const loaded = readSave(writeSave(world), CONTENT);
  expect(loaded.notes).toEqual([]);
  expect(writeSave(loaded.world)).toBe(writeSave(world));
});

test('a save without packs gets none from the game that is running', async () => {
  const { world } = readSave(writeSave(shopWith()), await withPack(SALT));
  expect(world.content).toEqual(CONTENT);
});

test('a pack keeps up with the shipped columns that it does not name', async () => {
  const save = writeSave(shopWith({ content: await withPack({ 'ingredients.tsv': 'id | day \n sugar | 2' }) }));
  const { world } = readSave(save, loadContent(changed(SHEETS, 'ingredients', 'sugar', { base: '5 sweet' })));
  expect(world.content.ingredients.get('sugar')).toMatchObject({ day: 2, base: [{ count: 5 }] });
});

test('a row that no longer fits the shipped content is left out, explained, and kept in the pack', async () => {
  const content = await withPack({ ...SALT, 'offers.tsv': 'id | item \n pick | berry' });
  const later = loadContent({ ...SHEETS, ingredients: SHEETS.ingredients.replace(/\nberry.*/, '') });
  const { world, notes } = readSave(writeSave(shopWith({ content, shelf: ['salt'] })), later);
  expect(shelfIds(world)).toEqual(['salt']);
  expect(notes).toEqual([expect.stringMatching(/offers.tsv.*berry/)]);
  expect(packsOf(world.content)).toEqual(packsOf(content));
});

test('a rare ingredient whose row has gone is paid for as rare', async () => {
  const before = await saltyShop();
  const { world, notes } = refit(writeSave(before), CONTENT);
  const gain = balanceOf(world, shopOf(world), 'coins') - balanceOf(before, shopOf(before), 'coins');
  expect(gain).toBe(2 * tuned(world, PRICES.rarePrice));
  expect(notes).toEqual([expect.stringMatching(new RegExp(`salt.*${gain}`))]);
});

describe.each([
  ['Regular', 'customers', 'bob', (world) => spawnRegular(world, 'bob', 3)],
  ['Charm', 'charms', 'ember', (world) => charmInDrawer(world, 'ember', { strength: 2 })],
  [
    'Charmed',
    'potions',
    'sleep',
    (world) =>
      attach(world, potionOnRack(world, {}, 'sleep'), world.components.Charmed, {
        charms: [{ id: 'ember', strength: 2 }],
      }),
  ],
  ['Potion', 'potions', 'sleep', (world) => potionOnRack(world, { potency: 7 }, 'sleep')],
])('a %s whose row goes', (component, name, id, give) => {
  async function without() {
    const before = shopWith();
    give(before);
    return { before, ...refit(writeSave(before), await withPack(removing(name, id))) };
  }

  test('is explained', async () => {
    expect((await without()).notes).toEqual([expect.stringContaining(id)]);
  });

  test('comes back as it was with the row', async () => {
    const { before, world } = await without();
    const reopened = readSave(writeSave(world), CONTENT).world;
    expect(rowsOf(refit(writeSave(reopened), CONTENT).world, component)).toEqual(rowsOf(before, component));
  });
});

test('a recording plays to the same end where the pack has never been seen', async () => {
  const recorder = new Recorder(await saltyShop());
  recorder.world.commands.push({ type: 'grant', kind: 'ingredient', item: 'salt', amount: 1 });
  recorder.tick();
  const replay = new Replay(recorder.write(), CONTENT);
  while (!replay.isOver) replay.tick();
  expect(shelfIds(replay.world).filter((id) => id === 'salt')).toHaveLength(3);
  expect(hashState(replay.world)).toBe(replay.recordedHash);
});

test('a pack that is added in one slot leaves another as it was', async () => {
  const { shell, content, loop, change } = openShell();
  await change(() => shell.newGame());
  await change(() => shell.quitToTitle());
  await change(() => shell.newGame());
  await content.addPack(sourceOf(SALT));
  await change(() => shell.quitToTitle());
  await change(() => shell.load(1));
  expect(packsOf(loop.driver.world.content)).toEqual([]);
  await change(() => shell.quitToTitle());
  await change(() => shell.load(2));
  expect(loop.driver.world.content.ingredients.has('salt')).toBe(true);
});

test('a save does not tell where the pack was kept', async () => {
  const content = await withPack({ '/home/someone/ingredients.tsv': SALT['ingredients.tsv'] });
  expect(writeSave(shopWith({ content }))).not.toContain('someone');
});

test('what was ripe in a building that goes is mentioned', async () => {
  const before = shopWith();
  play(
    before,
    { type: 'grant', kind: 'building', item: 'planter', amount: 1 },
    { type: 'grant', kind: 'resource', item: 'herbs', amount: 2 },
  );
  const offers = 'id | requires | remove \n planter | | yes \n pick | | yes \n rim | (none) |';
  const { notes } = refit(
    writeSave(before),
    await withPack({ ...removing('buildings', 'planter'), 'offers.tsv': offers }),
  );
  expect(notes).toContainEqual(expect.stringContaining('not yet bought from “planter”'));
});
