/** The ending that the month has earned, and what the next would have taken. */
import type { Content } from '#components/core/content.ts';
import type { EndingDef } from '#components/renown/rows.ts';
import type { World } from '#components/world.ts';
import { endingEarned, endingsOf } from '#systems/calendar/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { festivalsWon } from '#systems/festivals/index.ts';
import { ranksOf } from '#systems/renown/index.ts';

export interface EndingView extends Pick<EndingDef, 'title' | 'text'> {
  /** Its place among them all, from the least. */
  readonly number: number;
  readonly count: number;
  readonly wins: number;
  readonly needs: readonly string[];
}

function needsOfEnding(content: Content, { rank, wins, friends }: EndingDef): string[] {
  const name = rank > 1 && ranksOf(content).at(rank - 1)?.name;
  return [
    name ? t('ending.needs.rank', { name }) : [],
    wins > 0 ? t('ending.needs.wins', { wins }) : [],
    friends > 0 ? t('ending.needs.friends', { friends }) : [],
  ].flat();
}

export function endingView(world: World): EndingView {
  const endings = endingsOf(world.content);
  const earned = endingEarned(world);
  const number = endings.indexOf(earned) + 1;
  const next = endings.at(number);
  return {
    title: earned.title,
    text: earned.text,
    number,
    count: endings.length,
    wins: festivalsWon(world),
    needs: next ? needsOfEnding(world.content, next) : [],
  };
}
