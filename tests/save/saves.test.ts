import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { each } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { wrap } from '#src/save/envelope.ts';
import { SaveError } from '#src/save/errors.ts';
import { CURRENT_VERSION, migrate } from '#src/save/migrations.ts';
import { readSave, writeSave } from '#src/save/save-manager.ts';
import { hashState } from '#src/save/snapshot.ts';
import { summarise } from '#src/save/summary.ts';
import { cauldronOf, mixOf } from '#systems/brewing/queries.ts';
import { takeSnapshot } from '#systems/core/snapshot.ts';
import { priceOf } from '#systems/trade/queries.ts';
import { hungIds } from '#tests/fixtures/charms.ts';
import { CONTENT, SHEETS } from '#tests/fixtures/content.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';
import { add, customerIn, offerNamed, play, shelfIds, shopWith, stockOf } from '#tests/fixtures/world.ts';

function midBrew() {
  const world = shopWith({ shelf: ['sugar', 'yeast', 'pepper', 'pepper'], phase: 'evening', coins: 30, timber: 2 });
  play(world, { type: 'buy', offer: offerNamed(world, 'planter') }, add('sugar'), add('yeast'), { type: 'stir' });
  customerIn(world, { order: { wishes: ['mild'] } });
  return world;
}

/** A save changed by hand, with a checksum that matches. */
function tampered(change) {
  const { body } = JSON.parse(writeSave(midBrew()));
  change((name) => body.state.entities.find((entity) => entity[name]), body.state);
  return wrap('save', body);
}

describe('components', () => {
  test('a save made mid-brew restores the mix, with its waiting effects', () => {
    const world = midBrew();
    const loaded = readSave(writeSave(world), CONTENT).world;
    expect(hashState(loaded)).toBe(hashState(world));
    expect(mixOf(loaded, cauldronOf(loaded))).toMatchObject({
      counts: { sweet: 1, potency: 2 },
      waiting: [{ usesLeft: null }],
    });
  });

  test.each(['<b>"Ünï"</b>', '=1+1'])('a shop named %s keeps its name', (name) => {
    const world = shopWith();
    play(world, { type: 'nameShop', name });
    expect(summarise(readSave(Buffer.from(writeSave(world)), CONTENT).world).name).toBe(name);
  });
});

describe('files', () => {
  const good = writeSave(midBrew());

  test.each([
    ['indented, with Windows line ends', JSON.stringify(JSON.parse(good), null, 2).replaceAll('\n', '\r\n')],
    ['with a byte order mark', Buffer.from(`\uFEFF${good}`)],
    ['as UTF-16', Buffer.from(`\uFEFF${good}`, 'utf16le')],
  ])('one saved again %s is read', (_how, file) => {
    expect(hashState(readSave(file, CONTENT).world)).toBe(hashState(midBrew()));
  });

  test.each([
    ['empty', '', /is empty/],
    ['truncated', good.slice(0, 500), /cut short/],
    ['foreign', '{"level": 3}', /not an Emberwick save/],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), /not an Emberwick save/],
    ['a recording', wrap('recording', {}), /recording, not a save/],
    ['newer', good.replace(/"version":\d+/, '"version":99'), /newer Emberwick \(format 99/],
    ['edited', good.replace('"coins":10', '"coins":99'), /checksum/],
    ['over 10 MB', ' '.repeat(10_000_001), /larger than 10 MB/],
    ['nested absurdly deep', '['.repeat(1_000_000), /nested more than 32/],
  ])('one that is %s is refused with the cause', (_what, file, cause) => {
    expect(() => readSave(file, CONTENT)).toThrow(SaveError);
    expect(() => readSave(file, CONTENT)).toThrow(cause);
  });

  test.each([
    [
      'a dangling owner',
      (first) => Object.assign(first('Cost').Owner, { owner: 9999 }),
      /entity 9999, which does not exist/,
    ],
    [
      'negative stock',
      (first) => Object.assign(first('Shop').Stock.amounts, { coins: -1 }),
      /Stock\.amounts\.coins.*>=0/,
    ],
    [
      'a ring of owners',
      (first) => Object.assign(first('Offer').Owner, { owner: first('Cost').serial }),
      /not owned by/,
    ],
    ['no calendar', (first) => delete first('Shop').Calendar, /has Shop but no Calendar/],
    [
      'two shops',
      (first, state) => state.entities.push({ ...first('Shop'), serial: state.nextSerial++ }),
      /2 entities with Shop/,
    ],
    ['a reused serial', (first, state) => state.entities.push(first('Cost')), /same serial/],
    ['an unknown component', (first) => Object.assign(first('Shop'), { Cheat: {} }), /Cheat/],
    [
      'an unknown ingredient',
      (_first, state) => Object.assign(state.entities.findLast((entity) => entity.Ingredient).Ingredient, { id: 'x' }),
      /not among the ingredients/,
    ],
    [
      'a pot that was never filled',
      (first) => first('Cauldron').Cauldron.moves.push(add('pepper')),
      /not what was put in/,
    ],
    ['a waiting customer with no order', (first) => delete first('Customer').Order, /waiting with no order/],
  ])('a well-formed save with %s is refused with the cause', (_what, change, cause) => {
    expect(() => readSave(tampered(change), CONTENT)).toThrow(cause);
  });
});

