/** One short tip for each thing, shown the first time that it matters. All can be reread in the handbook. */
import type { Trigger } from '#components/data/effects.ts';
import type { GameView } from '#src/views/game.ts';

export interface Tip {
  readonly id: string;
  readonly title: string;
  readonly text: string;
  readonly applies: (view: GameView) => boolean;
}

const isWaiting = (trigger: Trigger) => (view: GameView) =>
  view.cauldron.waiting.some((effect) => effect.trigger === trigger);

const hasStatus = (id: string) => (view: GameView) =>
  view.customers.some((customer) => customer.statuses.some((status) => status.id === id));

/** The first that applies is shown. */
export const TIPS: readonly Tip[] = [
  {
    id: 'hand-over',
    title: 'Handing over',
    text: 'Your potion is on the rack, and it fits. Hand it over! More potency and a better mood both pay more.',
    applies: ({ inHand }) => inHand?.order?.ready?.serve.refusal === null,
  },
  {
    id: 'bottle',
    title: 'Bottling',
    text: 'Every line of the order is ticked, so press Brew to bottle it. Until then, Undo is free.',
    applies: ({ cauldron }) => cauldron.inPot.length > 0 && Boolean(cauldron.appraisal?.pay),
  },
  {
    id: 'stir',
    title: 'Stir effects',
    text: 'A Stir effect is waiting. It runs at every stir, but the next ingredient washes it away, so stir first.',
    applies: isWaiting('stir'),
  },
  {
    id: 'fire',
    title: 'Fire effects',
    text: 'A Fire effect is waiting. You may fire once a potion, so have all the flavor in the pot first.',
    applies: isWaiting('fire'),
  },
  {
    id: 'brew-effects',
    title: 'Brew effects',
    text: 'A Brew effect runs as you bottle. The order’s checklist counts it already.',
    applies: isWaiting('brew'),
  },
  {
    id: 'pot-effects',
    title: 'In-pot effects',
    text: 'An In pot effect runs each time another ingredient goes in after it, so it likes to be first.',
    applies: isWaiting('cauldron'),
  },
  {
    id: 'later',
    title: 'Orders for later',
    text: 'This customer will come back for it. Brew it whenever you like: it keeps on the rack.',
    applies: ({ inHand }) => inHand?.state === 'ordering' && (inHand.order?.dueInDays ?? 0) > 0,
  },
  {
    id: 'flavor',
    title: 'Flavor first',
    text: 'Potency is made from flavor. Start with a card that gives a flavor, such as Wormwood. Point at a card to see what it would do.',
    applies: ({ inHand, cauldron }) => inHand?.state === 'waiting' && cauldron.inPot.length === 0,
  },
  {
    id: 'potency',
    title: 'Then potency',
    text: 'Now add a card that turns this flavor into Potency. It has the same colour as the one you used. The order of ingredients matters!',
    applies: ({ inHand, cauldron }) => inHand !== null && cauldron.inPot.length > 0 && cauldron.counts.potency === 0,
  },
  {
    id: 'order',
    title: 'Orders',
    text: 'The ticket lists what the potion needs. Accept the order, or decline it: nobody minds.',
    applies: ({ inHand }) => inHand?.state === 'ordering',
  },
  {
    id: 'greet',
    title: 'Customers',
    text: 'Someone is at the counter. Click them, or press Greet, to hear their order. Take your time.',
    applies: ({ customers, inHand }) => !inHand && customers.some((customer) => customer.state === 'ready'),
  },
  {
    id: 'smoke',
    title: 'Mood',
    text: 'Smoke wears on moods, and mood sets the tip. A round of tea lifts it again.',
    applies: hasStatus('smoky'),
  },
  {
    id: 'busy',
    title: 'Busy mode',
    text: 'In Busy mode, waiting lowers a customer’s mood, and at 0 they leave. Options switches back to Relaxed.',
    applies: hasStatus('impatient'),
  },
  {
    id: 'evening',
    title: 'Evenings',
    text: 'Each ingredient is used once, so order a crate for tomorrow before you sleep.',
    applies: ({ day }) => day.phase === 'evening' && day.onOrder === 0,
  },
  {
    id: 'planter',
    title: 'Planters',
    text: 'A herb has ripened. Click the planter to pick it.',
    applies: ({ buildings, day }) => day.phase === 'morning' && buildings.some(({ stock }) => (stock ?? 0) > 0),
  },
  {
    id: 'cat',
    title: 'The cat',
    text: 'Pet the cat once a day to be Inspired: your next sale pays more.',
    applies: ({ day }) => day.phase === 'morning' && day.day > 1 && !day.catPetted,
  },
  {
    id: 'saving',
    title: 'Saving',
    text: 'The game saves after everything you do, so close it whenever you like. The menu has backups and export.',
    applies: ({ day }) => day.phase === 'morning' && day.day > 1,
  },
];
