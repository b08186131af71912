/** The spell that a potion is: its type gives the form, its dominant flavor a twist, and its potency the power. */
import type { SpellDef, SpellFormDef, SpellTwistDef } from '#components/cellar/sheets.ts';
import type { Counts, Flavor } from '#components/effects/language.ts';
import { dominantFlavor } from '#systems/effects/rules/index.ts';

/** Percents of an attack's damage and healing. */
interface PowerScale {
  readonly least: number;
  readonly perPotency: number;
  readonly most: number;
}

export interface Spell {
  readonly name: string;
  readonly form: SpellFormDef;
  readonly twist: SpellTwistDef | null;
  readonly power: number;
}

/** A type that has no row takes the first form. null when the sheet has no form at all. */
export function spellFor(
  sheet: ReadonlyMap<string, SpellDef>,
  type: string,
  flavor: Flavor | null,
  power: number,
): Spell | null {
  const rows = [...sheet.values()];
  const forms = rows.filter((row) => row.kind === 'type');
  const form = forms.find(({ id }) => id === type) ?? forms.at(0);
  if (!form) return null;
  const twist = rows.filter((row) => row.kind === 'flavor').find(({ id }) => id === flavor) ?? null;
  return { name: twist ? `${twist.name} ${form.name}` : form.name, form, twist, power };
}

/** It rises evenly for the first half of the way to the most, and then ever more slowly. */
function powerAt(potency: number, { least, perPotency, most }: PowerScale): number {
  const [rise, half] = [potency * perPotency, Math.max(0, most - least) / 2];
  return Math.min(most, Math.round(rise <= half ? least + rise : most - (half * half) / rise));
}

export function spellOf(
  { type, counts }: { readonly type: string; readonly counts: Counts },
  sheet: ReadonlyMap<string, SpellDef>,
  scale: PowerScale,
): Spell | null {
  return spellFor(sheet, type, dominantFlavor(counts), powerAt(counts.potency, scale));
}
