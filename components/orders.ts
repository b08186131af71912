/** What a customer has asked for, and been quoted. */
import * as z from 'zod/mini';
import { field, saved } from './define.ts';

/** On a customer, from the greeting on. */
export const Order = saved(
  { on: ['Customer'] },
  {
    type: field.potionTypeId,
    /** Ids of wishes, all of which must be met. */
    wishes: z.array(field.text),
    /** The id of the story that it is, or empty. */
    story: field.text,
    potency: field.count,
    dueDay: field.count,
    accepted: field.flag,
    /** Ids of ingredients that are known to make it; empty for an order beyond the shelf. */
    recipe: z.array(field.text),
    /** The price of what the supplier sent so that it could be made. It comes off any pay above the quote. */
    advance: field.count,
    /** They will turn the finished potion down. */
    fickle: field.flag,
  },
);

/** On a customer with an order: what their ticket has promised, which the pay then never falls short of. */
export const Quote = saved(
  { on: ['Order'] },
  {
    /** Coins for a potion that just fits, as first shown. */
    least: field.count,
    /** The tip as it stood when a fitting potion was last bottled. */
    tipPercent: field.amount,
  },
);

/** On a customer with an order: the potencies that earn a second and a third star. The order's own earns the first. */
export const Marks = saved({ on: ['Order'] }, { second: field.count, third: field.count });

/** On a customer whose order went up on the evening's board, until they are greeted. */
export const Posted = saved({ on: ['Order'] }, {});
