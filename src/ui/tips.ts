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
  view.cauldron.waiting.some((effect) => effect.trigger === trigger && effect.ingredient !== null);

const hasStatus = (id: string) => (view: GameView) =>
  view.customers.some((customer) => customer.statuses.some((status) => status.id === id));

/** The first that applies is shown. */
export const TIPS: readonly Tip[] = [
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
    text: 'This customer will come back for it. The supplier makes sure that you can brew it in time, and it keeps on the rack.',
    applies: ({ inHand }) => inHand?.state === 'ordering' && (inHand.order?.dueInDays ?? 0) > 0,
  },
  {
    id: 'festival',
    title: 'Festivals',
    text: 'Each week closes with a festival. Its order pays well, and the supplier makes sure that you can brew it.',
    applies: ({ inHand }) => inHand?.order?.story?.kind === 'festival',
  },
  {
    id: 'quest',
    title: 'Friends',
    text: 'Friends tip more, bring gifts, and trust you with a quest. Finish all its parts to hear how their story ends.',
    applies: ({ inHand }) => inHand?.relationship?.standing === 'friend',
  },
  {
    id: 'cross',
    title: 'Cross customers',
    text: 'Someone you let down may want a refund, ask for harder things, or turn a potion down. Good service wins them back fast.',
    applies: ({ inHand }) => inHand?.relationship?.standing === 'cross',
  },
  {
    id: 'types',
    title: 'Potion types',
    text: 'Each potion type brings an effect of its own to the pot. An empty pot follows the order; its name above the counts changes it.',
    applies: ({ cauldron }) => cauldron.type.day > 1,
  },
  {
    id: 'recipes',
    title: 'Saved recipes',
    text: 'Every recipe that makes a sale goes into your book. One of them fits this order: the Recipe button pours it in one click.',
    applies: ({ pourSaved, inHand }) => pourSaved !== null && inHand?.state === 'waiting' && !inHand.order?.ready,
  },
  {
    id: 'decline',
    title: 'Hints and declining',
    text: 'Some orders are beyond your shelf. Hint tells you which. Declining costs nothing, but giving up on a promise does.',
    applies: ({ inHand }) => inHand?.state === 'ordering',
  },
  {
    id: 'regulars',
    title: 'Regulars',
    text: 'The hearts show what they think of you. Leave their favourite flavor in the potion, or make it much stronger than asked.',
    applies: ({ inHand, day }) => day.day > 1 && Boolean(inHand?.relationship),
  },
  {
    id: 'steeping',
    title: 'The steeping pot',
    text: 'Start a brew here in the evening, and by morning it has gained potency for each ingredient in it.',
    applies: ({ cauldron }) => cauldron.steeps,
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
    id: 'perishing',
    title: 'Perishables',
    text: 'The hourglass on a card counts the nights that it keeps. A cold box stops the clock.',
    applies: ({ hand, day }) => day.phase === 'morning' && hand.some((card) => card.keeps !== null),
  },
  {
    id: 'supplier',
    title: 'The supplier',
    text: 'The crate is chosen to suit your shelf and your open orders. Lean it toward a flavor, or buy singles now.',
    applies: ({ day }) => day.phase === 'evening' && day.day > 1,
  },
  {
    id: 'practice',
    title: 'Practice',
    text: 'The menu has a free practice cauldron with every ingredient that you have met, and a daily puzzle.',
    applies: ({ day }) => day.phase === 'morning' && day.day > 3,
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
