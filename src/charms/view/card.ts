/** A charm as its card shows it. All wording is generated from its row. */
import type { BuildDef, CauldronCharmDef, CharmDef, CharmPower } from '#components/charms/rows.ts';
import { type Content, rowOf } from '#components/core/content.ts';
import type { Phrase } from '#components/effects/language.ts';
import { effectView, type EffectView } from '#src/ingredients/view/ingredient.ts';
import { amountOf, hasPrice, ownEffectsOf, withAmount } from '#systems/brewing/rules/index.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { describeClause } from '#systems/effects/rules/index.ts';

export interface CharmView extends Pick<CharmDef, 'id' | 'name' | 'icon' | 'place' | 'rarity' | 'difficulty'> {
  readonly strength: number;
  readonly charge: number;
  readonly build: BuildDef | null;
  readonly hasPrice: boolean;
  /** What it does besides its effects: copying and capacity. */
  readonly rules: readonly string[];
  /** What it does on the cauldron. Empty for a charm of the room. */
  readonly effects: readonly EffectView[];
  readonly growth: Phrase | null;
  /** What it does in the room, or a line of flavour. */
  readonly text: string;
}

function rulesOf({ copies, capacity }: CauldronCharmDef): string[] {
  const hook = copies?.hook ?? '';
  const retrigger = copies?.retrigger;
  const copying = retrigger
    ? t('charm.retriggers', { hook, from: t(`trigger.${retrigger.from}`), to: t(`trigger.${retrigger.to}`) })
    : t('charm.copies', { hook });
  return [
    ...(copies ? [copying] : []),
    ...(capacity === 0 ? [] : [t('charm.capacity', { count: Math.abs(capacity), isMore: capacity > 0 })]),
  ];
}

function growthOf({ growth }: CauldronCharmDef, grown: number): Phrase | null {
  if (!growth) return null;
  const when = growth.condition ? phraseOf('charm.growsWhen', { clause: describeClause(growth.condition) }) : [];
  return phraseOf('charm.grows', { by: growth.by, when, grown: grown * growth.by });
}

export function charmView(content: Content, power: CharmPower): CharmView {
  const def = rowOf(content.charms, power.id);
  const { id, name, icon, place, rarity, difficulty } = def;
  const { strength, charge = 0, grown = 0 } = power;
  const text = withAmount(def.text, amountOf(def, power));
  const basics = { id, name, icon, place, rarity, difficulty, strength, charge, text };
  if (def.place === 'room') return { ...basics, build: null, hasPrice: false, rules: [], effects: [], growth: null };
  return {
    ...basics,
    build: content.builds.get(def.build) ?? null,
    hasPrice: hasPrice(def),
    rules: rulesOf(def),
    // Players are told once that charms act after the cards, and that none is used up by a stir or a fire.
    effects: ownEffectsOf(def, power).map((effect) => ({ ...effectView(effect), late: false, lasting: false })),
    growth: growthOf(def, grown),
  };
}
