/** Reads the scaled gains and turns of a set of engines as exchanges, whose gain grows with the pot, or as flat gains. */
import { FLAVORS } from '#components/effects/language.ts';
import { cellOf, NONE, POTENCY } from '#systems/solver/rules/pot.ts';
import { ENDLESS, type Flow } from './flows.ts';
import { type ActiveEffect, type RunLimits, runsOf } from './runs.ts';

/** A scaled gain or a turn, and the most times that it runs in one phase. */
export interface Activity {
  readonly flow: Flow;
  /** All that happens in one phase comes before the next. */
  readonly phase: number;
  readonly times: number;
}

/** One run of a flow. */
export interface Exchange {
  /** Equal exchanges have equal names. */
  readonly name: string;
  readonly flow: Flow;
  readonly phase: number;
  /** True for a turn that may run any number of times, at any moment of its phase. */
  readonly isEndless: boolean;
  /** For a scaled gain, the flavor that is taken to be dominant. For a turn, the count that is given all the credit. */
  readonly focus: number;
}

/** One way to overestimate. Each is sound, and none is the tightest for every pot. */
export interface Relaxation {
  /** A turn of a fixed size is read as a flat gain, which flatters a poor pot, or as `turn all`, a rich one. */
  readonly areTurnsFlat: boolean;
  /** Which of a turn's named payments is given all the credit; NONE to share it. */
  readonly creditedPayment: number;
  /** Whether `per dominant` is worked out for each flavor in turn, rather than counting them all at once. */
  readonly splitsDominant: boolean;
}

/** Pricing tries every order of the exchanges, so its work doubles with each. */
export const MOST_EXCHANGES = 10;

const BEFORE_BREWING = 0;
const EARLY_BREW = 1;
const LATE_BREW = 2;
const CREDITED_PAYMENTS = [NONE, 0, 1];

/** Sorted by phase. */
export function activitiesOf(effects: readonly ActiveEffect[], limits: RunLimits): Activity[] {
  // A brew effect that triggers others lets anything happen at the very end.
  const hasPhases = !effects.some(({ profile }) => profile.effect.trigger === 'brew' && profile.triggersOthers);
  const activities: Activity[] = [];
  for (const { profile, cap } of effects) {
    const { trigger, early } = profile.effect;
    const runs = runsOf(profile, cap, limits);
    const endsRecipe = hasPhases && trigger === 'brew' && runs > 0;
    const earlierRuns = endsRecipe ? Math.min(runs, limits.brewTriggers) : runs;
    for (const flow of profile.flows) {
      activities.push({ flow, phase: BEFORE_BREWING, times: earlierRuns * flow.times });
      if (endsRecipe) activities.push({ flow, phase: early ? EARLY_BREW : LATE_BREW, times: flow.times });
    }
  }
  return activities.filter(({ flow, times }) => flow.kind !== 'flat' && times > 0).sort((a, b) => a.phase - b.phase);
}

/** The relaxations that make a difference to these activities, the quickest first. */
export function relaxationsOf(activities: readonly Activity[]): Relaxation[] {
  const turnChoices = activities.some(isFixedFlavorTurn) ? [true, false] : [true];
  const credits = activities.some(({ flow }) => flow.from.named.length > 1) ? CREDITED_PAYMENTS : [NONE];
  const splitsDominant = activities.some(countsDominant);
  const relaxations: Relaxation[] = [];
  if (splitsDominant) relaxations.push({ areTurnsFlat: true, creditedPayment: NONE, splitsDominant: false });
  for (const creditedPayment of credits) {
    for (const areTurnsFlat of turnChoices) relaxations.push({ areTurnsFlat, creditedPayment, splitsDominant });
  }
  return relaxations;
}

export function isFlatGain(activity: Activity, { areTurnsFlat }: Relaxation): boolean {
  const { flow, times } = activity;
  if (isFixedFlavorTurn(activity)) return areTurnsFlat;
  return flow.kind === 'turn' && times < ENDLESS;
}

/** The exchanges of each case that the relaxation tells apart. Every recipe falls under one of the cases. */
export function casesOf(activities: readonly Activity[], relaxation: Relaxation): Exchange[][] {
  const exchanges: Exchange[] = [];
  for (const activity of activities)
    if (!isFlatGain(activity, relaxation)) exchanges.push(...exchangesOf(activity, relaxation));
  if (!relaxation.splitsDominant) return [exchanges];
  const index = exchanges.findIndex(countsDominant);
  const { flow, phase } = exchanges[index];
  return FLAVORS.map((flavor) => exchanges.with(index, exchangeOf(flow, phase, false, cellOf(flavor))));
}

function exchangesOf({ flow, phase, times }: Activity, { creditedPayment }: Relaxation): Exchange[] {
  if (flow.kind === 'scaled') {
    // One too many is enough to make the pricing give up.
    const copies = Math.min(times, MOST_EXCHANGES + 1);
    return Array<Exchange>(copies).fill(exchangeOf(flow, phase, false, NONE));
  }
  const { named } = flow.from;
  const focus = creditedPayment !== NONE && named.length > 1 ? named[creditedPayment].cell : NONE;
  return [exchangeOf(flow, phase, times > 1, focus)];
}

function exchangeOf(flow: Flow, phase: number, isEndless: boolean, focus: number): Exchange {
  return { name: `${flow.id} ${phase} ${Number(isEndless)} ${focus};`, flow, phase, isEndless, focus };
}

/** A turn that is paid in potency is always better read as a flat gain, since as `turn all` it tends to feed itself. */
function isFixedFlavorTurn({ flow, times }: Activity): boolean {
  return flow.kind === 'turn' && times < ENDLESS && flow.from.named.every(({ cell }) => cell !== POTENCY);
}

function countsDominant({ flow }: { flow: Flow }): boolean {
  return flow.kind === 'scaled' && flow.from.namesDominant;
}
