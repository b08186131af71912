/** Whether a command is legal. A greyed-out button and a refused command both come from here. */
import type { Serial } from '#components/core/serial.ts';
import type { CustomerState } from '#components/customers.ts';
import { find } from '#components/entities.ts';
import { FULL_BOND } from '#components/orders/shapes.ts';
import { COMMANDS_ANSWERED_BY } from '#components/workbench/shapes.ts';
import type { World } from '#components/world.ts';
import { arrivedCrates, rackOf } from '#systems/brewing/queries.ts';
import { refuseBrew, refuseMove, refusePour, refuseRedo, refuseUndo } from '#systems/brewing/refusals.ts';
import { CELLAR_RULES, refuseWhileBelow } from '#systems/cellar/commands.ts';
import { type Command, LAST_DAY, MAX_BALANCE, MAX_SHOP_NAME_LENGTH } from '#systems/commands.ts';
import { dayOf, isSandbox, newsOf, phaseOf, shopOf, tuned } from '#systems/core/queries.ts';
import { during, no, type Rules, unless, type Verdict, wholeNumberFrom } from '#systems/core/verdict.ts';
import { DESK_RULES } from '#systems/desk/commands.ts';
import { HEARTH_RULES } from '#systems/hearth/commands.ts';
import { isEndingDue } from '#systems/orders/festivals.ts';
import { customersInShop, isPacked, visitsToCome } from '#systems/orders/queries.ts';
import { isUnlocked, offerDef, shortfallOf } from '#systems/trade/queries.ts';
import {
  refuseEdit,
  refuseGrant,
  refuseStatus,
  refuseSwitch,
  refuseTune,
  refuseUnlock,
} from '#systems/workbench/grants.ts';
import { stoppedSystems } from '#systems/workbench/queries.ts';

/** In a sandbox there is only the cauldron, or the tablet. */
const SANDBOX_COMMANDS: readonly Command['type'][] = [
  'add',
  'stir',
  'stirWell',
  'fire',
  'brew',
  'undo',
  'redo',
  'pour',
  'chooseLevel',
  'chooseGenerated',
  'chooseFigure',
  'stroke',
  'undoStroke',
  'redoStroke',
  'restartFigure',
  'petCat',
  'tune',
];

function onRack(world: World, serial: Serial): Verdict {
  const potion = find(world, serial);
  return unless(potion !== undefined && rackOf(world).includes(potion), 'gone');
}

function inState(world: World, serial: Serial, ...states: CustomerState[]): Verdict {
  const { Customer } = world.components;
  const customer = find(world, serial, Customer);
  if (customer === undefined) return no('gone');
  return unless(states.includes(Customer.state[customer]), 'not ready');
}

function refuseBuy(world: World, serial: Serial): Verdict {
  const { Offer } = world.components;
  const offer = find(world, serial, Offer);
  if (offer === undefined || Offer.grants[offer] === 'potion') return no('gone');
  const def = offerDef(world, offer);
  if (!isUnlocked(world, def)) return no('locked');
  if (!def.phases.includes(phaseOf(world))) return no('wrong time of day');
  if (Offer.soldOut[offer]) return no('sold out');
  if (def.grants === 'round' && customersInShop(world).length === 0) return no('nobody here');
  const missing = shortfallOf(world, offer, shopOf(world));
  return missing.length > 0 ? { reason: 'cannot afford', missing } : null;
}

const RULES: Rules<Command> = {
  add: refuseMove,
  stir: refuseMove,
  stirWell: refuseMove,
  fire: refuseMove,
  brew: refuseBrew,
  undo: refuseUndo,
  redo: refuseRedo,
  pour: (world, { recipe }) => refusePour(world, recipe),
  useCauldron: (world, { cauldron }) => unless(find(world, cauldron, world.components.Cauldron) !== undefined, 'gone'),
  pourAway: (world, { potion }) => onRack(world, potion),

  greet: (world, { customer }) => inState(world, customer, 'ready'),
  accept: (world, { customer }) => inState(world, customer, 'ordering'),
  decline: (world, { customer }) => inState(world, customer, 'ordering', 'waiting', 'complaining'),
  serve: (world, { customer, potion }) => inState(world, customer, 'ordering', 'waiting') ?? onRack(world, potion),
  ringBell: (world) =>
    during(world, 'open') ??
    unless(visitsToCome(world) > 0, 'nobody coming') ??
    unless(customersInShop(world).length < tuned(world, 'crowdLimit'), 'crowded'),

  buy: (world, { offer }) => refuseBuy(world, offer),
  lean: (world) => during(world, 'evening'),
  unpack: (world) => unless(arrivedCrates(world).length > 0, 'nothing to unpack'),
  openShop: (world) => during(world, 'morning'),
  closeShop: (world) => during(world, 'open'),
  sleep: (world) => during(world, 'evening'),
  carryOn: (world) => unless(isEndingDue(world), 'wrong time of day'),
  dismissNews: (world) => unless(newsOf(world).length > 0, 'gone'),
  petCat: () => null,
  setMode: () => null,
  nameShop: (_world, { name }) => wholeNumberFrom(1, MAX_SHOP_NAME_LENGTH, name.trim().length),

  ...DESK_RULES,
  ...HEARTH_RULES,
  ...CELLAR_RULES,

  tune: (_world, command) => refuseTune(command),
  grantCoins: (_world, { amount }) => wholeNumberFrom(1, MAX_BALANCE, amount),
  setBond: (world, { regular, bond }) =>
    unless(Boolean(world.content.customers.get(regular)?.regular), 'gone') ?? wholeNumberFrom(0, FULL_BOND, bond),
  spawnCustomer: (world) => during(world, 'open') ?? unless(!isPacked(world), 'crowded'),
  skipToDay: (world, { day }) => wholeNumberFrom(dayOf(world) + 1, LAST_DAY, day),
  grant: refuseGrant,
  applyStatus: refuseStatus,
  unlock: refuseUnlock,
  edit: refuseEdit,
  switchSystem: (_world, command) => refuseSwitch(command),
  markTuned: () => null,
};

function isUnanswered(world: World, { type }: Command): boolean {
  return stoppedSystems(world).some((system) => COMMANDS_ANSWERED_BY.get(system)?.includes(type));
}

/** Why this command would be refused now, or null if it would be carried out. */
export function refusalOf(world: World, command: Command): Verdict {
  if (isSandbox(world) && !SANDBOX_COMMANDS.includes(command.type)) return no('not here');
  if (isUnanswered(world, command)) return no('switched off');
  const rule = RULES[command.type] as (world: World, command: Command) => Verdict;
  return refuseWhileBelow(world, command) ?? rule(world, command);
}
