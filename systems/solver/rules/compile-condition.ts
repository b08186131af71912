/** Compiles measures and conditions into functions of a packed pot. A word with no case here runs by its plain rule. */
import { type Condition, type Measure, SOURCES } from '#components/effects/language.ts';
import { compare, isStuff, measureOf, meets, partsOf } from '#systems/effects/rules/index.ts';
import {
  cellOf,
  dominantCell,
  FIRED,
  flavorTotal,
  INGREDIENT_COUNT,
  LATEST_SOURCE,
  MATCHED,
  NONE,
  type Pot,
  tasteOfPot,
  uniqueFlavors,
  weakestCount,
} from './pot.ts';

export type Test = (pot: Pot) => boolean;

export function compileMeasure(measure: Measure | number): (pot: Pot) => number {
  if (typeof measure === 'number') return () => measure;
  if (isStuff(measure)) {
    const cell = cellOf(measure);
    return (pot) => pot[cell];
  }
  switch (measure) {
    case 'dominant':
      return (pot) => {
        const cell = dominantCell(pot);
        return cell === NONE ? 0 : pot[cell];
      };
    case 'flavors':
      return flavorTotal;
    case 'unique':
      return uniqueFlavors;
    case 'weakest':
      return weakestCount;
    case 'ingredients':
      return (pot) => pot[INGREDIENT_COUNT];
    default:
      return (pot) => measureOf(tasteOfPot(pot), measure);
  }
}

/** It cannot hold with more of this; Infinity if that is not plain to see. */
export function mostAllowedBy(condition: Condition | null, measure: Measure): number {
  const limits = partsOf(condition).map((part) => {
    if (part.kind !== 'compare' || part.left !== measure || typeof part.right !== 'number') return Infinity;
    return part.comparison === '>' || part.comparison === '>=' ? Infinity : part.right;
  });
  return Math.min(...limits);
}

/** The condition cannot hold with less of the measure. */
export function leastNeededBy(condition: Condition | null, measure: Measure): number {
  const floors = partsOf(condition).map((part) => {
    if (part.kind !== 'compare' || part.left !== measure || typeof part.right !== 'number') return 0;
    return part.comparison === '<' || part.comparison === '<=' ? 0 : part.right;
  });
  return Math.max(0, ...floors);
}

/** No condition is always met. */
export function compileCondition(condition: Condition | null): Test {
  if (condition === null) return () => true;
  switch (condition.kind) {
    case 'and':
    case 'or': {
      const parts = condition.parts.map(compileCondition);
      const decisive = condition.kind === 'or';
      return (pot) => {
        for (let index = 0; index < parts.length; index++) if (parts[index](pot) === decisive) return decisive;
        return !decisive;
      };
    }
    case 'not': {
      const part = compileCondition(condition.part);
      return (pot) => !part(pot);
    }
    case 'fired':
      return (pot) => pot[FIRED] === 1;
    case 'matched':
      return (pot) => pot[MATCHED] === 1;
    case 'tied':
      return (pot) => dominantCell(pot) === NONE && flavorTotal(pot) > 0;
    case 'dominantIs': {
      const cell = cellOf(condition.flavor);
      return (pot) => dominantCell(pot) === cell;
    }
    case 'lastIs': {
      const source = SOURCES.indexOf(condition.source);
      return (pot) => pot[LATEST_SOURCE] === source;
    }
    case 'compare': {
      const left = compileMeasure(condition.left);
      const right = compileMeasure(condition.right);
      return (pot) => compare(left(pot), condition.comparison, right(pot));
    }
    default:
      return (pot) => meets(tasteOfPot(pot), condition);
  }
}
