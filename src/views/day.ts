/** The day: its phase, purse, ledger and deliveries. */
import type { Mode } from '#components/data/commands.ts';
import { each } from '#components/entities.ts';
import type { Tally } from '#components/shop.ts';
import type { World } from '#components/world.ts';
import { arrivedCrates, ingredientsIn, shelfOf } from '#queries/brewing.ts';
import { hasAcceptedOrder, visitsToCome, visitsUnderWay } from '#queries/customers.ts';
import { balanceOf, shopOf } from '#queries/shop.ts';
import { type Summary, summarise } from '#src/save/summary.ts';
import { type ActionView, actionView } from './action.ts';
import { type StatusView, statusViews } from './statuses.ts';

export interface DayView extends Summary {
  readonly mode: Mode;
  readonly progress: number;
  readonly timber: number;
  readonly statuses: readonly StatusView[];
  readonly catPetted: boolean;
  readonly ledger: Tally;
  readonly servedAllTime: number;
  readonly visitsToCome: number;
  readonly visitsUnderWay: number;
  /** Orders that closing now would fail. */
  readonly promisesAtStake: number;
  readonly onShelf: number;
  /** Ingredients in crates that stand in the room, and in those still on their way. */
  readonly toUnpack: number;
  readonly onOrder: number;
  readonly isGift: boolean;
  /** Names of the ingredients that the supplier has from tomorrow. */
  readonly newTomorrow: readonly string[];
  readonly actions: Readonly<Record<'unpack' | 'openShop' | 'closeShop' | 'sleep' | 'ringBell' | 'petCat', ActionView>>;
}

export function dayView(world: World): DayView {
  const { Shop, Calendar, Ledger, Delivery } = world.components;
  const shop = shopOf(world);
  const summary = summarise(world);
  const arrived = arrivedCrates(world);
  const onTheirWay = each(world, Delivery).filter((crate) => !arrived.includes(crate));
  const unlocking = [...world.content.ingredients.values()].filter(
    (def) => def.day === summary.day + 1 && def.weight > 0,
  );
  const action = (type: keyof DayView['actions']) => actionView(world, { type });
  return {
    ...summary,
    mode: Shop.mode[shop],
    progress: Calendar.progress[shop],
    timber: balanceOf(world, shop, 'timber'),
    statuses: statusViews(world, shop),
    catPetted: Shop.catPetted[shop],
    ledger: Ledger.today[shop],
    servedAllTime: Ledger.allTime[shop].served,
    visitsToCome: visitsToCome(world),
    visitsUnderWay: visitsUnderWay(world).length,
    promisesAtStake: visitsUnderWay(world).filter((customer) => hasAcceptedOrder(world, customer)).length,
    onShelf: shelfOf(world).length,
    toUnpack: arrived.flatMap((crate) => ingredientsIn(world, crate)).length,
    onOrder: onTheirWay.flatMap((crate) => ingredientsIn(world, crate)).length,
    isGift: arrived.some((crate) => Delivery.gift[crate]),
    newTomorrow: unlocking.map((def) => def.name),
    actions: {
      unpack: action('unpack'),
      openShop: action('openShop'),
      closeShop: action('closeShop'),
      sleep: action('sleep'),
      ringBell: action('ringBell'),
      petCat: action('petCat'),
    },
  };
}
