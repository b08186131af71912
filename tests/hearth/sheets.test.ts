import { expect, test } from 'vitest';
import { loadContent } from '#src/content/load.ts';
import { changed, inspectContent } from '#tests/content/sheets.ts';
import { HEARTH_SHEETS } from '#tests/fixtures/hearth.ts';
import { SHIPPED } from '#tests/fixtures/monkey.ts';

test('the game has a hundred event and remedy cards, each with words of its own', () => {
  const cards = [...SHIPPED.events.values(), ...SHIPPED.remedies.values()];
  expect(new Set(cards.map(({ text }) => text).filter(Boolean)).size).toBeGreaterThanOrEqual(100);
});

test('energy may be written in any order and case, and kinds come out lowest first', () => {
  const cells = { own: '1 Spirit, 2 body + 1 body', accepts: 'Heart; body' };
  const { towers } = loadContent(changed(HEARTH_SHEETS, 'towers', 'garden', cells));
  expect(towers.get('garden')).toMatchObject({ own: [3, 0, 0, 1], accepts: ['body', 'heart'] });
});

test.each([
  ['towers', 'garden', { cost: '' }, 'cost', /A station needs this cell/],
  ['towers', 'sleep', { own: '2 bdoy' }, 'own', /Did you mean "body"/],
  ['towers', 'sleep', { status: 'weary' }, 'status', /Only a station/],
  ['towers', 'garden', { needs: 'plantr' }, 'needs', /Did you mean "planter"/],
  ['events', 'sweep', { gift: 'sugr' }, 'gift', /Did you mean "sugar"/],
  ['skills', 'early', { amount: '0.5' }, 'amount', /Only reach/],
  ['skills', 'early', { requires: 'strong' }, 'requires', /require each other/],
])('in %s, %s with %j is a fault', (sheet, id, cells, column, message) => {
  const { faults } = inspectContent(changed(HEARTH_SHEETS, sheet, id, cells));
  expect(faults).toMatchObject([{ column, message: expect.stringMatching(message) }]);
});
