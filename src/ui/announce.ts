/** What a screen reader is told of arrivals and results, which everyone else sees in the room and on the panels. */
import type { GameEvent } from '#components/core/events.ts';
import type { Preview } from '#src/brewing/view/moves.ts';
import type { Appraisal, CustomerView } from '#src/orders/view/orders.ts';
import type { GameView } from '#src/views/game.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { countsText, dueText } from './words.ts';

function fitText(appraisal: Appraisal | null): string {
  if (!appraisal) return '';
  const unmet = appraisal.checks.filter(({ met }) => !met).map(({ wording }) => phraseText(wording));
  return unmet.length === 0
    ? `${t('said.fits')} ${t('said.stars', { stars: appraisal.stars })}`
    : t('said.lacks', { unmet: listed(unmet) });
}

/** The potency once bottled, where brew effects change it, and how the potion suits the order. */
export function bottledText({ counts, bottled, appraisal }: Pick<Preview, 'counts' | 'bottled' | 'appraisal'>): string {
  const potency = bottled === counts.potency ? '' : t('said.bottledPotency', { potency: bottled });
  return `${potency} ${fitText(appraisal)}`.trim();
}

function potText({ cauldron }: GameView): string {
  const { counts, inPot, capacity } = cauldron;
  const pot = t('said.pot', { counts: countsText(counts), used: inPot.length, capacity });
  return `${pot} ${bottledText(cauldron)}`.trim();
}

function requestText({ name, order }: CustomerView): string {
  if (!order) return t('said.complaint', { name });
  const needs = listed(order.needs.map(phraseText));
  return t('said.order', { name, type: order.type.name, needs, due: dueText(order.dueInDays) });
}

/** Call it after the view has caught up with the event. Toasts and speech are announced as they are shown. */
export function announcementOf(view: GameView, event: GameEvent): string | null {
  const customer = 'customer' in event ? view.customers.find(({ serial }) => serial === event.customer) : undefined;
  switch (event.type) {
    case 'customerEntered':
    case 'customerReady':
    case 'orderAccepted':
      return customer ? t(`said.${event.type}`, { name: customer.name }) : null;
    case 'greeted':
      return customer ? requestText(customer) : null;
    case 'poured':
      return event.trace.length > 0 ? potText(view) : null;
    case 'ingredientAdded':
    case 'stirred':
    case 'fired':
    case 'stepEdited':
    case 'undone':
    case 'redone':
    case 'cauldronSwitched':
      return potText(view);
    case 'catPetted':
      return t('said.catPetted');
    case 'phaseChanged':
      return t(`said.${event.phase}`, { day: event.day });
    default:
      return null;
  }
}
