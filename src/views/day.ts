/** The day: its phase, purse, ledger and deliveries. */
import type { Mode } from '#components/data/commands.ts';
import { each } from '#components/entities.ts';
import type { Tally } from '#components/shop.ts';
import type { Entity, RowOf, World } from '#components/world.ts';
import { arrivedCrates, ingredientsIn, shelfOf } from '#queries/brewing.ts';
import { isEndingDue, weeksFestival } from '#queries/campaign.ts';
import { hasAcceptedOrder, visitsToCome, visitsUnderWay } from '#queries/customers.ts';
import { nightOnTheShelf, shelfSpaceOf } from '#queries/shelf.ts';
import { balanceOf, isSandbox, shopOf } from '#queries/shop.ts';
import { type Summary, summarise } from '#src/save/summary.ts';
import { type ActionView, actionView } from './action.ts';
import { type StatusView, statusViews } from './statuses.ts';

interface Losses {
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
  /** Orders that closing now would fail. */
  readonly promisesAtStake: number;
  readonly onShelf: number;
  /** Ingredients in crates that stand in the room, and in those still on their way. */
  readonly toUnpack: number;
  readonly onOrder: number;
  readonly deliveryKinds: readonly RowOf<'Delivery'>['kind'][];
  readonly shelfSpace: number;
  /** Names of what left the shelf last night, and of what will tonight. */
  readonly lastNight: Losses;
  readonly tonight: Losses;
  readonly festival: { readonly title: string; readonly inDays: number } | null;
  readonly isEndingDue: boolean;
  readonly sandbox: RowOf<'Sandbox'>['kind'] | null;
  /** Names of the ingredients that the supplier has from tomorrow. */
  readonly newTomorrow: readonly string[];
  readonly actions: Readonly<Record<'unpack' | 'openShop' | 'closeShop' | 'sleep' | 'ringBell' | 'petCat', ActionView>>;
}

function lossesOf(world: World): Pick<DayView, 'lastNight' | 'tonight'> {
  const { Campaign, Ingredient } = world.components;
  const shop = shopOf(world);
  const nameOf = (id: string) => world.content.ingredients.get(id)?.name ?? id;
  const namesOf = (items: readonly Entity[]) => items.map((item) => nameOf(Ingredient.id[item]));
  const { spoiling, overflowing } = nightOnTheShelf(world);
  return {
    lastNight: { spoiled: Campaign.spoiled[shop].map(nameOf), overflowed: Campaign.overflowed[shop].map(nameOf) },
    tonight: { spoiled: namesOf(spoiling), overflowed: namesOf(overflowing) },
  };
}

export function dayView(world: World): DayView {
  const { Shop, Calendar, Ledger, Delivery, Sandbox } = world.components;
  const shop = shopOf(world);
  const summary = summarise(world);
  const arrived = arrivedCrates(world);
  const onTheirWay = each(world, Delivery).filter((crate) => !arrived.includes(crate));
  const unlocking = [...world.content.ingredients.values()].filter(
    (def) => def.day === summary.day + 1 && def.weight > 0,
  );
  const festival = weeksFestival(world);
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
    onOrder: onTheirWay.reduce((sum, crate) => sum + Delivery.size[crate], 0),
    deliveryKinds: arrived.map((crate) => Delivery.kind[crate]),
    shelfSpace: shelfSpaceOf(world),
    ...lossesOf(world),
    festival: festival && { title: festival.story.title, inDays: festival.day - summary.day },
    isEndingDue: isEndingDue(world),
    sandbox: isSandbox(world) ? Sandbox.kind[shop] : null,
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
