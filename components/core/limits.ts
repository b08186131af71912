/** The paces of play, and the limits of what a shop can hold. */

export const MODES = ['relaxed', 'busy'] as const;

export type Mode = (typeof MODES)[number];

export const MAX_SHOP_NAME_LENGTH = 40;

export const MAX_BALANCE = 999_999_999;

export const LAST_DAY = 99_999;
