/** The messages at the top of the room: trouble, the latest sale, the guide or a tip, and the latest toast. */
import type { ComponentChildren } from 'preact';
import { SaleCard } from '#src/orders/ui/SaleCard.tsx';
import { Words } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useShell, useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { KeepingBanner } from './KeepingAdvice.tsx';
import { SaveWarning } from './SaveState.tsx';
import { Tutorial } from './Tutorial.tsx';

function ReplayBanner() {
  const shell = useShell();
  return (
    <div class="banner trouble">
      <p>{t('replay.banner')}</p>
      <button type="button" class="button plum" onClick={() => shell.quitToTitle()}>
        {t('replay.stop')}
      </button>
    </div>
  );
}

function Toast() {
  const toast = useUi().notices.shown.value.find(({ speaker }) => speaker === null);
  if (!toast) return null;
  return (
    <p key={toast.id} class={`banner toast ${toast.tone}`}>
      <span>
        <Words phrase={toast.words} />
      </span>
    </p>
  );
}

const SHOP_TUTORIAL = (
  <Tutorial>
    <KeepingBanner />
  </Tutorial>
);

interface BannersProps {
  /** Gives the tips, where the shop's would not do. */
  readonly tutorial?: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Banners({ tutorial = SHOP_TUTORIAL, children }: BannersProps) {
  const screen = useUi().screen.value;
  return (
    <div class="banners">
      <Scroller class="lasting-banners">
        {screen === 'shop' && <SaveWarning />}
        <SaleCard />
        {screen === 'replay' ? <ReplayBanner /> : tutorial}
        {children}
      </Scroller>
      <Toast />
    </div>
  );
}
