/** The tables behind the panel's commands. */

/** What opens on a certain day, and can be opened sooner. The code that gates a part asks `hasOpened`. */
export const PARTS = {
  ingredients: 'The supplier’s whole range',
  potionTypes: 'Every potion type',
  offers: 'Every offer and upgrade',
  wishes: 'Every wish',
  desk: 'The talisman desk',
  hearth: 'The hearth',
  cellar: 'The cellar',
} as const;
export type Part = keyof typeof PARTS;

/** The most ingredients in one grant. Each is an entity. */
export const LARGEST_GRANT = 100;

export const ITEM_KINDS = ['ingredient', 'resource', 'building', 'crate', 'potion', 'charm'] as const;

export type ItemKind = (typeof ITEM_KINDS)[number];
