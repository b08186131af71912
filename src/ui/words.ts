/** Wording that several parts of the interface share. */
import type { PlainRefusalReason, Refusal } from '#components/data/commands.ts';
import type { Price, Resource } from '#components/data/content.ts';
import type { Trigger } from '#components/data/effects.ts';
import type { BondReason, Pay } from '#components/data/orders.ts';
import { counted } from '#rules/effects/phrase.ts';

export { counted };

export const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export const TRIGGER_WORDS: Record<Trigger, { readonly label: string; readonly meaning: string }> = {
  add: { label: 'Add', meaning: 'Runs once, as the ingredient goes in.' },
  stir: { label: 'Stir', meaning: 'Runs at every stir, until the next ingredient washes it away.' },
  fire: { label: 'Fire', meaning: 'Runs when you fire the pot, which you may do once a potion.' },
  brew: { label: 'Brew', meaning: 'Runs as the potion is bottled.' },
  cauldron: { label: 'In pot', meaning: 'Runs each time another ingredient goes in after it.' },
};

const REFUSALS: Record<PlainRefusalReason, string> = {
  empty: 'Put an ingredient in the cauldron first.',
  'already fired': 'A potion can be fired only once.',
  'boils over': 'These effects feed each other without end. The pot would boil over!',
  full: 'The cauldron is full. You can still stir, fire, brew or undo.',
  'not on the shelf': 'Your shelf lacks something for that.',
  'nothing to undo': 'There is nothing to undo.',
  'nothing to redo': 'There is nothing to redo.',
  'nothing to stir': 'Stirring would change nothing now.',
  'rack full': 'The rack is full. Sell a potion, or pour one away.',
  gone: 'That is no longer here.',
  'not ready': 'They are not at the counter for that.',
  'wrong time of day': 'Not at this time of day.',
  'sold out': 'Sold out until tomorrow.',
  'not here': 'There is only the cauldron here.',
  locked: 'That is not unlocked yet.',
  'nobody here': 'There is nobody in the shop.',
  'nobody coming': 'Nobody else is coming today.',
  crowded: 'The shop is full.',
  'nothing to unpack': 'There is nothing to unpack.',
  'out of range': 'That value is out of range.',
};

const RESOURCE_NAMES: Record<Resource, readonly [one: string, many: string]> = {
  coins: ['coin', 'coins'],
  timber: ['timber', 'timber'],
  herbs: ['ripe herb', 'ripe herbs'],
};

export function priceText(price: readonly Price[]): string {
  const parts = price.map(({ resource, amount }) => `${amount} ${RESOURCE_NAMES[resource][amount === 1 ? 0 : 1]}`);
  return parts.join(' and ');
}

export function refusalText(refusal: Refusal): string {
  return refusal.reason === 'cannot afford'
    ? `You are short of ${priceText(refusal.missing)}.`
    : REFUSALS[refusal.reason];
}

export function payText({ base, forPotency, tip, bonus, advance }: Pay): string {
  const parts = [`${base} base`, `${forPotency} for potency`, `${tip} tip`];
  if (bonus !== 0) parts.push(`${bonus} bonus`);
  return parts.join(' + ') + (advance > 0 ? ` − ${advance} for the supplier’s advance` : '');
}

const BOND_REASON_WORDS: Record<BondReason, string> = {
  served: 'served',
  favourite: 'their favourite flavor',
  strong: 'much stronger than asked',
  'good mood': 'left in high spirits',
  amends: 'you made amends',
  refunded: 'you gave the refund',
  'let down': 'you broke your promise',
  'wrong potion': 'handed the wrong potion',
  'no refund': 'no refund',
  set: 'set in the panel',
};

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const bondChangeText = ({ amount, reason }: { amount: number; reason: BondReason }): string =>
  `${signed(amount)} ${BOND_REASON_WORDS[reason]}`;

/** "Wormwood ×2, Moon Honey". */
export function tallied(names: readonly string[]): string {
  const countOf = (name: string) => names.filter((other) => other === name).length;
  return [...new Set(names)].map((name) => (countOf(name) > 1 ? `${name} ×${countOf(name)}` : name)).join(', ');
}

export function dueText(days: number): string {
  if (days === 0) return 'Due today';
  return days === 1 ? 'Due tomorrow' : `Due in ${days} days`;
}

export const firstName = (name: string): string => {
  const [first, second] = name.split(' ');
  return ['Lord', 'Sir', 'Professor', 'Captain', 'Madame', 'Mayor'].includes(first) ? second : first;
};
