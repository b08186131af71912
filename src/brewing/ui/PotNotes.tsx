/** Beside the cauldron: the effects that wait, and the log or, while pointing, what a move would do. */
import { STUFFS } from '#components/effects/language.ts';
import type { StepEdit } from '#components/effects/mix.ts';
import type { WaitingView } from '#src/brewing/view/brewing.ts';
import type { LogLine } from '#src/brewing/view/log.ts';
import type { MoveView, Preview } from '#src/brewing/view/moves.ts';
import type { StripStep } from '#src/brewing/view/strip.ts';
import { HookNote } from '#src/charms/ui/HookRail.tsx';
import { TriggerBadge } from '#src/ingredients/ui/CardFace.tsx';
import { Count, Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useUi } from '#src/ui/state.ts';
import { refusalText, signed } from '#src/ui/words.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import type { Command } from '#systems/commands.ts';
import { listed, phraseOf, t, without } from '#systems/core/rules/index.ts';

function Outcome({ line: { needed, isIdle, outcome, change, times } }: { line: LogLine }) {
  if (needed) return <Words phrase={phraseOf('log.condition failed', { needed })} />;
  if (isIdle) return <>{t('log.idle')}</>;
  const changed = STUFFS.filter((stuff) => change[stuff]);
  const hasRun = outcome === 'base' || outcome === 'ran' || outcome === 'condition failed';
  if (!hasRun || changed.length === 0) return <>{t(`log.${hasRun ? 'ran' : outcome}`)}</>;
  return (
    <>
      {changed.map((stuff) => (
        <>
          <Count stuff={stuff} count={signed((change[stuff] ?? 0) * times)} />{' '}
        </>
      ))}
    </>
  );
}

function Lines({ lines }: { lines: readonly LogLine[] }) {
  return (
    <>
      {lines.map((line) => (
        <li class={line.hasRun ? '' : 'passed'}>
          {line.trigger && <TriggerBadge trigger={line.trigger} />} {line.name}
          {line.times > 1 && ` ×${line.times}`}: <Outcome line={line} />
        </li>
      ))}
    </>
  );
}

/** The points that are not in the pot yet. */
function AtBottling({ lines, potency }: { lines: readonly LogLine[]; potency: number }) {
  const run = lines.filter(({ hasRun }) => hasRun);
  if (run.length === 0) return null;
  return (
    <>
      <li class="at-bottling">{t('notes.atBottling', { potency })}</li>
      <Lines lines={run} />
    </>
  );
}

