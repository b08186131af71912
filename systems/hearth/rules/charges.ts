/** A hook's tower lights its charges one after another, as its cost is paid. */

/** For each charge, the most that the tower may be short with that charge lit. */
export const shortsAllowed = (charges: readonly number[]): number[] =>
  charges.map((_, charge) => charges.slice(charge + 1).reduce((sum, cost) => sum + cost, 0));

export const chargesLit = (charges: readonly number[], short: number): number =>
  shortsAllowed(charges).filter((allowed) => short <= allowed).length;

/** What the next charge lacks; 0 once all are lit. */
export const lackedByNextCharge = (charges: readonly number[], short: number): number =>
  short - (shortsAllowed(charges).find((allowed) => short > allowed) ?? short);
