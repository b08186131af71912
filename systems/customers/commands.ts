/** What the keeper can do to customers. */
import { MODES } from '#components/core/limits.ts';
import type { Serial } from '#components/core/serial.ts';
import type { CustomerState, Prompt } from '#components/customers.ts';
import { attach, find, get } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { onRack } from '#systems/brewing/index.ts';
import { allow, command, during, no, serial, shopOf, tuned, unless, type Verdict } from '#systems/core/index.ts';
import { customersInShop, visitsToCome } from './queries.ts';
import { CUSTOMERS } from './tuning.ts';
import * as z from 'zod/mini';

function inState(world: World, who: Serial, ...states: CustomerState[]): Verdict {
  const { Customer } = world.components;
  const customer = find(world, who, Customer);
  if (customer === undefined) return no('gone');
  return unless(states.includes(Customer.state[customer]), 'not ready');
}

function cue(world: World, customer: Serial, prompt: Prompt, potion: Serial | null = null): void {
  attach(world, get(world, customer), world.components.Cue, { prompt, potion });
}

/** A word to a customer who is in one of these states. */
const word = (prompt: Prompt, ...states: CustomerState[]) =>
  command({
    schema: { customer: serial },
    answeredBy: ['answerCues'],
    refuse: (world, { customer }) => inState(world, customer, ...states),
    apply: (world, { customer }) => cue(world, customer, prompt),
  });

export const CUSTOMER_COMMANDS = {
  greet: { ...word('greeted', 'ready'), losesNothing: true },
  accept: word('accepted', 'ordering'),
  decline: word('declined', 'ordering', 'waiting', 'complaining'),

  serve: command({
    schema: { customer: serial, potion: serial },
    answeredBy: ['answerCues', 'settleTransactions'],
    refuse: (world, { customer, potion }) => inState(world, customer, 'ordering', 'waiting') ?? onRack(world, potion),
    apply: (world, { customer, potion }) => cue(world, customer, 'offered a potion', potion),
  }),

  ringBell: command({
    schema: {},
    refuse: (world) =>
      during(world, 'open') ??
      unless(visitsToCome(world) > 0, 'nobody coming') ??
      unless(customersInShop(world).length < tuned(world, CUSTOMERS.crowdLimit), 'crowded'),
    apply(world) {
      world.components.Arrivals.ticksToNext[shopOf(world)] = 0;
      world.events.push({ type: 'bellRung' });
    },
  }),

  setMode: command({
    schema: { mode: z.enum(MODES) },
    alsoIn: ['cellar', 'stage'],
    refuse: allow,
    apply(world, { mode }) {
      world.components.Shop.mode[shopOf(world)] = mode;
    },
  }),
};
