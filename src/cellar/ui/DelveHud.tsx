/** Everything that lies over the cellar during a run. */
import type { DelveView } from '#src/cellar/view/delve.ts';
import { Banners } from '#src/ui/hud/Banners.tsx';
import { Tool } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { ActionBar, ControlButton } from './ActionBar.tsx';
import { CellarTips } from './CellarTips.tsx';
import { ChartPicture } from './ChartPicture.tsx';
import { useDelve } from './delve-state.ts';
import { Floaters } from './Floaters.tsx';
import { GuardianBar, Vitals } from './Gauges.tsx';
import { PromptCard } from './PromptCard.tsx';
import { Stick } from './Stick.tsx';

function Belongings({ view: { haul, weight, casket } }: { view: DelveView }) {
  const ui = useUi();
  const finds = haul.reduce((sum, { count }) => sum + count, 0);
  return (
    <div class="corner">
      <ControlButton
        control="satchel"
        opensWindow
        class="purse wood"
        label={t('cellar.satchel.button', { finds, weight })}
      >
        <span>
          <Icon name="satchel" />
          <b key={finds}>{finds}</b>
        </span>
        {casket !== null && <Icon name="crown" />}
        <span class="load">
          <Icon name="weight" />
          <b>{weight}</b>
        </span>
      </ControlButton>
      <Tool label={t('menu.button')} control="menu" onClick={() => ui.open({ kind: 'pause' })}>
        <Icon name="menu" />
      </Tool>
    </div>
  );
}

function Whereabouts({ view: { chart, depth, depths, place } }: { view: DelveView }) {
  return (
    <section class="whereabouts wood" aria-label={t('cellar.map')}>
      <h1>
        <span>{place}</span> <small>{t('cellar.depth', { depth, depths })}</small>
      </h1>
      {chart && <ChartPicture chart={chart} />}
    </section>
  );
}

function Caption({ view: { ride, depth, depths, place, isFainting } }: { view: DelveView }) {
  if (isFainting) return <p class="caption">{t('cellar.fainting')}</p>;
  if (ride !== 'down') return ride && <p class="caption">{t('cellar.ridingUp')}</p>;
  return (
    <p class="caption">
      <small>{t('cellar.depth', { depth, depths })}</small> {place}
    </p>
  );
}

export function DelveHud() {
  const ui = useUi();
  const view = useDelve().view.value;
  if (!view) return null;
  const isPlayed = ui.screen.value !== 'replay';
  return (
    <div data-repeats class="delve">
      <Floaters />
      {isPlayed && ui.device.value === 'touch' && <Stick />}
      <Vitals view={view} />
      <Belongings view={view} />
      {!view.ride && <Whereabouts view={view} />}
      <div class="tidings">
        <GuardianBar guardian={view.guardian} />
        <Banners tutorial={<CellarTips view={view} />} />
        <Caption view={view} />
      </div>
      {isPlayed && <PromptCard view={view} />}
      <ActionBar view={view} />
    </div>
  );
}
