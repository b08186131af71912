/** What the keeper and the creatures can mean to do, and the cellar's reasons for a no. */

/** `skill` comes with a slot. `use` prays at a shrine or takes up a weapon. */
export const ACTS = ['none', 'light', 'heavy', 'roll', 'skill', 'use'] as const;
export type Act = (typeof ACTS)[number];

/** A stick's tilt is sent as whole numbers up to this either way, so that it seldom changes. */
export const FULL_TILT = 10;

/** The keeper's skills: the spells, then a shrine's ability. */
export const SPELL_SLOTS = 3;
export const ABILITY_SLOT = SPELL_SLOTS;

/** A trap is on the side of the cellar, and so against both. */
export const SIDES = ['keeper', 'creatures', 'cellar'] as const;
export type Side = (typeof SIDES)[number];
