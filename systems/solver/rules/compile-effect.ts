/**
 * Compiles an effect into closures, so that the search never walks a syntax tree.
 * A word with no case here runs by its plain rule.
 */
import { type Effect, type Result, type Trigger, TRIGGERS, MAX_COUNT } from '#components/effects/language.ts';
import {
  type EffectTarget,
  MAX_RESULTS_PER_ACTION,
  scaled,
  turnOf,
  wordForResult,
} from '#systems/effects/rules/index.ts';
import { type Access, accessOf } from './commutes.ts';
import { compileCondition, compileMeasure, type Test, mostAllowedBy } from './compile-condition.ts';
import { gainIn, loseIn, packAmounts, turnIn } from './packed-amounts.ts';
import { cellOf, dominantCell, NONE, type Pot } from './pot.ts';
import { rolesOf } from './roles.ts';
import { readsOfEffect } from './reads.ts';

/** What results need from the simulator that runs them. */
export interface Runner {
  resultsApplied: number;
  /** The pot that it is running on, as a plain rule acts on it. */
  readonly target: EffectTarget;
}

/** Early, plain and late. */
const TURNS = 3;

type Run = (pot: Pot, runner: Runner) => void;

export interface CompiledEffect extends Access {
  readonly parsed: Effect;
  readonly trigger: Trigger;
  readonly early: boolean;
  readonly late: boolean;
  readonly lasting: boolean;
  /** NONE when unlimited. */
  readonly uses: number;
  readonly reads: number;
  readonly roles: number;
  /** It cannot run in a pot that has more than either. */
  readonly mostPotency: number;
  readonly mostIngredients: number;
  readonly test: Test;
  readonly run: Run;
}

export function compileEffect(effect: Effect): CompiledEffect {
  const { needs, changes } = accessOf(effect);
  return {
    parsed: effect,
    // The table's own string, which is compared by address. A parsed one is compared letter by letter.
    trigger: TRIGGERS[TRIGGERS.indexOf(effect.trigger)],
    early: effect.early,
    late: effect.late,
    lasting: effect.lasting,
    uses: effect.uses ?? NONE,
    reads: readsOfEffect(effect),
    roles: rolesOf(effect),
    mostPotency: Math.min(MAX_COUNT, mostAllowedBy(effect.condition, 'potency')),
    // Such an effect runs only after one more has gone in.
    mostIngredients:
      Math.min(MAX_COUNT, mostAllowedBy(effect.condition, 'ingredients')) -
      Number(effect.trigger === 'cauldron' && !effect.early),
    needs,
    changes,
    test: compileCondition(effect.condition),
    run: compileResults(effect.results),
  };
}

/**
 * Waiting effects are kept sorted by this. One pass then runs a group in the right order,
 * and the order of arrival between groups, which never matters, does not tell states apart.
 */
export function rankOf(effect: Pick<Effect, 'trigger' | 'early' | 'late'>): number {
  return TRIGGERS.indexOf(effect.trigger) * TURNS + turnOf(effect);
}

export function isBoiling(runner: Runner): boolean {
  return runner.resultsApplied > MAX_RESULTS_PER_ACTION;
}

export function compileResults(results: readonly Result[]): Run {
  const runs = results.map(compileResult);
  return (pot, runner) => {
    for (let index = 0; index < runs.length; index++) {
      runner.resultsApplied++;
      if (isBoiling(runner)) return;
      runs[index](pot, runner);
    }
  };
}

function compileResult(result: Result): Run {
  switch (result.kind) {
    case 'gain':
    case 'lose': {
      const apply = result.kind === 'gain' ? gainIn : loseIn;
      const amounts = packAmounts(result.amounts);
      const times = compileMeasure(result.per ?? 1);
      return (pot) => apply(pot, amounts, times(pot));
    }
    case 'raise':
    case 'lower': {
      const named = result.stuff === 'dominant' ? NONE : cellOf(result.stuff);
      const percent = result.kind === 'raise' ? result.percent : -result.percent;
      const times = compileMeasure(result.per ?? 1);
      return (pot) => {
        const cell = named === NONE ? dominantCell(pot) : named;
        if (cell !== NONE) pot[cell] = scaled(pot[cell], percent * times(pot));
      };
    }
    case 'turn': {
      const from = packAmounts(result.from);
      const into = packAmounts(result.into);
      const mostPayments = result.all ? Infinity : 1;
      return (pot) => turnIn(pot, from, into, mostPayments);
    }
    case 'repeat': {
      const body = compileResults(result.results);
      const multiplier = compileMeasure(result.per ?? 1);
      return (pot, runner) => {
        for (let rounds = result.times * multiplier(pot); rounds > 0 && !isBoiling(runner); rounds--) body(pot, runner);
      };
    }
    case 'while': {
      const body = compileResults(result.results);
      const test = compileCondition(result.condition);
      return (pot, runner) => {
        while (!isBoiling(runner) && test(pot)) body(pot, runner);
      };
    }
    // The plain rule is quick enough for these, and right for any word.
    case 'bottle':
    case 'earn':
    case 'echo':
    case 'keepStir':
    case 'refire':
    case 'trigger':
    default: {
      const word = wordForResult(result);
      return (_, runner) => word.run(result, runner.target);
    }
  }
}
