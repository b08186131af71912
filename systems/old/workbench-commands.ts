/** The panel's commands. */
import type { Resource } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Fields } from '#components/define.ts';
import { attach, despawn, each, get, has, read, setOwner, spawn } from '#components/entities.ts';
import { TOKEN_OF } from '#components/trade.ts';
import { type AnyStore, type ComponentName, DEFINITIONS, type World } from '#components/world.ts';
import { spawnPotion } from '#prefabs/brewing.ts';
import type { CommandOf, ItemKind } from '#systems/commands.ts';
import { shopOf } from '#systems/core/queries.ts';
import { EMPTY_MIX } from '#systems/effects/rules/step.ts';
import { changeBalance } from '#systems/trade/stock.ts';
import { TUNING } from '#systems/tuning.ts';
import { stockholderOf } from '#systems/workbench/queries.ts';

type Grant = CommandOf<'grant'>;

export function markTuned(world: World): void {
  const { Tuned } = world.components;
  const shop = shopOf(world);
  if (!has(world, shop, Tuned)) attach(world, shop, Tuned, { unlocked: [], stopped: [] });
}

export function tune(world: World, { key, value }: CommandOf<'tune'>): void {
  const { Tuning } = world.components;
  const overrides = { ...Tuning.overrides[shopOf(world)], [key]: value };
  if (value === TUNING[key].value) delete overrides[key];
  Tuning.overrides[shopOf(world)] = overrides;
}

/** The thing then arrives exactly as if it had been bought. */
function grantToken(world: World, { kind, item, amount }: Grant): void {
  attach(world, spawn(world, shopOf(world)), world.components[TOKEN_OF[kind]], { item, amount });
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
  };
  spawnPotion(world, shopOf(world), { ...taste, type: item, moves: [], shelf: [] });
}

const GRANTS: Record<ItemKind, (world: World, command: Grant) => void> = {
  ingredient: grantToken,
  crate: grantToken,
  building: grantBuilding,
  resource: grantResource,
  potion: grantPotion,
};

export const grant = (world: World, command: Grant): void => GRANTS[command.kind](world, command);

export function unlock(world: World, { part }: CommandOf<'unlock'>): void {
  const { unlocked } = world.components.Tuned;
  const shop = shopOf(world);
  unlocked[shop] = [...unlocked[shop], part];
}

export function switchSystem(world: World, { system, isOn }: CommandOf<'switchSystem'>): void {
  const { stopped } = world.components.Tuned;
  const shop = shopOf(world);
  const others = stopped[shop].filter((name) => name !== system);
  stopped[shop] = isOn ? others : [...others, system];
}

export function edit(world: World, command: CommandOf<'edit'>): void {
  const entity = get(world, command.entity);
  const name = command.component as ComponentName;
  const fields: Fields = DEFINITIONS[name].fields;
  // Parsed as loading would, so that the state is the same after a save.
  const value = fields[command.field].parse(command.value);
  const store: AnyStore = world.components[name];
  if (name === 'Owner') setOwner(world, entity, get(world, value as Serial));
  else attach(world, entity, store, { ...read(store, entity), [command.field]: value });
  attach(world, shopOf(world), world.components.Edited, {});
}
