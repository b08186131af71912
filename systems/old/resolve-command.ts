/** The one door. It takes one command a tick, so each is fully resolved by the schedule before the next is judged. */
import { CORE_STATUSES } from '#components/core/content.ts';
import type { Serial } from '#components/core/serial.ts';
import type { Prompt } from '#components/customers.ts';
import type { BrewStep } from '#components/effects/mix.ts';
import { attach, despawn, detach, get, only, serialOf } from '#components/entities.ts';
import { WORKBENCH_COMMANDS } from '#components/workbench/shapes.ts';
import type { World } from '#components/world.ts';
import { cauldronOf } from '#systems/brewing/queries.ts';
import type { Command } from '#systems/commands.ts';
import { setNews } from '#systems/core/news.ts';
import { dayOf, newsOf, shopOf } from '#systems/core/queries.ts';
import { letInWalkIn } from '#systems/customers/visits.ts';
import { changeBond, meet } from '#systems/regulars/bonds.ts';
import { applyStatus } from '#systems/statuses/lifecycle.ts';
import { changeBalance } from '#systems/trade/stock.ts';
import { CELLAR_HANDLERS } from './cellar-commands.ts';
import { closeShop, openShop, unpackCrates } from './day-commands.ts';
import { DESK_HANDLERS } from './desk-commands.ts';
import type { Handlers } from './handlers.ts';
import { HEARTH_HANDLERS } from './hearth-commands.ts';
import { refusalOf } from './refusals.ts';
import { edit, grant, markTuned, switchSystem, tune, unlock } from './workbench-commands.ts';

function actOnCauldron(world: World, step: BrewStep): void {
  attach(world, cauldronOf(world), world.components.BrewIntent, { step });
}

function cue(world: World, customer: Serial, prompt: Prompt, potion: Serial | null = null): void {
  attach(world, get(world, customer), world.components.Cue, { prompt, potion });
}

function wakeOn(world: World, day: number): void {
  attach(world, shopOf(world), world.components.NewDay, { day });
}

function petCat(world: World): void {
  const { Shop } = world.components;
  const shop = shopOf(world);
  if (!Shop.catPetted[shop]) applyStatus(world, shop, CORE_STATUSES.inspired);
  Shop.catPetted[shop] = true;
  world.events.push({ type: 'catPetted' });
}

/** Most handlers only attach a component, which a later system of the same tick answers. */
const HANDLERS: Handlers<Command> = {
  add: actOnCauldron,
  stir: actOnCauldron,
  stirWell: actOnCauldron,
  fire: actOnCauldron,
  brew: actOnCauldron,
  undo: actOnCauldron,
  redo: actOnCauldron,
  pour: actOnCauldron,
  useCauldron(world, { cauldron }) {
    detach(world, cauldronOf(world), world.components.InUse);
    attach(world, get(world, cauldron), world.components.InUse, {});
    world.events.push({ type: 'cauldronSwitched' });
  },
  pourAway(world, { potion }) {
    despawn(world, get(world, potion));
    world.events.push({ type: 'pouredAway' });
  },

  greet: (world, { customer }) => cue(world, customer, 'greeted'),
  accept: (world, { customer }) => cue(world, customer, 'accepted'),
  decline: (world, { customer }) => cue(world, customer, 'declined'),
  serve: (world, { customer, potion }) => cue(world, customer, 'offered a potion', potion),
  ringBell(world) {
    world.components.Arrivals.ticksToNext[shopOf(world)] = 0;
    world.events.push({ type: 'bellRung' });
  },

  buy(world, { offer }) {
    attach(world, get(world, offer), world.components.Transaction, { payer: serialOf(world, shopOf(world)) });
  },
  lean(world, { flavor }) {
    const { Supplier } = world.components;
    Supplier.leaning[only(world, Supplier)] = flavor;
  },
  unpack: unpackCrates,
  openShop,
  closeShop,
  sleep: (world) => wakeOn(world, dayOf(world) + 1),
  carryOn(world) {
    world.components.Campaign.endingSeen[shopOf(world)] = true;
  },
  dismissNews: (world) => setNews(world, newsOf(world).slice(1)),
  petCat,
  setMode(world, { mode }) {
    world.components.Shop.mode[shopOf(world)] = mode;
  },
  nameShop(world, { name }) {
    world.components.Shop.name[shopOf(world)] = name.trim();
  },

  ...DESK_HANDLERS,
  ...HEARTH_HANDLERS,
  ...CELLAR_HANDLERS,

  tune,
  grantCoins: (world, { amount }) => changeBalance(world, shopOf(world), 'coins', amount),
  setBond(world, { regular, bond }) {
    const known = meet(world, regular);
    if (known !== undefined) changeBond(world, regular, bond - world.components.Regular.bond[known], 'set');
  },
  spawnCustomer: letInWalkIn,
  skipToDay: (world, { day }) => wakeOn(world, day),
  grant,
  applyStatus: (world, { holder, status }) => applyStatus(world, get(world, holder), status),
  unlock,
  edit,
  switchSystem,
  markTuned,
};

export function resolveCommand(world: World): void {
  const command = world.commands.shift();
  if (!command) return;

  const refusal = refusalOf(world, command);
  if (refusal) {
    world.events.push({ type: 'refused', command, refusal });
    return;
  }
  world.events.push({ type: 'accepted', command });
  if (WORKBENCH_COMMANDS.includes(command.type)) markTuned(world);
  const handle = HANDLERS[command.type] as (world: World, command: Command) => void;
  handle(world, command);
}
