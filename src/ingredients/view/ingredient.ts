/** An ingredient as its card shows it. All wording is generated from the parsed effects. */
import { type Effect, type Phrase, type Stuff, STUFFS, type Trigger } from '#components/effects/language.ts';
import type { IngredientDef } from '#components/ingredients/rows.ts';
import { describeEffect, isStuff } from '#systems/effects/rules/index.ts';

export interface EffectView {
  readonly trigger: Trigger;
  readonly early: boolean;
  readonly late: boolean;
  readonly lasting: boolean;
  readonly uses: number | null;
  readonly wording: Phrase;
}

export interface IngredientView
  extends Pick<IngredientDef, 'id' | 'name' | 'source' | 'text' | 'rarity' | 'keeps' | 'day'> {
  readonly base: readonly { readonly stuff: Stuff; readonly count: number }[];
  readonly effects: readonly EffectView[];
  /** The flavor that it turns into potency, if it is that kind of ingredient. */
  readonly feedsOn: Stuff | null;
  /** What colours the card. */
  readonly accent: Stuff;
}

export function effectView(effect: Effect): EffectView {
  const { trigger, early, late, lasting, uses } = effect;
  return { trigger, early, late, lasting, uses, wording: describeEffect(effect) };
}

export function ingredientView(def: IngredientDef): IngredientView {
  const { id, name, source, text, rarity, keeps, day } = def;
  const base = def.base.flatMap(({ stuff, count }) => (isStuff(stuff) ? [{ stuff, count }] : []));
  const feedsOn = def.class === 'potency' ? (def.consumes.find(isStuff) ?? null) : null;
  const accent = feedsOn ?? base.at(0)?.stuff ?? 'potency';
  return { id, name, source, text, rarity, keeps, day, base, effects: def.effects.map(effectView), feedsOn, accent };
}

const placeOf = ({ accent, feedsOn }: IngredientView) => STUFFS.indexOf(accent) * 2 + Number(feedsOn !== null);

/** Puts each flavor beside what feeds on it. */
export const byFlavor = (first: IngredientView, second: IngredientView): number => placeOf(first) - placeOf(second);
