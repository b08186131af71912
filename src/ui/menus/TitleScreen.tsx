/** The title, with the living shop behind it. */
import { useShell, useUi } from '#src/ui/state.ts';
import { summaryText } from './SaveWindows.tsx';
import { Choice } from './Window.tsx';

export function TitleScreen() {
  const ui = useUi();
  const shell = useShell();
  const filled = shell.slots.value.flatMap(({ slot, save }) => (save ? [{ slot, save }] : []));
  const latest = filled.sort((first, second) => second.save.savedAt - first.save.savedAt).at(0);
  return (
    <div class="title">
      <header>
        <h1>Emberwick</h1>
        <p>A little potion shop, where order matters.</p>
      </header>
      <nav aria-label="Main menu">
        {latest && (
          <Choice look="gold big continue" onClick={() => shell.load(latest.slot)}>
            Continue
            <small>{summaryText(latest.save)}</small>
          </Choice>
        )}
        <Choice look={latest ? 'teal' : 'gold big'} onClick={() => shell.newGame()}>
          New game
        </Choice>
        <Choice onClick={() => shell.playPuzzle()}>Daily puzzle</Choice>
        <Choice onClick={() => ui.open({ kind: 'load' })}>Load</Choice>
        <Choice onClick={() => ui.open({ kind: 'options' })}>Options</Choice>
        <Choice onClick={() => ui.open({ kind: 'credits' })}>Credits</Choice>
      </nav>
    </div>
  );
}
