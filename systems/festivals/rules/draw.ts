/** Draws a week's twist, briefs and guest from the seed. */
import type { Content } from '#components/core/content.ts';
import { DAYS_PER_WEEK } from '#components/core/time.ts';
import type { BriefDef, TwistDef } from '#components/festivals/rows.ts';
import { FESTIVALS_IN_CAMPAIGN, ROUNDS } from '#components/festivals/shapes.ts';
import { diceFor, pickIfAny, shuffled } from '#systems/core/rules/index.ts';

export const festivalNumberOf = (week: number): number => ((week - 1) % FESTIVALS_IN_CAMPAIGN) + 1;

/** None comes twice in one run of four, unless the sheet has too few. */
export function drawTwist(content: Content, seed: string, week: number): TwistDef | null {
  const drawn: (TwistDef | undefined)[] = [];
  for (let past = week - festivalNumberOf(week) + 1; past <= week; past++) {
    const suited = [...content.twists.values()].filter(({ weeks }) => weeks.includes(festivalNumberOf(past)));
    const fresh = suited.filter((twist) => !drawn.includes(twist));
    drawn.push(pickIfAny(diceFor(`twist ${past} ${seed}`), fresh.length > 0 ? fresh : suited));
  }
  return drawn.at(-1) ?? null;
}

/** For the rounds before the last. A brief whose potion type is not to be had by then is passed over. */
export function drawBriefs(content: Content, seed: string, week: number): BriefDef[] {
  const isToBeHad = (type: string) => (content.potions.get(type)?.day ?? Infinity) <= week * DAYS_PER_WEEK;
  const suited = [...content.briefs.values()].filter(
    (brief) => brief.week === festivalNumberOf(week) && isToBeHad(brief.type),
  );
  return shuffled(diceFor(`briefs ${week} ${seed}`), suited).slice(0, ROUNDS - 1);
}

/** A different regular each week, until all have had a turn. */
export function drawGuest(content: Content, seed: string, week: number): string {
  const regulars = [...content.customers.values()].filter(({ regular }) => regular);
  return shuffled(diceFor(`guests ${seed}`), regulars)[(week - 1) % regulars.length].id;
}
