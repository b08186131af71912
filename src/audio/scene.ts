/** What the music and the hearth follow. */
import { DUSK_FROM } from '#components/core/time.ts';
import type { GameView } from '#src/views/game.ts';
import type { MoodName } from './compose/moods.ts';

export interface Scene {
  readonly mood: MoodName;
  /** From 0 for an empty pot to 1 for a full one. */
  readonly potFill: number;
  readonly isFired: boolean;
  readonly hasCrowd?: boolean;
}

const CONTEST_MOODS: readonly MoodName[] = ['festival', 'regatta', 'dance', 'finale'];

function moodOf({ day: { phase, progress }, festival }: GameView): MoodName {
  if (festival?.contest) return CONTEST_MOODS[festival.number - 1];
  if (phase === 'morning') return 'morning';
  if (phase === 'evening') return 'night';
  if (festival?.inDays === 0) return 'festival';
  return progress >= DUSK_FROM ? 'dusk' : 'day';
}

export function sceneOf(view: GameView): Scene {
  const { cauldron, cellar, festival } = view;
  if (cellar.isDelving) return { mood: cellar.isFacingGuardian ? 'guardian' : 'cellar', potFill: 0, isFired: false };
  const potFill = Math.min(1, cauldron.inPot.length / Math.max(1, cauldron.capacity));
  return { mood: moodOf(view), potFill, isFired: cauldron.fired, hasCrowd: Boolean(festival?.contest) };
}
