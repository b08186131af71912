/** The customers who remember the shop. */
import * as z from 'zod/mini';
import { BOND_REASONS, FULL_BOND } from '#components/orders/shapes.ts';
import { field, saved } from './define.ts';

/** The shop's standing with one regular, from their first visit on. */
export const Regular = saved(
  { kind: 'many', ownedBy: ['nobody'] },
  {
    id: field.customerId,
    bond: z.int().check(z.gte(0), z.lte(FULL_BOND)),
    /** Parts of their quest that are done. */
    questDone: field.count,
    /** What they last paid, until it is refunded. */
    lastPaid: field.count,
    /** The latest changes of the bond, the newest first. */
    changes: z.array(z.object({ day: field.count, amount: z.int(), reason: z.enum(BOND_REASONS) })),
  },
);
