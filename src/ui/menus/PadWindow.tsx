/** Asks for each button of a gamepad that the browser has no mapping for. */
import { useLayoutEffect } from 'preact/hooks';
import { LESSON } from '#src/input/pads/lesson.ts';
import { standardPads } from '#src/input/pads/standard-pads.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

export function PadWindow() {
  const ui = useUi();
  const step = standardPads.lessonStep.value;
  useLayoutEffect(() => () => standardPads.endLesson(), []);
  useLayoutEffect(() => {
    if (step === null) ui.close();
  }, [step]);
  if (step === null) return null;
  return (
    <Window
      title={t('pad.title')}
      closeLabel={t('pad.later')}
      buttons={<Choice onClick={() => standardPads.beginLesson()}>{t('pad.again')}</Choice>}
      note={t('pad.progress', { step: step + 1, steps: LESSON.length })}
    >
      <p>{t('pad.why')}</p>
      <h3 class="pad-request" aria-live="polite">
        {t('pad.ask', { step: LESSON[step] })}
      </h3>
    </Window>
  );
}
