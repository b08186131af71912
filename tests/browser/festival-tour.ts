/** The finale's screens, which are the fullest of any contest's. */
import { writeSave } from '#src/save/save-manager.ts';
import { expect, gameWith } from './shop.ts';

/** The shop is open on a festival's day, with nobody due. */
export function festivalDay(day) {
  const shelf = ['wormwood', 'moon-honey', 'ember-chili', 'glow-berry'].flatMap((id) => Array(6).fill(id));
  return gameWith({ day, phase: 'open', shelf });
}

export async function tourFestival(page, shop, visit) {
  const press = async (...names) => {
    for (const name of names) await shop.click(name);
  };
  await press('Load');
  await shop.choose('Import a file', writeSave(festivalDay(28)));
  await press('Poster');
  await visit('poster');
  await press('Close', 'To the stage', 'Skip');
  await visit('welcome');
  await press('Round 1');
  await expect(shop.button('Pass')).toBeVisible();
  await visit('round');
  await press('Pass', 'Pass', 'Skip');
  await visit('tasting');
  await press('Round 2', 'Pass', 'Pass', 'Skip', 'Round 3', 'Pass', 'Pass', 'Skip', 'The flame');
  await expect(page.locator('.spoken')).toContainText('Lamps down');
  await press('Skip');
  await visit('podium');
  await press('Choose a charm');
  await visit('draft');
}
