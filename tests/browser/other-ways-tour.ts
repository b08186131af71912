/** The tour's way through market week and the puzzles, from the title. */
import { writeSave } from '#src/save/save-manager.ts';
import { SHORT_SEARCHES } from '#tests/fixtures/lively.ts';
import { afterDays, NO_QUOTA, weekWith } from '#tests/fixtures/market.ts';
import { add } from '#tests/fixtures/world.ts';
import { expect } from './shop.ts';

export async function tourOtherWays(page, shop, visit) {
  const press = async (...names) => {
    for (const name of names) await shop.click(name);
  };
  const look = async (screen, sign) => {
    await expect(shop.button(sign)).toBeVisible();
    await visit(screen);
  };

  await press('Puzzles', 'Full hooks');
  await look('puzzle book', /^The Long Sleep/);
  await press('Make a puzzle', /^Wormwood/, /^Star Mercury/, 'Charms', /^Hush Bell/);
  await look('puzzle editor', 'Try it');
  await press('Back', 'Odd weather', /^Thunder About/);
  await look('puzzle', /^Moon Honey/);
  await shop.brew([add('moon-honey'), add('cliff-chalk')]);
  await press('Show the best');
  await look('puzzle result', 'Next puzzle');
  await press('Try again', 'Leave', 'Market week');
  await look('market week', 'Start the week');
  await press('Back', 'Load');
  await shop.choose(
    'Import a file',
    writeSave(afterDays(weekWith({ tuning: { ...NO_QUOTA, ...SHORT_SEARCHES } }), 2, 'novice')),
  );
  await look('market morning', 'Unpack');
  await press('Menu', 'Load');
  await shop.choose(
    'Import a file',
    writeSave(afterDays(weekWith({ tuning: { firstQuota: 2, quotaRise: 3, ...SHORT_SEARCHES } }), 7, 'novice')),
  );
  await look('week over', 'Another go');
  await press('Kits and history', 'History');
  await look('market history', 'Play it again');
}
