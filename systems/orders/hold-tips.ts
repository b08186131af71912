/** Keeps the pay that was previewed for a potion. */
import type { Taste } from '#components/effects/mix.ts';
import { attach, each } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { payTermsOf } from './pay.ts';
import { fitsOrder } from './queries.ts';

/** Call it as the potion is bottled. A mood that sinks afterwards, as in its smoke, no longer lowers the tip. */
export function holdTipsFor(world: World, potion: Taste & { readonly type: string }): void {
  const { Order, Quote } = world.components;
  for (const customer of each(world, Order)) {
    if (!fitsOrder(world, customer, potion)) continue;
    const { promised, tipPercent } = payTermsOf(world, customer);
    attach(world, customer, Quote, { least: promised, tipPercent: Math.max(0, tipPercent) });
  }
}
