/** Tells when a question to the solver must be asked again. */
import type { Problem } from '#components/orders/shapes.ts';

/** Mood changes the pay from moment to moment, but not the advice. */
export const keyOf = ({ pay, hand, ...rest }: Problem): string => JSON.stringify([rest, pay.marks, hand.toSorted()]);
