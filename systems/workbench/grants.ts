/** What the panel can grant, and how each thing arrives. */
import { MAX_BALANCE } from '#components/core/limits.ts';
import { STRONGEST } from '#components/desk/shapes.ts';
import { MAX_COUNT } from '#components/effects/language.ts';
import { attach, despawn, each, spawn } from '#components/entities.ts';
import { TOKEN_OF } from '#components/trade.ts';
import { type Resource, RESOURCES } from '#components/trade/rows.ts';
import { type ItemKind, LARGEST_GRANT } from '#components/workbench/shapes.ts';
import type { Entity, World } from '#components/world.ts';
import { spawnPotion } from '#prefabs/brewing.ts';
import { BREWING, rackOf } from '#systems/brewing/index.ts';
import { isBuilt } from '#systems/buildings/index.ts';
import { gainCharm } from '#systems/charms/index.ts';
import { no, shopOf, tuned, unless, type Verdict, wholeNumberFrom } from '#systems/core/index.ts';
import { EMPTY_MIX } from '#systems/effects/rules/index.ts';
import { changeBalance } from '#systems/trade/index.ts';

interface Grant {
  readonly kind: ItemKind;
  readonly item: string;
  readonly amount: number;
}

const GRANT_RULES: Record<ItemKind, (world: World, command: Grant) => Verdict> = {
  ingredient: (world, { item, amount }) =>
    unless(world.content.ingredients.has(item), 'gone') ?? wholeNumberFrom(1, LARGEST_GRANT, amount),
  resource(world, { item, amount }) {
    const resource = RESOURCES.find((name) => name === item);
    if (resource === undefined) return no('gone');
    return unless(stockholderOf(world, resource) !== undefined, 'locked') ?? wholeNumberFrom(1, MAX_BALANCE, amount);
  },
  building(world, { item, amount }) {
    if (isBuilt(world, item)) return no('already there');
    return unless(world.content.buildings.has(item), 'gone') ?? wholeNumberFrom(1, 1, amount);
  },
  crate: (_world, { amount }) => wholeNumberFrom(1, LARGEST_GRANT, amount),
  potion: (world, { item, amount }) =>
    unless(world.content.potions.has(item), 'gone') ??
    unless(rackOf(world).length < tuned(world, BREWING.rackSize), 'rack full') ??
    wholeNumberFrom(0, MAX_COUNT, amount),
  charm: (world, { item, amount }) =>
    unless(world.content.charms.has(item), 'gone') ?? wholeNumberFrom(1, STRONGEST, amount),
};

export const refuseGrant = (world: World, command: Grant): Verdict => GRANT_RULES[command.kind](world, command);

/** Who keeps a resource: the shop, or else the first building that grows it. */
function stockholderOf(world: World, resource: Resource): Entity | undefined {
  const { Building, Stock } = world.components;
  return [shopOf(world), ...each(world, Building, Stock)].find((holder) => resource in Stock.amounts[holder]);
}

/** The thing then arrives exactly as if it had been bought. */
function grantToken(world: World, { kind, item, amount }: Grant): void {
  attach(world, spawn(world, shopOf(world)), world.components[TOKEN_OF[kind]], { item, amount, offer: null });
}

/** Its one-time offers go too, or the building could stand twice. */
function grantBuilding(world: World, command: Grant): void {
  const { Offer, Shop } = world.components;
  const shop = shopOf(world);
  for (const offer of each(world, Offer)) {
    const sellsIt = Offer.grants[offer] === 'building' && Offer.item[offer] === command.item;
    if (!sellsIt || Offer.limit[offer] !== 'once') continue;
    Shop.boughtOnce[shop] = [...Shop.boughtOnce[shop], Offer.id[offer]];
    despawn(world, offer);
  }
  grantToken(world, command);
}

function grantResource(world: World, { item, amount }: Grant): void {
  const holder = stockholderOf(world, item as Resource);
  if (holder !== undefined) changeBalance(world, holder, item as Resource, amount);
}

function grantPotion(world: World, { item, amount }: Grant): void {
  const taste = {
    counts: { ...EMPTY_MIX.counts, potency: amount },
    fired: false,
    ingredientCount: 0,
    lastSource: null,
    isMatched: false,
  };
  spawnPotion(world, shopOf(world), { ...taste, type: item, moves: [], shelf: [] });
}

const GRANTS: Record<ItemKind, (world: World, command: Grant) => void> = {
  ingredient: grantToken,
  crate: grantToken,
  building: grantBuilding,
  resource: grantResource,
  potion: grantPotion,
  charm: (world, { item, amount }) => gainCharm(world, item, amount),
};

export const grant = (world: World, command: Grant): void => GRANTS[command.kind](world, command);
