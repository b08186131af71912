/** The shop's side of a contest's interface, which loads on the morning of a festival. */
import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { FestivalLens, Moment } from '#components/core/stage.ts';
import type { GameView } from '#src/views/game.ts';

export interface StageParts {
  /** The whole screen, between the rounds. */
  readonly Ceremony: FunctionComponent;
  /** These two take the place of the ticket and the day bar during a round. */
  readonly RoundTicket: FunctionComponent;
  readonly ContestBar: FunctionComponent;
}

export function createStageState() {
  return {
    parts: signal<StageParts | null>(null),
    /** The green that has been built, with the number of its festival. The lens is null if it could not be. */
    green: signal<{ number: number; lens: FestivalLens | null } | null>(null),
    moment: signal<Moment | null>(null),
    /** Rises each time that the control for the next step is pressed during a ceremony. */
    presses: signal(0),
  };
}

export const isAtCeremony = ({ festival }: GameView): boolean =>
  Boolean(festival?.contest && festival.contest.step !== 'brewing');
