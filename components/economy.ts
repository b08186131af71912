/** Offers, their costs, and the tokens that a purchase grants. */
import * as z from 'zod/mini';
import { MAX_BALANCE } from './data/commands.ts';
import { GRANT_KINDS, type GrantKind, OFFER_LIMITS, RESOURCES } from './data/content.ts';
import { derived, field, saved } from './define.ts';

/** The resources that an entity holds. One that it does not list, it cannot hold. */
export const Stock = saved({
  amounts: z.partialRecord(z.enum(RESOURCES), z.int().check(z.gte(0), z.lte(MAX_BALANCE))),
});

/** Something for sale. It owns any number of Cost entities. */
export const Offer = saved({
  /** Its row in the offer sheet; empty for a customer's purchase. */
  id: field.text,
  grants: z.enum(GRANT_KINDS),
  item: field.text,
  amount: field.count,
  limit: z.enum(OFFER_LIMITS),
  soldOut: field.flag,
});

export const Cost = saved({ amount: field.count, resource: z.enum(RESOURCES) });

/** Put on an offer to buy it. */
export const Transaction = saved({ payer: field.entity });

/** Proof of payment, on an entity of its own that the payer owns. It is redeemed in the same tick. */
const token = () => derived({ item: field.text, amount: field.count });

export const ResourceToken = token();
export const IngredientToken = token();
export const CrateToken = token();
export const BuildingToken = token();
/** A status for every customer in the shop. */
export const RoundToken = token();
export const PotionToken = token();

export const TOKEN_OF = {
  resource: 'ResourceToken',
  ingredient: 'IngredientToken',
  crate: 'CrateToken',
  building: 'BuildingToken',
  round: 'RoundToken',
  potion: 'PotionToken',
} as const satisfies Record<GrantKind, string>;

/** Owns the offers of the evening. */
export const Supplier = saved({});

export const Building = saved({
  id: field.buildingId,
  /** What it cost, so that it can be refunded if the sheets ever drop it. */
  price: z.array(z.object({ resource: z.enum(RESOURCES), amount: field.count })),
});

/** A crate that owns the ingredients in it. It stands in the room once it has arrived. */
export const Delivery = saved({
  arrived: field.flag,
  /** The neighbour's basket, which comes when the shelf can make nothing. */
  gift: field.flag,
});
