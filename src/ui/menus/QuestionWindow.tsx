/** Asks before something that cannot be undone. The focus starts on the safe answer. */
import { type DialogOf, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

export function QuestionWindow(question: DialogOf<'question'>) {
  const ui = useUi();
  function agree(): void {
    ui.close();
    question.onYes();
  }
  const yes = (
    <Choice look="ember" onClick={agree}>
      {question.yes}
    </Choice>
  );
  return (
    <Window title={question.title} closeLabel={t('window.cancel')} buttons={yes}>
      {question.lines.map((line) => (
        <p>{line}</p>
      ))}
    </Window>
  );
}
