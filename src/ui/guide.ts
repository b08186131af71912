/** The guided first day. Each step follows from what is on screen, so straying from it never breaks it. */
import type { GameView } from '#src/views/game.ts';
import { t } from '#systems/core/rules/index.ts';

export const GUIDE_ID = 'guide';

export interface GuideStep {
  readonly text: string;
  /** A selector for the control to point at. */
  readonly target: string;
}

const GOLD_BUTTON = '.ticket .gold';
const cardOf = (id: string) => `[data-move="add ${id}"]`;

function brewingStep(view: GameView, isByTouch: boolean): GuideStep {
  const { cauldron } = view;
  const hand = view.hand.filter((card) => card.copies > 0);
  if (cauldron.inPot.length > 0 && cauldron.appraisal?.pay) {
    return { text: t('guide.bottle'), target: '[data-move="brew"]' };
  }
  const instant = hand.filter((card) => card.feedsOn && card.effects.some(({ trigger }) => trigger === 'add'));
  const maker = instant.find(
    ({ feedsOn }) => feedsOn && cauldron.counts[feedsOn] > 0 && cauldron.inPot.length < cauldron.capacity,
  );
  if (maker) {
    const text = t('guide.maker', { name: maker.name });
    return { text, target: cardOf(maker.id) };
  }
  const giver = hand.find(
    (card) => card.effects.length === 0 && instant.some(({ feedsOn }) => feedsOn === card.accent),
  );
  if (giver && cauldron.inPot.length === 0) {
    return {
      text: t('guide.giver', { name: giver.name, isByTouch }),
      target: cardOf(giver.id),
    };
  }
  return { text: t('guide.undo'), target: '.cauldron .undo' };
}

function firstSaleStep(view: GameView, isByTouch: boolean): GuideStep | null {
  const { day, inHand, customers } = view;
  if (day.toUnpack > 0) return { text: t('guide.unpack'), target: GOLD_BUTTON };
  if (day.phase === 'morning') return { text: t('guide.open'), target: GOLD_BUTTON };
  if (inHand?.order?.ready) return { text: t('guide.handOver'), target: GOLD_BUTTON };
  if (inHand?.state === 'ordering') return { text: t('guide.accept'), target: GOLD_BUTTON };
  if (inHand?.order) return brewingStep(view, isByTouch);
  if (customers.some(({ state }) => state === 'ready')) return { text: t('guide.greet'), target: GOLD_BUTTON };
  return day.visitsUnderWay > 0 ? { text: t('guide.wait'), target: GOLD_BUTTON } : null;
}

/** null once the first sale is made, until the evening; and from day 2 on. */
export function guideStep(view: GameView, isByTouch = false): GuideStep | null {
  const { day } = view;
  if (day.day > 1 || day.sandbox || view.market) return null;
  if (day.phase !== 'evening') return day.servedAllTime === 0 ? firstSaleStep(view, isByTouch) : null;
  if (day.onOrder > 0)
    return {
      text: t('guide.sleep'),
      target: '.evening footer .gold',
    };
  return {
    text: t('guide.crate'),
    target: '.crates > li:nth-child(2) > .button',
  };
}