describe('when the sheets change between save and load', () => {
  const rowsOf = (name) => SHEETS[name].split('\n');
  const without = (name, ...ids) => ({
    [name]: rowsOf(name)
      .filter((row) => !ids.includes(row.split('\t')[0]))
      .join('\n'),
  });
  const loadWith = (...changes) => readSave(writeSave(midBrew()), loadContent(Object.assign({}, SHEETS, ...changes)));

  test('reordered and added rows leave the same items', () => {
    const [header, ...rows] = rowsOf('ingredients');
    const { world, notes } = loadWith({
      ingredients: [header, 'salt\tSalt\tflavor\t1 salty\t\t\t\t\tcommon', ...rows.reverse()].join('\n'),
    });
    expect(notes).toEqual([]);
    expect(shelfIds(world)).toEqual(['pepper', 'pepper']);
    expect(stockOf(world).coins).toBe(10);
    expect(mixOf(world, cauldronOf(world)).counts.potency).toBe(2);
    expect(offerNamed(world, 'planter')).toBeUndefined();
  });

  test('a deleted ingredient is refunded and explained, and the pot that held it is emptied onto the shelf', () => {
    const { world, notes } = loadWith(without('ingredients', 'yeast'));
    const refund = stockOf(world).coins - 10;
    expect(refund).toBeGreaterThan(0);
    expect(shelfIds(world)).toEqual(['sugar', 'pepper', 'pepper']);
    expect(notes).toEqual([
      expect.stringMatching(/back on the shelf/),
      expect.stringContaining(`“yeast” no longer exists. You got ${refund} coins`),
    ]);
  });

  test('a deleted upgrade is refunded at what it cost', () => {
    const { world, notes } = loadWith(without('buildings', 'planter'), without('offers', 'planter', 'pick', 'rim'));
    expect(stockOf(world)).toEqual({ coins: 30, timber: 2 });
    expect(each(world, world.components.Building)).toEqual([]);
    expect(notes).toEqual([expect.stringMatching(/20 coins and 2 timber/)]);
  });

  test('an order for a deleted wish is cancelled', () => {
    const { world, notes } = loadWith(without('wishes', 'mild'));
    expect(each(world, world.components.Customer)).toEqual([]);
    expect(notes).toEqual([expect.stringMatching(/order of Ann/)]);
  });

  test('new prices apply, and the result saves and loads again', () => {
    const { world } = loadWith({ offers: SHEETS.offers.replace('3 coins', '4 coins') });
    expect(priceOf(world, offerNamed(world, 'timber'))).toEqual([{ resource: 'coins', amount: 4 }]);
    expect(hashState(readSave(writeSave(world), world.content).world)).toBe(hashState(world));
  });
});

