/** Offers, their costs, and the tokens that a purchase grants. */
import * as z from 'zod/mini';
import { GRANT_KINDS, type GrantKind, OFFER_LIMITS, RESOURCES } from '#components/core/content.ts';
import { FLAVORS } from '#components/effects/language.ts';
import { MAX_BALANCE } from '#systems/commands.ts';
import { derived, field, saved } from './define.ts';

/** The resources that an entity holds. One that it does not list, it cannot hold. */
export const Stock = saved({
  amounts: z.partialRecord(z.enum(RESOURCES), z.int().check(z.gte(0), z.lte(MAX_BALANCE))),
});

/** Something for sale. It owns any number of Cost entities. */
export const Offer = saved({
  /** Its row in the offer sheet. Offers made up in play have ids with a colon, which no row can have. */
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
/** A forager's night in the cellar. */
export const ForageToken = token();
export const PotionToken = token();
export const RefundToken = token();

export const TOKEN_OF = {
  resource: 'ResourceToken',
  ingredient: 'IngredientToken',
  crate: 'CrateToken',
  building: 'BuildingToken',
  round: 'RoundToken',
  forage: 'ForageToken',
  potion: 'PotionToken',
  refund: 'RefundToken',
} as const satisfies Record<GrantKind, string>;

/** Owns the offers of the evening. */
export const Supplier = saved({
  /** The flavor that crates should lean toward. */
  leaning: z.nullable(z.enum(FLAVORS)),
});

export const Building = saved({
  id: field.buildingId,
  /** What it cost, so that it can be refunded if the sheets ever drop it. */
  price: z.array(z.object({ resource: z.enum(RESOURCES), amount: field.count })),
});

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

/** A crate. It is filled overnight, when the shelf is known; it then owns its ingredients and stands in the room. */
export const Delivery = saved({ kind: z.enum(DELIVERY_KINDS), size: field.count, arrived: field.flag });
