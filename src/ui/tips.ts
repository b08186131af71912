/** One short tip for each thing, shown once. All can be reread in the handbook. */
import type { Trigger } from '#components/effects/language.ts';
import type { GameView } from '#src/views/game.ts';

const LARGE_HAND = 9;

const isWaiting = (trigger: Trigger) => (view: GameView) =>
  view.cauldron.waiting.some((effect) => effect.trigger === trigger && effect.ingredient !== null);

const hasStatus = (id: string) => (view: GameView) =>
  view.customers.some((customer) => customer.statuses.some((status) => status.id === id));

type Occasions = Record<string, (view: GameView) => boolean>;

/** Each comes with the part of the game that it explains. Those arrive on different days, or when the player asks. */
const LESSONS = {
  market: ({ market }) => market !== null,
  contest: ({ festival }) => festival?.contest?.step === 'brewing',
  marks: ({ inHand, day }) => Boolean(inHand?.order) && day.servedAllTime > 0,
  stir: isWaiting('stir'),
  fire: isWaiting('fire'),
  charms: ({ hooks, inHand }) => hooks.charms.length > 0 && Boolean(inHand?.order),
  desk: ({ desk, day }) => desk.isUnlocked && day.phase !== 'open' && !day.sandbox,
  festival: ({ festival, day, market }) => !market && festival?.inDays === 1 && day.phase === 'evening',
  mantel: ({ hearth, day }) => hearth !== null && day.phase === 'morning',
  lift: ({ cellar, day }) => cellar.isOpen && day.phase === 'evening',
  busy: hasStatus('impatient'),
  steeping: ({ cauldron }) => cauldron.steeps,
} satisfies Occasions;

/** These can wait for a day that has had no other tip. */
const ASIDES = {
  strip: ({ cauldron }) => cauldron.inPot.length > 1,
  types: ({ cauldron, inHand }) => cauldron.types.length > 1 && Boolean(inHand?.order),
  board: ({ day }) => day.phase === 'evening',
  muting: ({ hooks, cauldron, day }) =>
    !day.sandbox && cauldron.inPot.length > 2 && hooks.charms.some(({ worth }) => worth < 0),
  planter: ({ buildings, day }) => day.phase === 'morning' && buildings.some(({ stock }) => (stock ?? 0) > 0),
  'charm-orders': ({ desk }) => desk.ordersWaiting > 0,
  errands: ({ cellar }) => cellar.errandsReady > 0,
  quest: ({ inHand }) => inHand?.order?.story?.kind === 'quest',
  ways: ({ inHand }) => (inHand?.order?.ways.length ?? 0) > 0,
  cross: ({ inHand }) => inHand?.relationship?.standing === 'cross',
  pantry: ({ pantry, day }) => pantry.kinds > 0 && !pantry.isLocked && day.toUnpack === 0,
  hooks: ({ hooks, cauldron, day }) => !day.sandbox && hooks.charms.length > 1 && cauldron.inPot.length > 1,
  'pot-effects': isWaiting('cauldron'),
  regulars: ({ inHand }) => Boolean(inHand?.relationship),
  skills: ({ hearth }) => (hearth?.skillsToLearn ?? 0) > 0,
  recipes: ({ pourSaved, inHand }) => pourSaved !== null && inHand?.state === 'waiting' && !inHand.order?.ready,
  wax: ({ desk, day }) => desk.isUnlocked && desk.isWaxFull && day.phase === 'evening',
  sorting: ({ hand, inHand }) => hand.length >= LARGE_HAND && inHand?.state === 'waiting',
  smoke: hasStatus('smoky'),
  gloom: ({ hearth }) => (hearth?.gloom ?? 0) > 0,
  // In the evening, so that they take no day from a tip that matters more.
  cat: ({ day }) => day.phase === 'evening' && !day.catPetted,
  practice: ({ day }) => day.phase === 'evening',
} satisfies Occasions;

/** The first days are the lessons', but for these. */
const EARLY_ASIDES: Readonly<Partial<Record<number, TipId>>> = { 2: 'strip', 5: 'types', 9: 'board', 11: 'hooks' };
const FIRST_FREE_DAY = 12;

/** The hearth's own screen shows these. */
const AT_THE_HEARTH = ['hearth', 'charges', 'threads', 'remedies', 'habits', 'sweetheart'] as const;
/** The screen makes these plain, so they are only in the handbook. */
const UNSHOWN = [
  'renown',
  'brew-effects',
  'later',
  'decline',
  'perishing',
  'supplier',
  'saving',
  'camera',
  'statistics',
] as const;

/** A tip's words are `tip.<id>` in the catalogue. */
export type TipId = keyof (typeof LESSONS & typeof ASIDES) | (typeof AT_THE_HEARTH | typeof UNSHOWN)[number];

const OCCASIONS: Occasions = { ...LESSONS, ...ASIDES };
export const TIP_IDS = [...Object.keys(OCCASIONS), ...AT_THE_HEARTH, ...UNSHOWN] as TipId[];

/** The first that applies. `lastTipDay` is the day of the game on which the latest one was read. */
export function dueTip(view: GameView, seen: readonly string[], lastTipDay: number): TipId | undefined {
  const { day } = view.day;
  const hasRoomFor = (id: TipId) => day !== lastTipDay && (day >= FIRST_FREE_DAY || EARLY_ASIDES[day] === id);
  return TIP_IDS.find(
    (id) => id in OCCASIONS && !seen.includes(id) && (id in LESSONS || hasRoomFor(id)) && OCCASIONS[id](view),
  );
}
