/** One short tip for each thing, shown the first time that it matters. All can be reread in the handbook. */
import type { Trigger } from '#components/effects/language.ts';
import type { GameView } from '#src/views/game.ts';

const LARGE_HAND = 9;
const NEVER = () => false;

const isWaiting = (trigger: Trigger) => (view: GameView) =>
  view.cauldron.waiting.some((effect) => effect.trigger === trigger && effect.ingredient !== null);

const hasStatus = (id: string) => (view: GameView) =>
  view.customers.some((customer) => customer.statuses.some((status) => status.id === id));

/** When each tip applies; the first that does is shown. Its words are `tip.<id>` in the catalogue. */
const OCCASIONS = {
  contest: ({ festival }) => festival?.contest?.step === 'brewing',
  market: ({ market }) => market !== null,
  ways: ({ inHand }) => (inHand?.order?.ways.length ?? 0) > 0,
  stir: isWaiting('stir'),
  fire: isWaiting('fire'),
  'brew-effects': isWaiting('brew'),
  'pot-effects': isWaiting('cauldron'),
  charms: ({ hooks, inHand }) => hooks.charms.length > 0 && Boolean(inHand?.order),
  hooks: ({ hooks, cauldron, day }) => !day.sandbox && hooks.charms.length > 1 && cauldron.inPot.length > 1,
  muting: ({ hooks, cauldron, day }) =>
    !day.sandbox && cauldron.inPot.length > 2 && hooks.charms.some(({ worth }) => worth < 0),
  strip: ({ cauldron, day }) => day.day > 1 && cauldron.inPot.length > 1,
  pantry: ({ pantry, day }) => pantry.kinds > 0 && !pantry.isLocked && day.toUnpack === 0,
  sorting: ({ hand, inHand }) => hand.length >= LARGE_HAND && inHand?.state === 'waiting',
  marks: ({ inHand, day }) => Boolean(inHand?.order) && day.servedAllTime > 0,
  renown: ({ renown, day, market }) => !market && renown.points > 0 && day.phase === 'morning',
  later: ({ inHand }) => inHand?.state === 'ordering' && (inHand.order?.dueInDays ?? 0) > 0,
  festival: ({ festival, day, market }) => !market && festival !== null && day.phase === 'evening',
  quest: ({ inHand }) => inHand?.order?.story?.kind === 'quest',
  cross: ({ inHand }) => inHand?.relationship?.standing === 'cross',
  types: ({ cauldron }) => cauldron.type.day > 1,
  recipes: ({ pourSaved, inHand }) => pourSaved !== null && inHand?.state === 'waiting' && !inHand.order?.ready,
  decline: ({ inHand, day }) => inHand?.state === 'ordering' && day.day > 1,
  regulars: ({ inHand, day }) => day.day > 1 && Boolean(inHand?.relationship),
  steeping: ({ cauldron }) => cauldron.steeps,
  smoke: hasStatus('smoky'),
  busy: hasStatus('impatient'),
  perishing: ({ hand, day }) => day.phase === 'morning' && hand.some((card) => card.keeps !== null),
  lift: ({ cellar, day }) => cellar.isOpen && day.phase === 'evening',
  errands: ({ cellar }) => cellar.errandsReady > 0,
  board: ({ day }) => day.phase === 'evening' && day.day > 1,
  supplier: ({ day }) => day.phase === 'evening' && day.day > 2,
  'charms-on-sale': ({ supplier, day }) =>
    day.phase === 'evening' && supplier.offers.some(({ grants }) => grants === 'boughtCharm'),
  practice: ({ day }) => day.phase === 'morning' && day.day > 3,
  desk: ({ desk, day }) => desk.isUnlocked && day.phase !== 'open' && !day.sandbox,
  wax: ({ desk, day }) => desk.isUnlocked && desk.isWaxFull && day.phase === 'evening' && day.day > 6,
  mantel: ({ hearth, day }) => hearth !== null && day.phase === 'morning',
  gloom: ({ hearth }) => (hearth?.gloom ?? 0) > 0,
  skills: ({ hearth }) => (hearth?.skillsToLearn ?? 0) > 0,
  // The hearth's own screen shows these.
  hearth: NEVER,
  charges: NEVER,
  threads: NEVER,
  remedies: NEVER,
  habits: NEVER,
  sweetheart: NEVER,
  'charm-orders': ({ desk }) => desk.ordersWaiting > 0,
  planter: ({ buildings, day }) => day.phase === 'morning' && buildings.some(({ stock }) => (stock ?? 0) > 0),
  cat: ({ day }) => day.phase === 'morning' && day.day > 1 && !day.catPetted,
  saving: ({ day }) => day.phase === 'morning' && day.day > 1,
  camera: ({ day }) => day.phase === 'morning' && day.day > 2,
  statistics: ({ day }) => day.phase === 'morning' && day.day > 5,
} satisfies Record<string, (view: GameView) => boolean>;

export type TipId = keyof typeof OCCASIONS;
export const TIP_IDS = Object.keys(OCCASIONS) as TipId[];

export const dueTip = (view: GameView, seen: readonly string[]): TipId | undefined =>
  TIP_IDS.find((id) => !seen.includes(id) && OCCASIONS[id](view));
