/** Each charm's model, by its id in the sheet. It loads late. */
import type { Builder } from '#render/kit/kit.ts';

export const CHARMS: Readonly<Record<string, Builder>> = {};
