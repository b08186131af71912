/** One short tip for each thing, shown once. All can be reread in the handbook. */
import type { Trigger } from '#components/effects/language.ts';
import type { GameView } from '#src/views/game.ts';

const LARGE_HAND = 9;
const BOARD_LESSON_DAY = 9;
const FIRST_ASIDE_DAY = 11;

const isWaiting = (trigger: Trigger) => (view: GameView) =>
  view.cauldron.waiting.some((effect) => effect.trigger === trigger && effect.ingredient !== null);

const hasStatus = (id: string) => (view: GameView) =>
  view.customers.some((customer) => customer.statuses.some((status) => status.id === id));

type Occasions = Record<string, (view: GameView) => boolean>;

/** The first ten days have one new part of the game each. The first day's is the guide's. */
const LESSONS = {
  market: ({ market }) => market !== null,
  contest: ({ festival }) => festival?.contest?.step === 'brewing',
  marks: ({ inHand, day }) => Boolean(inHand?.order) && day.servedAllTime > 0,
  strip: ({ cauldron, day }) => day.day > 1 && cauldron.inPot.length > 1,
  charms: ({ hooks, inHand }) => hooks.charms.length > 0 && Boolean(inHand?.order),
  desk: ({ desk, day }) => desk.isUnlocked && day.phase !== 'open' && !day.sandbox,
  types: ({ cauldron }) => cauldron.type.day > 1,
  festival: ({ festival, day, market }) => !market && festival?.inDays === 1 && day.phase === 'evening',
  mantel: ({ hearth, day }) => hearth !== null && day.phase === 'morning',
  board: ({ day }) => day.phase === 'evening' && day.day >= BOARD_LESSON_DAY,
  lift: ({ cellar, day }) => cellar.isOpen && day.phase === 'evening',
} satisfies Occasions;

/** Each explains something that the player has just met. */
const EXPLANATIONS = {
  ways: ({ inHand }) => (inHand?.order?.ways.length ?? 0) > 0,
  stir: isWaiting('stir'),
  fire: isWaiting('fire'),
  'brew-effects': isWaiting('brew'),
  'pot-effects': isWaiting('cauldron'),
  muting: ({ hooks, cauldron, day }) =>
    !day.sandbox && cauldron.inPot.length > 2 && hooks.charms.some(({ worth }) => worth < 0),
  pantry: ({ pantry, day }) => pantry.kinds > 0 && !pantry.isLocked && day.toUnpack === 0,
  later: ({ inHand }) => inHand?.state === 'ordering' && (inHand.order?.dueInDays ?? 0) > 0,
  quest: ({ inHand }) => inHand?.order?.story?.kind === 'quest',
  cross: ({ inHand }) => inHand?.relationship?.standing === 'cross',
  steeping: ({ cauldron }) => cauldron.steeps,
  busy: hasStatus('impatient'),
  errands: ({ cellar }) => cellar.errandsReady > 0,
  'charm-orders': ({ desk }) => desk.ordersWaiting > 0,
  planter: ({ buildings, day }) => day.phase === 'morning' && buildings.some(({ stock }) => (stock ?? 0) > 0),
} satisfies Occasions;

/** Good to know, but never urgent. They wait until the lessons are over, and then one comes due each day. */
const ASIDES = {
  hooks: ({ hooks, cauldron, day }) => !day.sandbox && hooks.charms.length > 1 && cauldron.inPot.length > 1,
  regulars: ({ inHand }) => Boolean(inHand?.relationship),
  skills: ({ hearth }) => (hearth?.skillsToLearn ?? 0) > 0,
  recipes: ({ pourSaved, inHand }) => pourSaved !== null && inHand?.state === 'waiting' && !inHand.order?.ready,
  wax: ({ desk, day }) => desk.isUnlocked && desk.isWaxFull && day.phase === 'evening',
  sorting: ({ hand, inHand }) => hand.length >= LARGE_HAND && inHand?.state === 'waiting',
  cat: ({ day }) => day.phase === 'morning' && !day.catPetted,
  smoke: hasStatus('smoky'),
  gloom: ({ hearth }) => (hearth?.gloom ?? 0) > 0,
  practice: ({ day }) => day.phase === 'morning',
} satisfies Occasions;

/** The hearth's own screen shows these. */
const AT_THE_HEARTH = ['hearth', 'charges', 'threads', 'remedies', 'habits', 'sweetheart'] as const;
/** The screen makes these plain, so they are only in the handbook. */
const UNSHOWN = ['renown', 'decline', 'perishing', 'supplier', 'saving', 'camera', 'statistics'] as const;

/** A tip's words are `tip.<id>` in the catalogue. */
export type TipId =
  keyof (typeof LESSONS & typeof EXPLANATIONS & typeof ASIDES) | (typeof AT_THE_HEARTH | typeof UNSHOWN)[number];

const OCCASIONS: Occasions = { ...LESSONS, ...EXPLANATIONS, ...ASIDES };
export const TIP_IDS = [...Object.keys(OCCASIONS), ...AT_THE_HEARTH, ...UNSHOWN] as TipId[];

function firstDayOf(id: TipId): number {
  const place = Object.keys(ASIDES).indexOf(id);
  return place < 0 ? 0 : FIRST_ASIDE_DAY + place;
}

/** The first that applies. */
export const dueTip = (view: GameView, seen: readonly string[]): TipId | undefined =>
  TIP_IDS.find((id) => id in OCCASIONS && !seen.includes(id) && view.day.day >= firstDayOf(id) && OCCASIONS[id](view));
