/** Plays a ceremony's beats at the player's pace, and tells the picture and the sound where it has got to. */
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { KINDLING_SECONDS } from '#components/core/stage.ts';
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import type { ContestView, FestivalView } from '#src/festivals/view/festival.ts';
import { useUi } from '#src/ui/state.ts';
import { personOf } from './cast.ts';
import { drumRoll, fireworks, soundClimax } from './cues.ts';
import { type Beat, scriptOf } from './script.ts';

const SIP_SECONDS = { guest: 1.3, rival: 1.3, keeper: 2.4 };
const MILLISECONDS_PER_SECOND = 1000;

function suspenseOf({ kind, tasting }: Beat): number {
  if (tasting) return SIP_SECONDS[tasting.of];
  return kind === 'flame' ? KINDLING_SECONDS : 0;
}

export function useScript(festival: FestivalView, contest: ContestView, soundtrack: Soundtrack) {
  const ui = useUi();
  const beats = scriptOf(festival, contest, ui.view.value.day.name);
  const [{ index, hasWaited }, setPlace] = useState({ index: 0, hasWaited: false });
  // New sheets may have shortened the script.
  const beat = beats[Math.min(index, beats.length - 1)];
  const isInSuspense = suspenseOf(beat) > 0 && !hasWaited;
  const isLast = index >= beats.length - 1;
  const isPaused = ui.dialogs.value.length > 0;

  useLayoutEffect(() => {
    const kind = beat.tasting && isInSuspense ? 'sip' : beat.kind;
    ui.stage.moment.value = { kind, who: beat.tasting?.of ?? beat.speaker };
    return () => void (ui.stage.moment.value = null);
  }, [index, isInSuspense]);

  useEffect(() => {
    if (!isInSuspense || isPaused) return undefined;
    const wait = (suspenseOf(beat) * MILLISECONDS_PER_SECOND) / ui.options.value.animationSpeed;
    const timer = setTimeout(() => setPlace({ index, hasWaited: true }), wait);
    const stopDrums = drumRoll(soundtrack);
    return () => {
      clearTimeout(timer);
      stopDrums();
    };
  }, [index, isInSuspense, isPaused]);

  useEffect(() => {
    if (isInSuspense) return;
    const opensPodium = beat === beats.find(({ kind }) => kind === 'podium');
    if (suspenseOf(beat) > 0 || opensPodium) soundClimax(soundtrack, beat, contest.scores.at(-1));
    else if (index === 0 && contest.step === 'welcome') soundtrack.crowd('applause');
    soundtrack.say(personOf(festival, beat.speaker), beat.line, 'plain');
  }, [index, isInSuspense]);

  const isFlameLit = festival.isFinale && (beat.kind === 'podium' || (beat.kind === 'flame' && !isInSuspense));
  useEffect(() => (isFlameLit && !isPaused ? fireworks(soundtrack) : undefined), [isFlameLit, isPaused]);

  return {
    beat,
    isInSuspense,
    isLast,
    /** The entrants whose potions have yet to be scored. */
    pending: beats.slice(isInSuspense ? index : index + 1).flatMap(({ tasting }) => tasting?.of ?? []),
    /** Ends the suspense, or else goes to the next beat. */
    advance: () => {
      if (isInSuspense && beat.kind === 'flame') ui.skipAnimations();
      setPlace(isInSuspense ? { index, hasWaited: true } : { index: index + 1, hasWaited: false });
    },
    skip: () => setPlace({ index: beats.length - 1, hasWaited: true }),
  };
}
