/** A market week's stars against its quota: in the day bar, and on the morning's note and the evening's board. */
import { Twist } from '#src/festivals/ui/FestivalPoster.tsx';
import type { MarketView } from '#src/market/view/market.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

const quotaText = ({ stars, quota }: MarketView) =>
  quota
    ? t('market.quota', { stars, quota: quota.stars, day: quota.day, short: Math.max(0, quota.stars - stars) })
    : t('market.contestLeft');

export function QuotaBadge({ market }: { market: MarketView }) {
  const { stars, quota } = market;
  const label = quotaText(market);
  return (
    <b class={stars >= (quota?.stars ?? 0) ? 'quota met' : 'quota'} role="img" aria-label={label} title={label}>
      <i>★</i>
      {quota ? t('list.outOf', { some: stars, all: quota.stars }) : stars}
    </b>
  );
}

export function QuotaNote() {
  const { market, twist } = useUi().view.value;
  if (!market) return null;
  return (
    <div class="quota-note">
      <p>{quotaText(market)}</p>
      <Twist twist={twist} />
    </div>
  );
}
