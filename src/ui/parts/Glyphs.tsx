/** Icons, flavor pips, and text with pips in it. A count is always a number, a shape and a word. */
import paths from 'virtual:icons';
import type { IconName } from '#components/core/icons.ts';
import type { Phrase, Stuff } from '#components/effects/language.ts';
import type { Price } from '#components/trade/rows.ts';
import { priceText } from '#src/ui/words.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import { t } from '#systems/core/rules/index.ts';

const PIP_SHAPES: Record<Stuff, string> = {
  bitter: 'M12 22C3 18 2 7 20 2c4 10 1 18-8 20Z',
  sweet: 'M12 21C-4 10 5-2 12 6c7-8 16 4 0 15Z',
  savory: 'M7 3h10l5 9-5 9H7l-5-9Z',
  spicy: 'M12 2l10.5 19h-21Z',
  salty: 'M12 1.5 22.5 12 12 22.5 1.5 12Z',
  sour: 'M2 7h20c0 8-4 13-10 13S2 15 2 7Z',
  potency: 'M12 1l3.2 7.2L23 9l-5.8 5.4 1.6 7.8L12 18.3 5.2 22.2l1.6-7.8L1 9l7.8-.8Z',
};

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={paths[name]} fill="currentColor" />
    </svg>
  );
}

/** For a name from a sheet, which may be one that the game lacks. */
export const iconOrSparkle = (name: string): IconName => (name in paths ? (name as IconName) : 'delight');

export function Pip({ stuff }: { stuff: Stuff }) {
  return (
    <svg class="pip" viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={PIP_SHAPES[stuff]} fill={STUFF_COLOURS[stuff]} />
    </svg>
  );
}

export function Count({ stuff, count }: { stuff: Stuff; count: number | string | null }) {
  return (
    <b class="count">
      {count}
      <Pip stuff={stuff} />
      <span class="spoken-gap"> </span>
      {t(`stuff.${stuff}`)}
    </b>
  );
}

export function Words({ phrase }: { phrase: Phrase }) {
  return <>{phrase.map((part) => (typeof part === 'string' ? part : <Count {...part} />))}</>;
}

export function PriceTag({ price }: { price: readonly Price[] }) {
  return (
    <span class="price" role="img" aria-label={priceText(price)}>
      {price.map(({ resource, amount }) => (
        <span key={resource}>
          <Icon name={resource} />
          {amount}
        </span>
      ))}
    </span>
  );
}
