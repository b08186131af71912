/** The cauldron's counts, what they would become, and the buttons that act on it. */
import type { ComponentChildren } from 'preact';
import { FLAVORS, type Stuff } from '#components/effects/language.ts';
import { ActionButton, MoveButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Pip } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { PotencyGauge, toldPotency } from './PotencyGauge.tsx';

function Reading({ now, next }: { now: number; next: number }) {
  return (
    <span class="reading">
      {/* The key restarts the pop animation at each change. */}
      <b key={now}>{now}</b>
      {next !== now && <b class={next > now ? 'rises' : 'falls'}>→{next}</b>}
    </span>
  );
}

/** Pressing a count brings the cards that concern it to the front of the hand. */
function Counter({ stuff, isEmpty, children }: { stuff: Stuff; isEmpty?: boolean; children: ComponentChildren }) {
  const { sought } = useUi();
  return (
    <button
      type="button"
      class={`counter ${isEmpty ? 'none' : ''}`}
      data-count={stuff}
      aria-pressed={sought.value === stuff}
      title={t('cauldron.seek', { stuff: t(`stuff.${stuff}`) })}
      onClick={() => (sought.value = sought.value === stuff ? null : stuff)}
    >
      <Pip stuff={stuff} />
      {children}
    </button>
  );
}

function Counts() {
  const ui = useUi();
  const { cauldron } = ui.view.value;
  const preview = ui.pointed.value?.preview;
  const now = preview ? cauldron.counts : ui.playback.toldCounts(cauldron.counts);
  const next = preview?.counts ?? now;
  const potency = preview ? cauldron.bottled : toldPotency(ui);
  const nextPotency = preview?.bottled ?? potency;
  const hasBrewEffects = cauldron.bottled !== cauldron.counts.potency;

  return (
    <div class="counters">
      <Counter stuff="potency">
        <small>{hasBrewEffects ? t('cauldron.bottled') : t('stuff.potency')}</small>{' '}
        <Reading now={potency} next={nextPotency} />
        <PotencyGauge now={potency} next={nextPotency} />
      </Counter>
      {FLAVORS.map((flavor) => (
        <Counter key={flavor} stuff={flavor} isEmpty={now[flavor] + next[flavor] === 0}>
          <Reading now={now[flavor]} next={next[flavor]} /> <small>{t(`stuff.${flavor}`)}</small>
        </Counter>
      ))}
    </div>
  );
}

function Moves() {
  const { moves, undo, redo, appraisal, inPot } = useUi().view.value.cauldron;
  const fits = inPot.length > 0 && appraisal?.pay;
  return (
    <div class="pot-moves">
      <MoveButton class="button teal" move={moves.stir} control="stir">
        <Icon name="spoon" />
        {t('move.stir')}
      </MoveButton>
      <MoveButton class="button teal" move={moves.stirWell} control="stirWell">
        {t('move.stirWell')}
      </MoveButton>
      <MoveButton class="button ember" move={moves.fire} control="fire">
        <Icon name="flame" />
        {t('move.fire')}
      </MoveButton>
      <ActionButton class="button plum square undo" action={undo} control="undo" label={t('move.undo')}>
        <Icon name="undo" />
      </ActionButton>
      <ActionButton class="button plum square" action={redo} control="redo" label={t('move.redo')}>
        <Icon name="redo" />
      </ActionButton>
      <MoveButton class={`button gold big ${fits ? 'beckons' : ''}`} move={moves.brew} control="brew">
        <Icon name="potion" />
        {t('move.brew')}
      </MoveButton>
    </div>
  );
}

export function CauldronPanel() {
  const ui = useUi();
  const { type, types } = ui.view.value.cauldron;
  const label = t('cauldron.label');
  return (
    <section class="cauldron wood" aria-label={label}>
      <h2 class="unseen">{label}</h2>
      <button
        type="button"
        class="potion-type"
        title={t('potionType.title')}
        onClick={() => ui.open({ kind: 'potionType' })}
      >
        <span class="ribbon">
          {type.name}
          {types.length > 1 && <i aria-hidden="true"> ▾</i>}
        </span>
      </button>
      <Counts />
      <Moves />
    </section>
  );
}
