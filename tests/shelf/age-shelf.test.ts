import { describe, expect, test } from 'vitest';
import { attach } from '#components/entities.ts';
import { loadContent } from '#src/content/load.ts';
import { shopOf } from '#systems/core/queries.ts';
import { ageShelf } from '#systems/shelf/age-shelf.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { changed } from '#tests/content/sheets.ts';
import { SHEETS } from '#tests/fixtures/content.ts';
import { customerIn, shelfIds, shopWith } from '#tests/fixtures/world.ts';

describe('ageShelf', () => {
  function nights(world, count) {
    attach(world, shopOf(world), world.components.NewDay, { day: 2 });
    for (let night = 0; night < count; night++) ageShelf(world);
    return shelfIds(world);
  }

  test('what keeps one night is gone after two', () => {
    const world = shopWith({ shelf: ['berry', 'sugar'] });
    expect(nights(world, 1)).toEqual(['berry', 'sugar']);
    expect(nights(world, 1)).toEqual(['sugar']);
    expect(world.components.Campaign.spoiled[shopOf(world)]).toEqual(['berry']);
  });

  test('the cold box keeps as many as it has room for', () => {
    const world = shopWith({ shelf: ['berry', 'berry'] });
    applyStatus(world, shopOf(world), 'chill');
    expect(nights(world, 9)).toEqual(['berry']);
  });

  test('the cold box takes what would spoil soonest', () => {
    const content = loadContent(changed(SHEETS, 'ingredients', 'sugar', { keeps: '3' }));
    const world = shopWith({ content, shelf: ['sugar', 'berry'] });
    applyStatus(world, shopOf(world), 'chill');
    expect(nights(world, 2)).toEqual(['sugar', 'berry']);
  });

  test('a full shelf gives up spare copies, and keeps the rare and what an order needs', () => {
    const world = shopWith({
      shelf: ['lily', 'sugar', 'sugar', 'pepper', 'pepper', 'yeast'],
      tuning: { shelfSpace: 2 },
    });
    customerIn(world, { order: { recipe: ['sugar', 'sugar'] } });
    expect(nights(world, 1)).toEqual(['lily', 'sugar', 'sugar']);
  });

  test('rare finds take no room, however many there are', () => {
    const shelf = ['lily', 'lily', 'lily', 'lily', 'sugar'];
    expect(nights(shopWith({ shelf, tuning: { shelfSpace: 1 } }), 1)).toEqual(shelf);
  });
});
