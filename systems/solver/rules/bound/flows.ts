/** Sums up the most that one run of an effect can bring in, and take out. */
import {
  type Amount,
  type Effect,
  FLAVORS,
  MAX_COUNT,
  type Measure,
  type Result,
} from '#components/effects/language.ts';
import { FULL_PERCENT } from '#components/statuses/stats.ts';
import { isStuff } from '#systems/effects/rules/index.ts';
import { packAmounts, type PackedAmounts } from '#systems/solver/rules/packed-amounts.ts';
import { fewestUniqueFor } from './requirements.ts';

/** Prices are whole numbers of these parts of a point of potency, so that no rounding error can lower a bound. */
export const PARTS_PER_POTENCY = 60;
/** As a number of times or as a price, no limit: so many parts already make the most potency there is. */
export const ENDLESS = MAX_COUNT * PARTS_PER_POTENCY;

/** A `flat` flow gains `into`. A `scaled` one gains it for each `from`. A `turn` pays `from` for it: once, or all it can. */
export interface Flow {
  /** Unique within a deck. */
  readonly id: number;
  readonly kind: 'flat' | 'scaled' | 'turn' | 'turnAll';
  readonly from: PackedAmounts;
  readonly into: PackedAmounts;
  readonly times: number;
  /** The share of a `scaled` gain that is made. */
  readonly percent: number;
}

export interface Loss {
  readonly amounts: PackedAmounts;
  readonly times: number;
}

export interface Output {
  readonly flows: readonly Flow[];
  /** The most that it loses or pays. */
  readonly losses: readonly Loss[];
  /** How often it triggers each kind of effect, or does each other thing; for `earn`, the coins. */
  readonly sideEffects: Readonly<Record<'stir' | 'fire' | 'brew' | 'refire' | 'echo' | 'bottle' | 'earn', number>>;
}

const one = (stuff: Amount['stuff']): Amount[] => [{ count: 1, stuff }];

/** Null if a word has no case here, as nothing is then known of what it brings in. */
export function outputOf(effect: Effect, capacity: number, nextId: () => number): Output | null {
  // The condition still holds for a lone result that runs once.
  const isLoneGain = effect.results.length === 1 && effect.results[0].kind === 'gain';
  const fewestUnique = isLoneGain ? fewestUniqueFor(effect.condition) : 1;
  let isKnown = true;
  const flows: Flow[] = [];
  const losses: Loss[] = [];
  const sideEffects = { stir: 0, fire: 0, brew: 0, refire: 0, echo: 0, bottle: 0, earn: 0 };

  function mostOf(measure: Measure | null): number {
    if (measure === null) return 1;
    if (measure === 'unique') return FLAVORS.length;
    return measure === 'ingredients' ? capacity : ENDLESS;
  }

  function addFlow(
    kind: Flow['kind'],
    from: readonly Amount[],
    into: readonly Amount[],
    times: number,
    percent = FULL_PERCENT,
  ): void {
    flows.push({ id: nextId(), kind, from: packAmounts(from), into: packAmounts(into), times, percent });
  }

  function addAll(results: readonly Result[], times: number): void {
    for (const result of results) add(result, Math.min(ENDLESS, times));
  }

  function add(result: Result, times: number): void {
    switch (result.kind) {
      case 'gain': {
        const { amounts, per } = result;
        const isFixed = per === null || per === 'unique' || per === 'ingredients';
        if (isFixed) addFlow('flat', [], amounts, times * mostOf(per));
        else if (per === 'flavors') addFlow('scaled', one('any'), amounts, times);
        else if (per === 'weakest') addFlow('scaled', one('any'), amounts, times, FULL_PERCENT / fewestUnique);
        else if (per === 'dominant' || isStuff(per)) addFlow('scaled', one(per), amounts, times);
        else isKnown = false;
        break;
      }
      case 'turn':
        losses.push({ amounts: packAmounts(result.from), times: result.all ? times * ENDLESS : times });
        if (result.from.every(({ count }) => count === 0)) addFlow('flat', [], result.into, times);
        else addFlow(result.all ? 'turnAll' : 'turn', result.from, result.into, times);
        break;
      case 'repeat':
        addAll(result.results, times * result.times * mostOf(result.per));
        break;
      case 'while':
        addAll(bodyOf(result), times * ENDLESS);
        break;
      case 'trigger':
        sideEffects[result.trigger] += times;
        break;
      case 'earn':
        sideEffects.earn += times * result.coins;
        break;
      case 'refire':
      case 'echo':
      case 'bottle':
        sideEffects[result.kind] += times;
        break;
      case 'lose':
        losses.push({ amounts: packAmounts(result.amounts), times: times * mostOf(result.per) });
        break;
      case 'keepStir':
        break;
      case 'raise':
        if (mostOf(result.per) === ENDLESS) isKnown = false;
        else addFlow('scaled', one(result.stuff), one(result.stuff), times, result.percent * mostOf(result.per));
        break;
      case 'lower':
        losses.push({ amounts: packAmounts(one(result.stuff)), times: times * ENDLESS });
        break;
      default:
        isKnown = false;
    }
  }

  addAll(effect.results, 1);
  return isKnown ? { flows, losses, sideEffects } : null;
}

/** `while sour >= 2 [lose 2 sour, gain …]` always loses in full, so its gain is paid for, as in a turn. */
function bodyOf({ condition, results }: Extract<Result, { kind: 'while' }>): readonly Result[] {
  const [loss, gain, ...rest] = results;
  if (loss?.kind !== 'lose' || gain?.kind !== 'gain' || loss.per !== null || gain.per !== null) return results;
  if (condition.kind !== 'compare' || condition.comparison !== '>=' || loss.amounts.length !== 1) return results;
  const [{ count, stuff }] = loss.amounts;
  const isCovered = condition.left === stuff && typeof condition.right === 'number' && condition.right >= count;
  return isCovered ? [{ kind: 'turn', all: false, from: loss.amounts, into: gain.amounts }, ...rest] : results;
}
