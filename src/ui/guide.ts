/** The guided first day. Each step follows from what is on screen, so straying from it never breaks it. */
import type { GameView } from '#src/views/game.ts';

export const GUIDE_ID = 'guide';

export interface GuideStep {
  readonly text: string;
  /** A selector for the control to point at. */
  readonly target: string;
}

const GOLD_BUTTON = '.ticket .gold';
const cardOf = (id: string) => `[data-move="add ${id}"]`;

function brewingStep({ hand, cauldron }: GameView): GuideStep {
  if (cauldron.inPot.length > 0 && cauldron.appraisal?.pay) {
    return { text: 'Every line of the order is ticked. Press Brew to bottle it.', target: '[data-move="brew"]' };
  }
  const instant = hand.filter((card) => card.feedsOn && card.effects.some(({ trigger }) => trigger === 'add'));
  const maker = instant.find(
    ({ feedsOn }) => feedsOn && cauldron.counts[feedsOn] > 0 && cauldron.inPot.length < cauldron.capacity,
  );
  if (maker) {
    const text = `${maker.name} turns that flavor into Potency. Point at it to preview, then add it. Put in first, it would have found nothing: order matters!`;
    return { text, target: cardOf(maker.id) };
  }
  const giver = hand.find(
    (card) => card.effects.length === 0 && instant.some(({ feedsOn }) => feedsOn === card.accent),
  );
  if (giver && cauldron.inPot.length === 0) {
    return {
      text: `Potency is made from flavor, so start with a flavor. Add ${giver.name}.`,
      target: cardOf(giver.id),
    };
  }
  return { text: 'Experiment all you like: Undo is free until you bottle.', target: '[aria-label="Undo"]' };
}

function firstSaleStep(view: GameView): GuideStep | null {
  const { day, inHand, customers } = view;
  if (day.toUnpack > 0) return { text: 'Welcome to your potion shop! First, unpack the crate.', target: GOLD_BUTTON };
  if (day.phase === 'morning') return { text: 'Those cards are your shelf. Now open the shop.', target: GOLD_BUTTON };
  if (inHand?.order?.ready) return { text: 'The potion fits. Hand it over, and be paid!', target: GOLD_BUTTON };
  if (inHand?.state === 'ordering')
    return { text: 'The ticket lists what the potion needs. Accept the order.', target: GOLD_BUTTON };
  if (inHand?.order) return brewingStep(view);
  if (customers.some(({ state }) => state === 'ready'))
    return { text: 'Greet your first customer.', target: GOLD_BUTTON };
  return day.visitsUnderWay > 0
    ? { text: 'Here comes someone. Nobody here is in a hurry.', target: GOLD_BUTTON }
    : null;
}

/** null once the first sale is made, until the evening; and from day 2 on. */
export function guideStep(view: GameView): GuideStep | null {
  const { day } = view;
  if (day.day > 1 || day.sandbox) return null;
  if (day.phase !== 'evening') return day.servedAllTime === 0 ? firstSaleStep(view) : null;
  if (day.onOrder > 0)
    return {
      text: 'That is all there is to a day. Look at the upgrades, then sleep.',
      target: '.evening footer .gold',
    };
  return {
    text: 'Each ingredient is used once, so order a crate for tomorrow.',
    target: '.crates li:nth-child(2) button',
  };
}
