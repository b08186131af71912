/** Turns a game's events into facts. The same code watches a player's game and a bot's recording. */
import type { GameEvent } from '#components/core/events.ts';
import type { Serial } from '#components/core/serial.ts';
import { each, find, has, read, serialOf } from '#components/entities.ts';
import type { RowOf, World } from '#components/world.ts';
import { cauldronOf, mixOf } from '#systems/brewing/index.ts';
import { ingredientsOf } from '#systems/brewing/rules/index.ts';
import { isDelving } from '#systems/cellar/index.ts';
import { draftOf } from '#systems/charms/index.ts';
import { dayOf, phaseOf, shopOf, isOnStage } from '#systems/core/index.ts';
import { scenesDue } from '#systems/story/index.ts';
import { balanceOf } from '#systems/trade/index.ts';
import { type Activity, type Effort, type Fact, type FactOf, type Milestone, ORDER_OUTCOMES } from './facts.ts';
import { Journal } from './journal.ts';

const MILESTONE_OF: Partial<Record<GameEvent['type'], Milestone>> = {
  unpacked: 'unpacked',
  greeted: 'greeted',
  orderAccepted: 'accepted',
  ingredientAdded: 'added',
  bottled: 'bottled',
  sold: 'sold',
};
const MILESTONE_OF_PHASE = { open: 'opened', evening: 'closed', morning: 'slept' } as const;

/** Bottling also counts as adding, since a poured recipe has no event for each ingredient. */
function milestonesOf(world: World, event: GameEvent): Milestone[] {
  if (event.type === 'phaseChanged') {
    const isFirstTime = event.day === (event.phase === 'morning' ? 2 : 1);
    return isFirstTime ? [MILESTONE_OF_PHASE[event.phase]] : [];
  }
  const milestone = MILESTONE_OF[event.type];
  if (dayOf(world) > 1 || !milestone) return [];
  return milestone === 'bottled' ? ['added', 'bottled'] : [milestone];
}

function activityOf(world: World): Activity {
  const { Customer } = world.components;
  if (isDelving(world)) return 'cellar';
  if (isOnStage(world)) return 'contest';
  if (scenesDue(world).length > 0) return 'scene';
  const phase = phaseOf(world);
  if (phase !== 'open') return phase;
  const states = each(world, Customer).map((customer) => Customer.state[customer]);
  if (mixOf(world, cauldronOf(world)).ingredients.length > 0 || states.includes('waiting')) return 'brewing';
  return states.includes('ordering') ? 'ordering' : 'waiting';
}

export const stopIn = (world: World): FactOf<'stop'> => ({
  type: 'stop',
  day: dayOf(world),
  activity: activityOf(world),
});

/** Keeps efforts from one loading of a game to the next, by a name that tells orders of all games apart. */
type EffortStore = Pick<Journal, 'effortOn' | 'noteEffort'>;

export class Observer {
  private readonly open = new Map<Serial, { order: RowOf<'Order'> } & Effort>();

  /** As of the last events, since a draft is gone by the time that its pick is told. */
  private offered: readonly string[];

  constructor(
    private readonly world: World,
    private readonly efforts?: EffortStore,
  ) {
    this.noteOpenOrders();
    this.offered = draftOf(world)?.ids ?? [];
  }

  /** The facts of a game that has only just been started or loaded. */
  opening(): Fact[] {
    return dayOf(this.world) === 1 ? [{ type: 'milestone', milestone: 'started' }] : [];
  }

  onHint(customer: Serial): void {
    this.count(customer, 'hints');
  }

  /** Call it after the ticks that gave these events. Undos count against the order in hand, or else the first that waits. */
  observe(events: readonly GameEvent[], inHand: Serial | null = null): Fact[] {
    if (events.length === 0) return [];
    this.noteOpenOrders();
    const brewingFor = inHand ?? this.firstWaiting();
    for (const { type } of events) if (type === 'undone' && brewingFor) this.count(brewingFor, 'undos');
    const facts = [...this.endedOrders(), ...events.flatMap((event) => this.factsOfEvent(event))];
    this.offered = draftOf(this.world)?.ids ?? [];
    return facts;
  }

  private nameOf(customer: Serial): string {
    return `${customer} ${this.world.components.Dice.seed[shopOf(this.world)]}`;
  }

  private count(customer: Serial, what: keyof Effort): void {
    const open = this.open.get(customer);
    if (!open) return;
    open[what]++;
    this.efforts?.noteEffort(this.nameOf(customer), open);
  }

  private factsOfEvent(event: GameEvent): Fact[] {
    const { world } = this;
    const facts = milestonesOf(world, event).map((milestone): Fact => ({ type: 'milestone', milestone }));
    if (event.type === 'bottled') facts.push({ type: 'brew', ingredients: ingredientsOf(event.recipe.moves) });
    if (event.type === 'sold') facts.push({ type: 'sale', day: dayOf(world), stars: event.stars });
    if (event.type === 'accepted' && event.command.type === 'draftCharm')
      facts.push({ type: 'pick', offered: [...this.offered], taken: event.command.id });
    if (event.type === 'phaseChanged' && event.phase === 'evening') {
      facts.push({ type: 'evening', day: event.day, coins: balanceOf(world, shopOf(world), 'coins') });
    }
    return facts;
  }

  private noteOpenOrders(): void {
    const { world } = this;
    const { Order } = world.components;
    for (const customer of each(world, Order)) {
      const serial = serialOf(world, customer);
      const { undos = 0, hints = 0 } = this.open.get(serial) ?? this.efforts?.effortOn(this.nameOf(serial)) ?? {};
      this.open.set(serial, { undos, hints, order: read(Order, customer) });
    }
  }

  private firstWaiting(): Serial | undefined {
    const { Order, Customer } = this.world.components;
    const waiting = each(this.world, Order).find((customer) => Customer.state[customer] === 'waiting');
    return waiting === undefined ? undefined : serialOf(this.world, waiting);
  }

  private endedOrders(): Fact[] {
    const { world } = this;
    const { Customer, Order } = world.components;
    return [...this.open].flatMap(([serial, { order, undos, hints }]): Fact[] => {
      const customer = find(world, serial, Customer);
      if (customer !== undefined && has(world, customer, Order)) return [];
      this.open.delete(serial);
      // A game with the same seed may come to an order of the same name.
      if (undos + hints > 0) this.efforts?.noteEffort(this.nameOf(serial), { undos: 0, hints: 0 });
      const known = ORDER_OUTCOMES.find((outcome) => customer !== undefined && outcome === Customer.outcome[customer]);
      const outcome = known ?? (order.accepted ? 'failed' : 'declined');
      return [
        { type: 'order', outcome, potionType: order.type, wishes: order.wishes, story: order.story, undos, hints },
      ];
    });
  }
}
