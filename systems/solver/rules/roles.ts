/**
 * Works out when one pot is sure to do as well as another, so that the other need not be searched: a stronger one, or one
 * that is still unfired. Roles are a mask of what an effect does that bears on this. A word with no case here has them all.
 */
import type { Amount, Condition, Effect, Result } from '#components/effects/language.ts';
import { partsOf } from '#systems/effects/rules/index.ts';
import { FIRED, POTENCY } from './pot.ts';
import { EVERYTHING, isRead, readsOfCondition, readsOfMeasure, unionOf, readsOfEffect } from './reads.ts';

/** Makes something else depend on how much potency there is. */
const SPENDS = 1;
/** Tests potency against a number. This role and the next have a second bit, for the brew that ends a recipe. */
const COMPARES = 2;
const LOWERS = 8;
const atBrew = (role: number) => role << 1;
/** Runs brew effects before the brew, or others in it. */
const MIXES_PHASES = 32;
/** May do better in a pot that has been fired. */
const LIKES_FIRE = 64;
/** The bits above these say from which cells it may take. */
const TAKES = 7;
export const mayTakeFrom = (cell: number, roles: number): boolean => isRead(roles, TAKES + cell);
const takes = (amounts: readonly Pick<Amount, 'stuff'>[]) =>
  unionOf(amounts, ({ stuff }) => readsOfMeasure(stuff)) << TAKES;

const names = (amounts: readonly Pick<Amount, 'stuff'>[]) => amounts.some(({ stuff }) => stuff === 'potency');
const spendsIf = (reads: number) => (isRead(reads, POTENCY) ? SPENDS : 0);

const isOnlyPotency = (amounts: readonly Amount[]) => amounts.every(({ stuff }) => stuff === 'potency');
const totalOf = (amounts: readonly Amount[]) => amounts.reduce((sum, { count }) => sum + count, 0);

const asksOnlyForUnfired = (condition: Condition | null) =>
  partsOf(condition).every(
    (part) => (part.kind === 'not' && part.part.kind === 'fired') || !isRead(readsOfCondition(part), FIRED),
  );

function mayLikeFire(effect: Effect): boolean {
  const isReward = effect.results.every((result) => result.kind === 'gain' && isOnlyPotency(result.amounts));
  const rewardsUnfired = effect.trigger === 'brew' && isReward && asksOnlyForUnfired(effect.condition);
  return !rewardsUnfired && isRead(readsOfEffect(effect), FIRED);
}

export const rolesOfOrder = (order: Condition | null): number =>
  spendsIf(readsOfCondition(order)) | (asksOnlyForUnfired(order) ? 0 : LIKES_FIRE);

function numbersComparedIn(condition: Condition | null): number[] | null {
  if (!isRead(readsOfCondition(condition), POTENCY)) return [];
  if (condition?.kind === 'not') return numbersComparedIn(condition.part);
  if (condition?.kind === 'compare')
    return condition.left === 'potency' && typeof condition.right === 'number' ? [condition.right] : null;
  if (condition?.kind !== 'and' && condition?.kind !== 'or') return null;
  const parts = condition.parts.map(numbersComparedIn);
  return parts.every((part) => part !== null) ? parts.flat() : null;
}

/** Above this, its condition is the same at any potency. */
export const highestCompared = ({ condition }: Effect): number => Math.max(0, ...(numbersComparedIn(condition) ?? []));

export function rolesOf(effect: Effect): number {
  const { trigger, condition, results } = effect;
  const inPhase = (role: number) => (trigger === 'brew' ? atBrew(role) : role);

  const taking = (amounts: readonly Pick<Amount, 'stuff'>[]) => takes(amounts) | (names(amounts) ? inPhase(LOWERS) : 0);

  function roleOf(result: Result): number {
    switch (result.kind) {
      case 'gain':
        return isOnlyPotency(result.amounts) ? 0 : spendsIf(readsOfMeasure(result.per));
      case 'lose':
        return spendsIf(readsOfMeasure(result.per)) | taking(result.amounts);
      case 'raise':
        return spendsIf(readsOfMeasure(result.per));
      case 'lower':
        return spendsIf(readsOfMeasure(result.per)) | taking([result]);
      case 'turn': {
        const { from, into } = result;
        const onlyGrows = isOnlyPotency([...from, ...into]) && totalOf(into) >= totalOf(from);
        return onlyGrows ? 0 : taking(from) | (names(from) ? SPENDS : 0);
      }
      case 'repeat':
        return spendsIf(readsOfMeasure(result.per)) | unionOf(result.results, roleOf);
      case 'while':
        return spendsIf(readsOfCondition(result.condition)) | unionOf(result.results, roleOf);
      case 'trigger':
        return trigger === 'brew' || result.trigger === 'brew' ? MIXES_PHASES : 0;
      case 'refire':
        return 1 << (TAKES + FIRED);
      case 'echo':
      case 'keepStir':
      case 'bottle':
      case 'earn':
        return 0;
      default:
        return EVERYTHING;
    }
  }

  const compared = numbersComparedIn(condition);
  const ofCondition = compared === null ? SPENDS : compared.length > 0 ? inPhase(COMPARES) : 0;
  return ofCondition | unionOf(results, roleOf) | (mayLikeFire(effect) ? LIKES_FIRE : 0);
}

/** From here on, `roles` are those of the order and of all that can still run. */
export function mayFallBefore(isBrew: boolean, roles: number): boolean {
  const isAnyFirst = isBrew || (roles & MIXES_PHASES) !== 0;
  return (roles & (isAnyFirst ? LOWERS | atBrew(LOWERS) : LOWERS)) !== 0;
}

export function isMoreNeverWorse(roles: number, isAboveAllCompared: boolean): boolean {
  if ((roles & SPENDS) !== 0) return false;
  if ((roles & (COMPARES | atBrew(COMPARES))) === 0) return true;
  return isAboveAllCompared && !mayFallBefore((roles & atBrew(COMPARES)) !== 0, roles);
}

/** Else an unfired pot can only gain more potency at the brew, and that does no harm. */
export const mayFiredBeBetter = (roles: number): boolean =>
  (roles & (LIKES_FIRE | SPENDS | atBrew(COMPARES) | MIXES_PHASES)) !== 0;

/** If so, a pot has at least as much of each flavor in the end as when any brew effect ran. */
export function keepsFlavorsInBrew(effects: readonly Effect[]): boolean {
  const atBrewing = unionOf(
    effects,
    (effect) => rolesOf(effect) & (effect.trigger === 'brew' ? EVERYTHING : MIXES_PHASES),
  );
  return (atBrewing & (MIXES_PHASES | takes([{ stuff: 'any' }]))) === 0;
}
