/** What the desk can do for a kind of charm. */
import type { CharmDef } from '#components/charms/rows.ts';

export const canBeScribed = (def: CharmDef): boolean =>
  def.place === 'room' || (def.rarity === 'common' && !def.isFromCellar);

/** The next strength at which its N differs; null if there is none. */
export function nextStrength({ amounts }: CharmDef, strength: number): number | null {
  const place = amounts.findIndex((amount, index) => index >= strength && amount !== amounts[strength - 1]);
  return place < 0 ? null : place + 1;
}