describe('versions', () => {
  const folder = new URL('../fixtures/saves/', import.meta.url);

  test('migrations run in order, from the save’s version on', () => {
    const chain = ['two', 'three', 'four'].map((name) => (state) => [...state, name]);
    expect([1, 3, 4].map((version) => migrate([], version, chain))).toEqual([['two', 'three', 'four'], ['four'], []]);
  });

  test('there is a frozen save for each version', () => {
    expect(readdirSync(folder).filter((file) => file.startsWith('version-'))).toEqual(
      Array.from({ length: CURRENT_VERSION }, (_, index) => `version-${index + 1}.json`),
    );
  });

  test.each([
    [1, { name: 'The Frozen Flask', day: 12, phase: 'open' }],
    [2, { day: 12, phase: 'morning', isTuned: true }],
    [3, { day: 17, phase: 'evening' }],
    [4, { day: 12, phase: 'morning' }],
    [5, { day: 12, phase: 'morning' }],
  ])('the frozen save of version %i opens whole', (version, summary) => {
    const file = readFileSync(new URL(`version-${version}.json`, folder));
    const { world, notes } = readSave(file, SHIPPED);
    const frozen = migrate(JSON.parse(file.toString()).body.state, version).entities;
    // Offers and the haul's weight follow today's sheets, and a blow is broken off. All else is the player's.
    const owned = (entities) =>
      entities
        .filter((entity) => !entity.Offer && !entity.Cost && entity.Status?.id !== 'laden')
        .map(({ Attack: _blow, ...rest }) => rest);
    const isLaden = (entities) => entities.some((entity) => entity.Status?.id === 'laden');
    expect(isLaden(takeSnapshot(world).entities)).toBe(isLaden(frozen));
    expect(notes).toEqual([]);
    expect(owned(takeSnapshot(world).entities)).toMatchObject(owned(frozen));
    expect(summarise(world)).toMatchObject(summary);
  });

  test('format 4 splits the shop of format 3, and loses none of its rows', () => {
    const { state } = JSON.parse(readFileSync(new URL('version-3.json', folder), 'utf8')).body;
    const { entities } = migrate(state, 3);
    // The rows that are left out are rewritten, and have tests of their own.
    const rowsIn = (list) =>
      list.flatMap(
        ({
          serial: _serial,
          Ledger: _ledger,
          Supplier: _supplier,
          Campaign: _campaign,
          Cauldron: _pot,
          Charm: _charm,
          Status: _status,
          ...rows
        }) => Object.values(rows),
      );
    const namesWith = (name) => Object.keys(entities.find((entity) => entity[name]));
    expect(rowsIn(entities)).toEqual(
      expect.arrayContaining(rowsIn(state.entities).map((row) => expect.objectContaining(row))),
    );
    expect(namesWith('Hearth').sort()).toEqual(['Diary', 'Hearth', 'LaidByHand', 'Practice', 'serial']);
    expect(namesWith('Desk').sort()).toEqual(['Desk', 'Tablet', 'serial']);
    expect(namesWith('CellarRecord').sort()).toEqual(['CellarRecord', 'serial']);
  });

  test.each([1, 2, 3, 4])('each status of format %i is as old as it was, and has as long left', (version) => {
    const { state } = JSON.parse(readFileSync(new URL(`version-${version}.json`, folder), 'utf8')).body;
    const { entities } = migrate(state, version);
    const { tick } = entities.find(({ Shop }) => Shop).StatusClock;
    const statusesIn = (list) => list.flatMap(({ Status }) => Status ?? []);
    const counted = statusesIn(entities).map(({ since, until, ...status }) => ({
      ...status,
      age: tick - since,
      ticksLeft: until === null ? null : until - tick,
    }));
    expect(counted).not.toEqual([]);
    expect(counted).toEqual(statusesIn(state.entities));
  });

  test.each([2, 3])('the charms that hung in format %i still hang, in their order', (version) => {
    const { world } = readSave(readFileSync(new URL(`version-${version}.json`, folder)), SHIPPED);
    expect(hungIds(world)).toEqual(['ember-knot', 'honey-drop', 'magpies-coin', 'hearth-song']);
  });

  test.each([
    ['nothing changed', () => {}, false],
    ['a changed tunable', (first) => Object.assign(first('Shop').Tuning, { overrides: { rackSize: 2 } }), true],
  ])('a save of version 1 with %s is marked accordingly', (_what, change, isTuned) => {
    const old = tampered(change).replace(/"version":\d+/, '"version":1');
    expect(summarise(readSave(old, CONTENT).world).isTuned).toBe(isTuned);
  });

  test.each([null, 3, { entities: 3 }, { entities: [null, { Regular: { changes: [null] } }] }])(
    'a save of version 1 whose state is %j is refused with a cause',
    (state) => {
      const old = wrap('save', { state }).replace(/"version":\d+/, '"version":1');
      expect(() => readSave(old, CONTENT)).toThrow(SaveError);
    },
  );
});
