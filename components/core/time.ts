/** The fixed step. */

export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

export const toTicks = (seconds: number): number => Math.round(seconds * TICKS_PER_SECOND);

export const DAYS_PER_WEEK = 7;
export const CAMPAIGN_DAYS = 28;

export const weekOf = (day: number): number => Math.ceil(day / DAYS_PER_WEEK);
export const isFestivalDay = (day: number): boolean => day % DAYS_PER_WEEK === 0;

/** The share of the day's trade after which the sun is low. */
export const DUSK_FROM = 0.6;

export const PHASES = ['morning', 'open', 'evening'] as const;

export type Phase = (typeof PHASES)[number];
