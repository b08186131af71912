/** The day: its phase, purse, ledger and deliveries. */
import type { Tally } from '#components/core.ts';
import type { Mode } from '#components/core/limits.ts';
import { each, read } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { summarise, type Summary } from '#src/save/summary.ts';
import { type StatusView, statusViews } from '#src/statuses/view/statuses.ts';
import { actionView, type ActionView } from '#src/views/action.ts';
import { isEndingDue } from '#systems/calendar/index.ts';
import { isSandbox, shopOf } from '#systems/core/index.ts';
import { visitsToCome, visitsUnderWay } from '#systems/customers/index.ts';
import { arrivedCrates, ingredientsIn, shelfOf } from '#systems/ingredients/index.ts';
import { isRareFind, shelfSpaceOf } from '#systems/shelf/index.ts';
import { balanceOf } from '#systems/trade/index.ts';

export interface ShelfLosses {
  readonly spoiled: readonly string[];
  readonly overflowed: readonly string[];
}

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
  readonly onShelf: number;
  /** Of those, the rare finds, which take no room. */
  readonly rareFinds: number;
  /** Ingredients in crates that stand in the room, and in those still on their way. */
  readonly toUnpack: number;
  readonly onOrder: number;
  readonly deliveryKinds: readonly RowOf<'Delivery'>['kind'][];
  readonly shelfSpace: number;
  readonly lastNight: ShelfLosses;
  readonly isEndingDue: boolean;
  readonly sandbox: RowOf<'Sandbox'>['kind'] | null;
  readonly actions: Readonly<Record<'unpack' | 'openShop' | 'closeShop' | 'sleep' | 'ringBell' | 'petCat', ActionView>>;
}

/** Names of what left the shelf in the latest night. */
export function lastNightOf(world: World): ShelfLosses {
  const { spoiled, overflowed } = read(world.components.Campaign, shopOf(world));
  const nameOf = (id: string) => world.content.ingredients.get(id)?.name ?? id;
  return { spoiled: spoiled.map(nameOf), overflowed: overflowed.map(nameOf) };
}

export function dayView(world: World): DayView {
  const { Shop, Calendar, Ledger, Delivery, Sandbox } = world.components;
  const shop = shopOf(world);
  const summary = summarise(world);
  const arrived = arrivedCrates(world);
  const onTheirWay = each(world, Delivery).filter((crate) => !arrived.includes(crate));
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
    onShelf: shelfOf(world).length,
    rareFinds: shelfOf(world).filter((def) => isRareFind(world, def)).length,
    toUnpack: arrived.flatMap((crate) => ingredientsIn(world, crate)).length,
    onOrder: onTheirWay.reduce((sum, crate) => sum + Delivery.size[crate], 0),
    deliveryKinds: arrived.map((crate) => Delivery.kind[crate]),
    shelfSpace: shelfSpaceOf(world),
    lastNight: lastNightOf(world),
    isEndingDue: isEndingDue(world),
    sandbox: isSandbox(world) ? Sandbox.kind[shop] : null,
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
