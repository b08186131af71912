/** The sheets that Vite builds into the page. */
import type { Content } from '#components/data/content.ts';
import buildings from '#assets/buildings.tsv?raw';
import customers from '#assets/customers.tsv?raw';
import ingredients from '#assets/ingredients.tsv?raw';
import offers from '#assets/offers.tsv?raw';
import potions from '#assets/potions.tsv?raw';
import statuses from '#assets/statuses.tsv?raw';
import stories from '#assets/stories.tsv?raw';
import wishes from '#assets/wishes.tsv?raw';
import { loadContent } from './load.ts';

export function loadBundledContent(): Content {
  return loadContent({ ingredients, statuses, offers, buildings, customers, wishes, potions, stories });
}
