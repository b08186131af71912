/** The pause menu, where the shop is also named. */
import { MAX_SHOP_NAME_LENGTH } from '#components/data/commands.ts';
import { isAtRisk, useShell, useUi } from '#src/ui/state.ts';
import { Choice, Window } from './Window.tsx';

export function ShopName() {
  const ui = useUi();
  function rename({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    if (currentTarget.value.trim()) ui.send({ type: 'nameShop', name: currentTarget.value });
  }
  return (
    <label class="shop-name">
      Name your shop
      <input type="text" maxLength={MAX_SHOP_NAME_LENGTH} defaultValue={ui.view.peek().day.name} onInput={rename} />
    </label>
  );
}

export function PauseWindow() {
  const ui = useUi();
  const shell = useShell();
  if (ui.screen.value === 'sandbox') {
    return (
      <Window title="Paused" closeLabel="Resume">
        <nav class="stack">
          <Choice onClick={() => ui.open({ kind: 'options' })}>Options</Choice>
          <Choice onClick={() => shell.leaveSandbox()}>Leave</Choice>
        </nav>
      </Window>
    );
  }
  return (
    <Window title="Paused" closeLabel="Resume">
      <ShopName />
      <nav class="stack">
        <Choice onClick={() => ui.open({ kind: 'options' })}>Options</Choice>
        <Choice onClick={() => ui.open({ kind: 'book', page: 'Handbook' })}>Handbook</Choice>
        <Choice onClick={() => shell.practise()}>Practice cauldron</Choice>
        <Choice onClick={() => shell.playPuzzle()}>Daily puzzle</Choice>
        <Choice onClick={() => ui.open({ kind: 'load' })}>Load</Choice>
        <Choice onClick={() => shell.exportSave()}>Export this game</Choice>
        <Choice onClick={() => shell.exportBugReport()}>Export a bug report</Choice>
        <Choice look={isAtRisk(shell) ? 'ember' : 'plum'} onClick={() => shell.quitToTitle()}>
          {isAtRisk(shell) ? 'Quit and lose unsaved play' : 'Quit to title'}
        </Choice>
      </nav>
    </Window>
  );
}