function Waiting({ effects }: { effects: readonly WaitingView[] }) {
  const { art, view } = useUi();
  const bottle = art.potion(STUFF_COLOURS.potency, view.value.cauldron.type.bottle);
  function pictureOf({ ingredient, name }: WaitingView) {
    const isTwist = !ingredient && name === (view.value.twist ?? view.value.festival?.twist)?.name;
    if (!isTwist) return <img src={ingredient ? art.ingredient(ingredient) : bottle} alt={name} title={name} />;
    return (
      <span class="charm" role="img" aria-label={name} title={name}>
        <Icon name="festival" />
      </span>
    );
  }
  return (
    <section class="waiting" aria-label={t('notes.waiting.label')}>
      <h2>{t('notes.waiting')}</h2>
      <ul>
        {effects.map(({ trigger, wording, uses, lasting }, index) => (
          <li class={uses === 0 ? 'passed' : ''}>
            {pictureOf(effects[index])}
            <span>
              <TriggerBadge trigger={trigger} /> <Words phrase={wording} />
              {lasting && <i> · {t('flag.lasting')}</i>}
              {uses !== null && <i> · {t('notes.usesLeft', { uses })}</i>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function editText(steps: readonly StripStep[], edit: StepEdit): string {
  const name = steps[edit.at].label;
  if (edit.type === 'moveStep') return t('notes.moves', { name, place: edit.to + 1 });
  if (edit.type === 'removeStep') return t('notes.removes', { name });
  return edit.type === 'insertStep' ? t('notes.inserts', { name }) : t('notes.replaces', { name });
}

/** An edit changes all that comes after it, so its own lines tell only part of the story. */
function EditSummary({ edit, preview }: { edit: StepEdit; preview: Preview }) {
  const { steps, bottled } = useUi().view.value.cauldron;
  const idleIn = (recipe: readonly StripStep[]) => recipe.filter(({ isIdle }) => isIdle).map(({ label }) => label);
  const idled = without(idleIn(preview.steps), idleIn(steps));
  return (
    <>
      <li>
        {editText(steps, edit)} <b>{t('notes.bottled', { before: bottled, after: preview.bottled })}</b>
      </li>
      {idled.length > 0 && <li class="warning">{t('notes.idles', { names: listed([...new Set(idled)]) })}</li>}
    </>
  );
}

const isEdit = (command: Command): command is Command & StepEdit => command.type.endsWith('Step');

function WhatIf({ move }: { move: MoveView }) {
  const { preview, refusal, command } = move;
  const isBottling = move.command.type === 'brew';
  const ui = useUi();
  const isSpokenFor = ui.view.value.hand.some((card) => card.move.key === move.key && card.isSpokenFor);
  const spent = isBottling ? ui.view.value.cauldron.spokenFor : [];
  const { pantry, day } = ui.view.value;
  const settles = isBottling && pantry.kinds > 0 && !pantry.isLocked && !day.sandbox;
  const made = preview?.steps[preview.changed ?? -1];
  const washed = preview?.washesAway ?? [];
  const lines = preview?.lines.filter((line) => line.outcome !== 'washed away') ?? [];
  return (
    <section class="log what-if" aria-label={t('notes.preview.label')}>
      <h2>{ui.device.value === 'touch' ? t('notes.preview.touch') : t('notes.preview')}</h2>
      <ul>
        {refusal && <li class="warning">{refusalText(refusal)}</li>}
        {preview && isEdit(command) && <EditSummary edit={command} preview={preview} />}
        {washed.length > 0 && (
          <li class="warning">
            <Icon name="warning" /> {t('notes.washes', { names: listed(washed) })}
          </li>
        )}
        {isSpokenFor && <li class="warning">{t('notes.spokenFor')}</li>}
        {spent.length > 0 && <li class="warning">{t('notes.spends', { names: listed(spent) })}</li>}
        <Lines lines={lines} />
        {made && lines.length === 0 && (
          <li class="passed">{made.type === 'add' ? t('notes.willWait') : t('notes.nothingWaits')}</li>
        )}
        {preview && <AtBottling lines={preview.bottling} potency={preview.bottled} />}
        {preview && isBottling && <li>{t('notes.fills', { bottles: preview.bottles, coins: preview.coins })}</li>}
        {preview && settles && <li>{t('notes.settles')}</li>}
        {isBottling && preview?.appraisal?.pay === null && <li class="warning">{t('notes.misfit')}</li>}
      </ul>
    </section>
  );
}

function Log({ lines }: { lines: readonly LogLine[] }) {
  const { view, playback } = useUi();
  const { bottling, bottled } = view.value.cauldron;
  return (
    <section class="log" aria-label={t('notes.log.label')}>
      <h2>{t('notes.log')}</h2>
      <Scroller class="past" followsEnd>
        <ul>
          <Lines lines={lines} />
          {playback.untold.value.length === 0 && <AtBottling lines={bottling} potency={bottled} />}
        </ul>
      </Scroller>
    </section>
  );
}

export function PotNotes() {
  const ui = useUi();
  const { waiting, log, inPot } = ui.view.value.cauldron;
  const pointed = ui.pointed.value;
  // In a small layout the notes cover the room, so they go as soon as the potion is bottled and told.
  const lingers = ui.layout.value === 'wide' || ui.playback.bottled.value !== null;
  const all = log.length > 0 || !lingers ? log : ui.playback.bottling.value;
  const told = all.slice(0, Math.max(0, all.length - ui.playback.untold.value.length));
  if (!pointed && inPot.length + told.length === 0) return null;
  const charm = ui.view.value.hooks.charms.find(({ mute }) => mute === pointed);
  if (charm) {
    return (
      <Scroller key={charm.id} class="pot-notes wood">
        <HookNote charm={charm} />
      </Scroller>
    );
  }
  return (
    <Scroller key={pointed?.key} class="pot-notes wood" followsEnd={!pointed}>
      {waiting.length > 0 && (pointed || inPot.length > 0) && <Waiting effects={waiting} />}
      {pointed ? <WhatIf move={pointed} /> : told.length > 0 && <Log lines={told} />}
    </Scroller>
  );
}
