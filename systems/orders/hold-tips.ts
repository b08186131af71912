/** Keeps the pay that was previewed for a potion: a mood that sinks afterwards, as in its smoke, no longer lowers the tip. */
import { attach, each, read, takeAll } from '#components/entities.ts';
import type { World } from '#components/world.ts';
import { payTermsOf } from './pay-queries.ts';
import { fitsOrder } from './queries.ts';

export function holdTips(world: World): void {
  const { Order, Quote, Potion, JustBottled } = world.components;
  for (const [potion] of takeAll(world, JustBottled)) {
    for (const customer of each(world, Order)) {
      if (!fitsOrder(world, customer, read(Potion, potion))) continue;
      const { promised, tipPercent } = payTermsOf(world, customer);
      attach(world, customer, Quote, { least: promised, tipPercent: Math.max(0, tipPercent) });
    }
  }
}
