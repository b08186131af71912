/** Charms, their hooks, and orders for them. */
import { figureSchema, STRONGEST } from '#components/desk/shapes.ts';
import { derived, field, saved } from './define.ts';
import * as z from 'zod/mini';

const strength = z.int().check(z.gte(1), z.lte(STRONGEST));
const ids = z.readonly(z.array(field.text));

/** Owned by the shop. Its row says where it can hang. */
export const Charm = saved(
  { kind: 'many', ownedBy: ['Shop'] },
  { id: field.charmId, strength, grown: field.count, figure: figureSchema },
);

/** On a charm that is not in the drawer. Those of one place hang side by side, the lowest `order` on the left. */
export const Hung = saved({ on: ['Charm'] }, { order: field.count });

/** On a cauldron: the ids of the charms that do nothing for the brew in it. */
export const Muted = saved({ on: ['Cauldron'] }, { charms: ids });

/** The charm on this hook of the cauldron, counted from 0, acts as if it were so much stronger. */
export const Overcharge = saved({ on: ['Shop'] }, { hook: field.count, charge: field.count });

const power = z.object({
  id: field.text,
  strength,
  grown: z.optional(field.count),
  charge: z.optional(field.count),
  muted: z.optional(field.flag),
});

/** On a potion that was brewed under charms, so that it is rated under the same ones. */
export const Charmed = saved({ on: ['Potion'] }, { charms: z.readonly(z.array(power)) });

/** On a regular who would like a charm of at least this strength. It lapses, at no cost, after its last day. */
export const CharmOrder = saved(
  { on: ['Regular'] },
  { id: field.charmId, strength, pay: field.count, lastDay: field.count },
);

/** A choice of one charm, to be had at this strength. It has no ids until its turn comes, and then they are kept. */
export const CharmDraft = saved({ kind: 'many', ownedBy: ['Shop'] }, { ids, strength });

export const Collection = saved(
  { on: ['Shop'] },
  {
    /** The ids of the charms that have been on offer, and of those that have been the keeper's. */
    seen: ids,
    owned: ids,
    /** The ranks that have brought their draft, and the outcomes that have brought their charm. */
    ranks: ids,
    gifts: ids,
  },
);

/** Put on a charm to hang it on a hook, counted from 0, or with null to take it down; `hangCharms` takes it off. */
export const HookIntent = derived({ hook: z.nullable(field.count) });

/** On a charm that has just become the keeper's, until `welcomeCharms` has seen it. */
export const JustGained = derived({ mayHang: field.flag });
