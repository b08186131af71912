/** The commands about the shop as a whole. */
import { MAX_SHOP_NAME_LENGTH } from '#components/core/limits.ts';
import { command } from './command.ts';
import { setNews } from './news.ts';
import { newsOf, shopOf } from './queries.ts';
import { unless, wholeNumberFrom } from './verdict.ts';
import * as z from 'zod/mini';

export const CORE_COMMANDS = {
  nameShop: command({
    schema: { name: z.string() },
    alsoIn: ['cellar', 'stage'],
    losesNothing: true,
    refuse: (_world, { name }) => wholeNumberFrom(1, MAX_SHOP_NAME_LENGTH, name.trim().length),
    apply(world, { name }) {
      world.components.Shop.name[shopOf(world)] = name.trim();
    },
  }),

  /** The oldest of the shop's news has been read. */
  dismissNews: command({
    schema: {},
    alsoIn: ['stage'],
    refuse: (world) => unless(newsOf(world).length > 0, 'gone'),
    apply: (world) => setNews(world, newsOf(world).slice(1)),
  }),
};
