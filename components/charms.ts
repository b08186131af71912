/** Charms, and orders for them. */
import { figureSchema, STRONGEST } from '#components/desk/shapes.ts';
import { derived, field, saved } from './define.ts';
import * as z from 'zod/mini';

const strength = z.int().check(z.gte(1), z.lte(STRONGEST));

/** Owned by the shop. Its row says where it hangs. */
export const Charm = saved(
  { kind: 'many', ownedBy: ['Shop'] },
  { id: field.charmId, strength, figure: figureSchema, isHung: field.flag },
);

/** On a potion that was brewed under charms, so that it is rated under the same ones. */
export const Charmed = saved(
  { on: ['Potion'] },
  { charms: z.readonly(z.array(z.object({ id: field.text, strength }))) },
);

/** On a regular who would like a charm of at least this strength. It lapses, at no cost, after its last day. */
export const CharmOrder = saved(
  { on: ['Regular'] },
  { id: field.charmId, strength, pay: field.count, lastDay: field.count },
);

/** A choice of one of these charms, all of one strength. It is saved, so that a reload does not change it. */
export const CharmDraft = saved(
  { kind: 'many', ownedBy: ['Shop'] },
  { ids: z.readonly(z.array(field.text).check(z.minLength(1))), strength },
);

/** Put on a charm to hang it or take it down; `hangCharms` takes it off. */
export const HookIntent = derived({ isHung: field.flag });
