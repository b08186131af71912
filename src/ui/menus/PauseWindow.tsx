/** The pause menu, where the shop is also named. */
import { useRef } from 'preact/hooks';
import { MAX_SHOP_NAME_LENGTH } from '#components/core/limits.ts';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

/** The suggestions let a gamepad name the shop too. */
export function ShopName() {
  const ui = useUi();
  const field = useRef<HTMLInputElement>(null);
  function rename(name: string): void {
    if (name.trim()) ui.send({ type: 'nameShop', name });
  }
  function suggest(): void {
    if (!field.current) return;
    const names = t('shopName.suggestions').split('; ');
    field.current.value = names[(names.indexOf(field.current.value) + 1) % names.length];
    rename(field.current.value);
  }
  return (
    <div class="shop-name">
      <label>
        {t('shopName.label')}
        <input
          ref={field}
          type="text"
          maxLength={MAX_SHOP_NAME_LENGTH}
          defaultValue={ui.view.peek().day.name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      <Button class="button plum square" label={t('shopName.suggest')} onClick={suggest}>
        <Icon name="dice" />
      </Button>
    </div>
  );
}

function ShopChoices() {
  const ui = useUi();
  const shell = useShell();
  return (
    <>
      <Choice onClick={() => shell.practise()}>{t('menu.practice')}</Choice>
      <Choice onClick={() => shell.playDaily()}>{t('menu.puzzle')}</Choice>
      <Choice onClick={() => ui.open({ kind: 'statistics' })}>{t('stats.title')}</Choice>
      <Choice onClick={() => ui.open({ kind: 'load' })}>{t('menu.load')}</Choice>
      <Choice onClick={() => shell.exportSave()}>{t('menu.export')}</Choice>
      <Choice onClick={() => shell.exportBugReport()}>{t('menu.bugReport')}</Choice>
      <Choice onClick={() => shell.quitToTitle()}>{t('menu.quit')}</Choice>
    </>
  );
}

export function PauseWindow() {
  const ui = useUi();
  const shell = useShell();
  const isSandbox = ui.screen.value === 'sandbox';
  const page = ui.view.value.cellar.isDelving ? 'cellar' : 'handbook';
  return (
    <Window title={t('menu.paused')} closeLabel={t('menu.resume')}>
      {!isSandbox && <ShopName />}
      <div class="stack">
        <Choice onClick={() => ui.open({ kind: 'options' })}>{t('menu.options')}</Choice>
        <Choice onClick={() => ui.open({ kind: 'book', page })}>{t('book.page.handbook')}</Choice>
        {isSandbox ? <Choice onClick={() => shell.leaveSandbox()}>{t('menu.leave')}</Choice> : <ShopChoices />}
      </div>
    </Window>
  );
}
