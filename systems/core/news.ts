/** What the player is yet to be told. */
import type { NewsItem } from '#components/core.ts';
import { attach, detach } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { newsOf, shopOf } from './queries.ts';

export function setNews(world: World, items: readonly NewsItem[]): void {
  if (items.length === 0) detach(world, shopOf(world), world.components.News);
  else attach(world, shopOf(world), world.components.News, { items });
}

export const addNews = (world: World, item: NewsItem): void => setNews(world, [...newsOf(world), item]);
