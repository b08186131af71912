/** A market week as a link spells it: `kit.step.seed.end`. */
import type { Content } from '#components/core/content.ts';
import type { WeekChoice } from '#components/market/rows.ts';
import { Unreadable } from '#src/content/faults.ts';
import { diceFor, pickOne, t } from '#systems/core/rules/index.ts';

export const MARKET_PARAMETER = 'market';
const STEP_OF_THE_DAY = 2;

export const spellWeek = ({ kit, step, seed }: WeekChoice): string => `${kit}.${step}.${seed}.end`;

/** Forgives the punctuation that a chat program takes along. Throws `Unreadable`, in words for the player. */
export function readWeek(link: string, { kits, steps }: Content): WeekChoice {
  const [, kit, step, seed] =
    /^([\w-]+)\.(\d{1,2})\.([\w-]{1,60})\.end[^a-z\d]*$/.exec(link.trim().toLowerCase()) ?? [];
  if (!kit) throw new Unreadable(t('link.cutShort'));
  if (!kits.has(kit) || Number(step) < 1 || Number(step) > steps.size) throw new Unreadable(t('market.link.unknown'));
  return { kit, step: Number(step), seed };
}

export const weekOfTheDay = ({ kits, steps }: Content, date: string): WeekChoice => ({
  seed: date,
  kit: pickOne(diceFor(`kit ${date}`), [...kits.keys()]),
  step: Math.min(STEP_OF_THE_DAY, steps.size),
});
