/** The recipe as a row of steps, each with the potency after it. While a change is pointed at, it shows that recipe. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PickView } from '#src/brewing/view/brewing.ts';
import type { StripStep } from '#src/brewing/view/strip.ts';
import { Button, MoveButton } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { isSteering, type Ui, useUi } from '#src/ui/state.ts';
import { STUFF_COLOURS } from '#systems/brewing/rules/index.ts';
import { t } from '#systems/core/rules/index.ts';
import { pickStep } from './picking.ts';
import { useStepDrag } from './use-step-drag.ts';

const ICONS = { stir: 'spoon', stirWell: 'swirl', fire: 'flame', steep: 'evening' } as const;

interface StepProps {
  readonly step: StripStep;
  readonly at: number;
  /** How the pick or the pointed change bears on it. */
  readonly look: 'plain' | 'picked' | 'swapped' | 'changed' | 'leaving';
}

function Step({ step: { type, label, ingredient, potency, isIdle, isFixed }, at, look }: StepProps) {
  const ui = useUi();
  const isPicked = ui.view.value.cauldron.picked?.at === at;
  return (
    <button
      type="button"
      class={`step step-${type} ${look} ${isIdle ? 'idle' : ''}`}
      aria-label={t('strip.step', { place: at + 1, name: label, idle: isIdle, potency })}
      aria-pressed={isPicked}
      aria-disabled={isFixed}
      title={isFixed ? t('refusal.steeped') : t('strip.pick', { name: label })}
      onClick={() => pickStep(ui, isPicked ? null : at)}
    >
      <span class="step-face" data-source={ingredient ?? undefined}>
        {type === 'add' ? <img src={ui.art.ingredient(ingredient ?? '')} alt="" /> : <Icon name={ICONS[type]} />}
      </span>
      {look !== 'leaving' && <small>{isIdle ? t('strip.idle') : potency}</small>}
    </button>
  );
}

/** A step that is to be taken out keeps its place, so that one sees which it is. */
function shownSteps(ui: Ui): Pick<StepProps, 'step' | 'look'>[] {
  const { steps, picked } = ui.view.value.cauldron;
  const { preview, command } = ui.pointed.value ?? {};
  if (!preview || command?.type === 'brew') {
    const look = picked?.isSwapping ? 'swapped' : 'picked';
    const shown = steps.length > 0 ? steps : (ui.playback.bottled.value?.steps ?? []);
    return shown.map((step, at) => ({ step, look: at === picked?.at ? look : 'plain' }));
  }
  const shown = preview.steps.map(
    (step, at) => ({ step, look: at === preview.changed ? 'changed' : 'plain' }) as const,
  );
  if (command?.type !== 'removeStep') return shown;
  return [...shown.slice(0, command.at), { step: steps[command.at], look: 'leaving' }, ...shown.slice(command.at)];
}

function StepTools({ picked: { at, isSwapping, edits } }: { picked: PickView }) {
  const ui = useUi();
  const name = ui.view.value.cauldron.steps[at].label;
  const tools = useRef<HTMLDivElement>(null);
  // Whoever picked the step by its focus would otherwise have to find the way here.
  useLayoutEffect(() => {
    if (!isSteering(ui) || !document.activeElement?.matches('.step.picked, .step.swapped')) return;
    tools.current?.querySelector<HTMLElement>('[aria-disabled="false"]')?.focus();
  }, [at]);
  return (
    <div ref={tools} class="step-tools wood" role="group" aria-label={t('strip.tools', { name })}>
      <p>{isSwapping ? t('strip.instead', { name }) : t('strip.before', { name })}</p>
      <MoveButton class="button plum square" move={edits.earlier} label={t('strip.earlier')}>
        <span class="arrow earlier" title={t('strip.earlier')} />
      </MoveButton>
      <MoveButton class="button plum square" move={edits.later} label={t('strip.later')}>
        <span class="arrow" title={t('strip.later')} />
      </MoveButton>
      <MoveButton class="button ember" move={edits.remove} control="takeOut">
        {t('strip.remove')}
      </MoveButton>
      <Button class="button plum square" label={t('strip.done')} onClick={() => pickStep(ui, null)}>
        ✓
      </Button>
    </div>
  );
}

function Bottled() {
  const ui = useUi();
  const { bottled, type } = ui.view.value.cauldron;
  const potency = ui.pointed.value?.preview?.bottled ?? ui.playback.bottled.value?.counts.potency ?? bottled;
  const label = t('strip.bottled', { potency });
  return (
    <span class="step-bottled" role="img" aria-label={label} title={label}>
      <img src={ui.art.potion(STUFF_COLOURS.potency, type.bottle)} alt="" />
      <b>{potency}</b>
    </span>
  );
}

export function Strip() {
  const ui = useUi();
  const { capacity, fired, inPot, picked, steps } = ui.view.value.cauldron;
  const list = useRef<HTMLDivElement>(null);
  const drag = useStepDrag();
  const shown = shownSteps(ui);
  const free = capacity - shown.filter(({ step }) => step.type === 'add').length;
  const inFocus = shown.findIndex(({ look }) => look !== 'plain');
  useLayoutEffect(() => {
    const row = list.current;
    const step = [...(row?.querySelectorAll<HTMLElement>('.step') ?? [])].at(inFocus);
    if (!row || !step || ui.dragged.peek()) return;
    // Not scrollIntoView, which would scroll the page as well.
    const least = step.offsetLeft + 2 * step.offsetWidth - row.clientWidth;
    row.scrollLeft = Math.min(Math.max(row.scrollLeft, least), step.offsetLeft - step.offsetWidth);
  }, [inFocus, shown.length]);

  return (
    <div class={steps.length > 0 ? 'recipe' : 'recipe unbegun'} data-focus-group>
      <section class="strip wood" aria-label={t('strip.label', { used: inPot.length, capacity, fired })}>
        <div class="strip-steps" ref={list} {...drag}>
          {shown.map((props, at) => (
            <Step {...props} at={at} />
          ))}
          {Array.from({ length: free }, () => (
            <span class="slot" />
          ))}
        </div>
        <Bottled />
      </section>
      {picked && <StepTools picked={picked} />}
    </div>
  );
}
