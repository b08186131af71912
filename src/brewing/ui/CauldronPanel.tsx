/** The cauldron's counts, what they would become, and the buttons that act on it. */
import type { ComponentChildren } from 'preact';
import { FLAVORS, type Stuff } from '#components/effects/language.ts';
import { ActionButton, MoveButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Pip } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

/** The length of the potency bar when there is no order to measure against. */
const USUAL_GOAL = 12;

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
  const { cauldron, inHand } = ui.view.value;
  const preview = ui.pointed.value?.preview;
  const now = preview ? cauldron.counts : ui.playback.toldCounts(cauldron.counts);
  const next = preview?.counts ?? now;
  const goal = inHand?.order?.potency;
  const fill = (potency: number) => ({ scale: `${Math.min(1, potency / (goal || USUAL_GOAL))} 1` });
  const atBottling = preview || cauldron.inPot.length === 0 ? 0 : cauldron.potencyAtBottling;

  return (
    <div class="counters">
      <Counter stuff="potency">
        <small>{t('stuff.potency')}</small>{' '}
        <span class="figure">
          <Reading now={now.potency} next={next.potency} />
          {goal !== undefined && <span class="goal">/{goal}</span>}
        </span>
        <span class="meter">
          <i class="ghost" style={fill(next.potency + atBottling)} />
          <i style={fill(now.potency)} />
        </span>
      </Counter>
      {FLAVORS.map((flavor) => (
        <Counter key={flavor} stuff={flavor} isEmpty={now[flavor] + next[flavor] === 0}>
          <Reading now={now[flavor]} next={next[flavor]} /> <small>{t(`stuff.${flavor}`)}</small>
        </Counter>
      ))}
    </div>
  );
}

function InThePot() {
  const { view, art, read, playback } = useUi();
  const { capacity, fired, ...cauldron } = view.value.cauldron;
  const inPot = playback.bottled.value?.ingredients.map(read.ingredient) ?? cauldron.inPot;
  const slots = Array.from({ length: Math.max(capacity, inPot.length) }, (_, index) => inPot.at(index));
  const label = t('cauldron.inPot', { used: inPot.length, capacity, fired });
  return (
    <div class="in-pot" role="group" aria-label={label}>
      {slots.map((item) => (
        <span class="slot">
          {item && <img src={art.ingredient(item.id)} alt={item.name} title={item.name} data-source={item.id} />}
        </span>
      ))}
      <small aria-hidden="true">
        {fired && <Icon name="flame" />}
        {inPot.length}/{capacity}
      </small>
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
      <InThePot />
      <Moves />
    </section>
  );
}
