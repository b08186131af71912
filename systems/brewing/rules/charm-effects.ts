/** What a row of charms does to a pot. Everything is worked out from the hooks, so a charm that goes leaves nothing. */
import type { CauldronCharmDef, CharmDef, CharmPower } from '#components/charms/rows.ts';
import type { Content } from '#components/core/content.ts';
import { type Effect, MAX_COUNT, type Result } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { parseEffects } from '#systems/effects/rules/index.ts';
import { asEssence } from './essence.ts';

type Charms = Pick<Content, 'charms'>;

/** Puts a number in place of each N that stands alone. */
export const withAmount = (template: string, amount: number): string => template.replace(/\bN\b/g, String(amount));

/** Its N. Past the last strength, each step of charge is worth what that last step was. */
export function amountOf(def: CharmDef, { strength, grown = 0, charge = 0 }: Omit<CharmPower, 'id'>): number {
  const { amounts } = def;
  const listed = Math.min(strength + charge, amounts.length);
  const beyond = (strength + charge - listed) * (amounts[amounts.length - 1] - amounts[amounts.length - 2]);
  const growth = def.place === 'cauldron' ? grown * (def.growth?.by ?? 0) : 0;
  return Math.max(1, Math.min(MAX_COUNT, amounts[listed - 1] + beyond + growth));
}

const parsed = new WeakMap<CauldronCharmDef, Effect[][]>();

/** Without what it copies. */
export function ownEffectsOf(def: CauldronCharmDef, power: Omit<CharmPower, 'id'>): readonly Effect[] {
  const byAmount = parsed.get(def) ?? [];
  const amount = amountOf(def, power);
  parsed.set(def, byAmount);
  return (byAmount[amount] ??= parseEffects(withAmount(def.effects, amount)));
}

/** undefined for one that the sheets have dropped, or moved to the room. */
export function cauldronCharm({ charms }: Charms, id: string): CauldronCharmDef | undefined {
  const def = charms.get(id);
  return def?.place === 'cauldron' ? def : undefined;
}

function activeDef(power: CharmPower | undefined, content: Charms): CauldronCharmDef | undefined {
  return power && !power.muted ? cauldronCharm(content, power.id) : undefined;
}

/** The hook that the charm on this one copies, which may be empty. */
export function copiedHook({ copies }: CauldronCharmDef, hook: number): number | null {
  return copies && { left: hook - 1, right: hook + 1, first: 0 }[copies.hook];
}

/** What it copies, then its own. A copy of a copy follows the chain, which ends where it would come round again. */
function effectsOnHook(charms: readonly CharmPower[], hook: number, content: Charms, chain: number[] = []): Effect[] {
  const def = chain.includes(hook) ? undefined : activeDef(charms[hook], content);
  if (!def) return [];
  const original = copiedHook(def, hook);
  const copied = original === null ? [] : effectsOnHook(charms, original, content, [...chain, hook]);
  const retrigger = def.copies?.retrigger;
  const taken = retrigger
    ? copied.filter(({ trigger }) => trigger === retrigger.from).map((effect) => ({ ...effect, trigger: retrigger.to }))
    : copied;
  return [...taken, ...ownEffectsOf(def, charms[hook])];
}

/** What these charms put in the pot, from left to right. A copy waits apart from its original, with uses of its own. */
export function essencesOf(charms: readonly CharmPower[], content: Charms): IngredientDef[] {
  return charms.flatMap((power, hook) => {
    const def = activeDef(power, content);
    if (!def) return [];
    const { id, name, text } = def;
    return [asEssence({ id, name, text, day: 1, hook, effects: effectsOnHook(charms, hook, content) })];
  });
}

/** How many more ingredients the pot holds under these charms. It may be below 0. */
export const extraCapacityOf = (charms: readonly CharmPower[], content: Charms): number =>
  charms.reduce((sum, power) => sum + (activeDef(power, content)?.capacity ?? 0), 0);

export const withMuted = (charms: readonly CharmPower[], ids: readonly string[] = []): CharmPower[] =>
  charms.map((charm) => {
    const { muted: _, ...power } = charm;
    return ids.includes(power.id) ? { ...power, muted: true } : power;
  });

export const mutedAmong = (charms: readonly CharmPower[]): string[] =>
  charms.filter(({ muted }) => muted).map(({ id }) => id);

function takesAway(result: Result): boolean {
  if ('results' in result) return result.results.some(takesAway);
  if (result.kind === 'turn') return result.from.some(({ stuff }) => stuff === 'potency');
  return result.kind === 'lose' || result.kind === 'lower';
}

/** Whether it takes something for what it gives: potency, flavor or room. */
export function hasPrice(def: CauldronCharmDef): boolean {
  return def.capacity < 0 || ownEffectsOf(def, { strength: 1 }).some(({ results }) => results.some(takesAway));
}
