/** Offers, their costs, and the tokens that a purchase grants. */
import * as z from 'zod/mini';
import { MAX_BALANCE } from '#components/core/limits.ts';
import { GRANT_KINDS, type GrantKind, OFFER_LIMITS, RESOURCES } from '#components/trade/rows.ts';
import { derived, field, saved } from './define.ts';

/** The resources that an entity holds. One that it does not list, it cannot hold. */
export const Stock = saved(
  { on: ['Shop', 'Customer', 'Building'] },
  {
    amounts: z.partialRecord(z.enum(RESOURCES), z.int().check(z.gte(0), z.lte(MAX_BALANCE))),
  },
);

/** Something for sale. It owns any number of Cost entities. */
export const Offer = saved(
  { kind: 'many', ownedBy: ['Supplier', 'Building', 'Customer', 'Potion'] },
  {
    /** Its row in the offer sheet. Offers made up in play have ids with a colon, which no row can have. */
    id: field.text,
    grants: z.enum(GRANT_KINDS),
    item: field.text,
    amount: field.count,
    limit: z.enum(OFFER_LIMITS),
    soldOut: field.flag,
  },
);

export const Cost = saved({ kind: 'many', ownedBy: ['Offer'] }, { amount: field.count, resource: z.enum(RESOURCES) });

/** Put on an offer to buy it. */
export const Transaction = saved({ on: ['Offer'] }, { payer: field.entity });

/** Proof of payment, on an entity of its own that the payer owns. It is redeemed in the same tick. */
const token = () => derived({ item: field.text, amount: field.count, offer: field.optionalEntity });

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
/** A charm sealed for ink. */
export const CharmToken = token();
export const BoughtCharmToken = token();
/** A charm sold to the supplier. */
export const CharmResaleToken = token();
/** A charm, or an errand's ingredients, sold to a regular. */
export const CharmSaleToken = token();
export const ErrandToken = token();
export const PrizeToken = token();

export const TOKEN_OF = {
  resource: 'ResourceToken',
  ingredient: 'IngredientToken',
  crate: 'CrateToken',
  building: 'BuildingToken',
  round: 'RoundToken',
  forage: 'ForageToken',
  potion: 'PotionToken',
  refund: 'RefundToken',
  charm: 'CharmToken',
  boughtCharm: 'BoughtCharmToken',
  charmResale: 'CharmResaleToken',
  charmSale: 'CharmSaleToken',
  errand: 'ErrandToken',
  prize: 'PrizeToken',
} as const satisfies Record<GrantKind, string>;

/** Owns the offers of the evening. */
export const Supplier = saved({ kind: 'one', ownedBy: ['nobody'] }, {});

/** On the offer of a crate, for one evening: the ids of what is in it. */
export const Packed = saved({ on: ['Offer'] }, { ingredients: z.readonly(z.array(field.text)) });

export const Building = saved(
  { kind: 'many', ownedBy: ['nobody'] },
  {
    id: field.buildingId,
    /** What it cost, so that it can be refunded if the sheets ever drop it. */
    price: z.array(z.object({ resource: z.enum(RESOURCES), amount: field.count })),
  },
);
