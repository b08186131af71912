/** What is said and shown between the rounds, a beat at a time. It follows from the contest alone, so a reload loses none. */
import type { Moment } from '#components/core/stage.ts';
import { type Entrant, ROUNDS, type Scores } from '#components/festivals/shapes.ts';
import type { ContestView, FestivalView } from '#src/festivals/view/festival.ts';
import { t } from '#systems/core/rules/index.ts';

export interface Beat {
  readonly kind: Exclude<Moment['kind'], 'sip'>;
  readonly speaker: Moment['who'];
  readonly line: string;
  /** For a verdict: whose potion it is, and what the judge says while it is still in doubt. */
  readonly tasting?: { readonly of: Entrant; readonly line: string };
  readonly shows: 'entrants' | 'twist' | 'briefs' | 'scores' | 'prize';
  /** The button's words. */
  readonly next: string;
}

/** As the catalogue names the four festivals, and the three rounds. */
const FESTIVAL_NAMES = ['lanterns', 'regatta', 'harvest', 'eve'] as const;
const ROUND_NAMES = ['first', 'second', 'last'] as const;
/** The keeper's own potion comes last. */
const TASTING_ORDER: readonly Entrant[] = ['guest', 'rival', 'keeper'];
const REMARKS = 6;
/** A potion that is this many times the rival's leaves the judge lost for words. */
const OVERWHELMING = 1.5;

const says = (speaker: Beat['speaker'], line: string, shows: Beat['shows'], next = t('contest.next')): Beat => ({
  kind: 'speech',
  speaker,
  line,
  shows,
  next,
});

function welcome({ number, title, twist, guest, lentCapacity, leastIngredients }: FestivalView): Beat[] {
  const name = FESTIVAL_NAMES[number - 1];
  return [
    says('judge', t(`judge.${name}.welcome`, { title, guest: guest.name }), 'entrants'),
    says('rival', t(`rival.${name}.before`), 'entrants'),
    ...(twist ? [says('judge', t('judge.twist', { name: twist.name, text: twist.text }), 'twist')] : []),
    says(
      'judge',
      t('judge.briefs', { capacity: lentCapacity, least: leastIngredients }),
      'briefs',
      t('contest.toRound', { round: 1 }),
    ),
  ];
}

function verdictOn({ keeper, rival, guest }: Scores) {
  if (keeper === 0) return 'passed';
  if (keeper < rival) return keeper < guest ? 'weak' : 'good';
  return keeper < rival * OVERWHELMING ? 'better' : 'overwhelming';
}

function tasting(festival: FestivalView, { scores, totals }: ContestView): Beat[] {
  const round = scores.length;
  const latest = scores[round - 1];
  const turn = ((festival.week - 1) * ROUNDS + round - 1) % REMARKS;
  const remarks: Record<Entrant, string> = {
    guest: t('judge.guest', { turn }),
    rival: t('judge.rival', { turn }),
    keeper: t(`judge.keeper.${verdictOn(latest)}`, { turn }),
  };
  const verdicts = TASTING_ORDER.map((of): Beat => {
    const line = t(`judge.sip.${of}`, { guest: festival.guest.name, isLast: round === ROUNDS });
    return { ...says('judge', remarks[of], 'scores'), kind: 'verdict', tasting: { of, line } };
  });
  const remark = t(`rival.${FESTIVAL_NAMES[festival.number - 1]}.${ROUND_NAMES[round - 1]}`, {
    isAhead: totals.keeper >= totals.rival,
  });
  const next =
    round < ROUNDS
      ? t('contest.toRound', { round: round + 1 })
      : t('contest.toPrizes', { isFinale: festival.isFinale });
  return [...verdicts, says('rival', remark, 'scores', next)];
}

function podium(
  { number, isFinale, ending, guest }: FestivalView,
  { result, scores }: ContestView,
  shop: string,
): Beat[] {
  const place = result?.place ?? TASTING_ORDER.length;
  const onPodium = (beat: Beat): Beat => ({ ...beat, kind: 'podium' });
  const placing = says('judge', t('judge.place', { place, shop, guest: guest.name }), 'prize');
  const farewell = says('rival', t(`rival.${FESTIVAL_NAMES[number - 1]}.after`, { place }), 'prize');
  if (!isFinale) return [placing, farewell, says('judge', ending, 'prize')].map(onPodium);

  const isOwn = (scores.at(-1)?.keeper ?? 0) > 0;
  const handing = t('rival.flame', { potion: isOwn ? (place === 1 ? 'won' : 'lost') : 'none' });
  return [
    { ...says('judge', t('judge.hush'), 'scores'), kind: 'hush' },
    { ...says('rival', handing, 'scores', t('contest.lightFlame')), kind: 'hush' },
    { ...says('judge', ending, 'scores'), kind: 'flame' },
    ...[placing, farewell].map(onPodium),
  ];
}

export function scriptOf(festival: FestivalView, contest: ContestView, shop: string): Beat[] {
  if (contest.step === 'podium') return podium(festival, contest, shop);
  return contest.step === 'tasting' ? tasting(festival, contest) : welcome(festival);
}
