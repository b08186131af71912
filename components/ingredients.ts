/** Ingredients, and the crates that they come in. */
import * as z from 'zod/mini';
import { derived, field, saved } from './define.ts';

/** One use of an ingredient. Its owner says where it is: the shop (on the shelf), a cauldron or a crate. */
export const Ingredient = saved(
  { kind: 'many', ownedBy: ['Shop', 'Cauldron', 'Delivery'] },
  {
    id: field.ingredientId,
    /** Nights spent on the shelf outside the cold box. */
    age: field.count,
  },
);

const DELIVERY_KINDS = [
  'crate',
  /** From the neighbour, when the shelf can make nothing. */
  'basket',
  /** What accepted orders lack, sent unasked. */
  'advance',
  /** From the cellar: a hired forager's, and the keeper's own. */
  'forage',
  'haul',
] as const;

/** A crate, which owns its ingredients. It arrives overnight; one that was ordered unseen is filled then. */
export const Delivery = saved(
  { kind: 'many', ownedBy: ['nobody'] },
  { kind: z.enum(DELIVERY_KINDS), size: field.count, arrived: field.flag },
);

/** Put on the shop to empty its crates onto the shelf; `unpackCrates` takes it off. */
export const UnpackIntent = derived({});
