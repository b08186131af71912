/** The paper on which every ticket is written. */
import type { ComponentChildren } from 'preact';
import type { NextStep } from '#src/ui/next-step.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Key } from '#src/ui/parts/Glyphs.tsx';

export function Paper({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="ticket" aria-label={label} data-focus-group>
      <div class="paper">{children}</div>
      <i class="seal">
        <Icon name="potion" />
      </i>
    </section>
  );
}

export function StepButton({ step }: { step: NextStep }) {
  return (
    <ActionButton key={step.label} class="button gold beckons" action={step.action}>
      {step.label}
      <Key>E</Key>
    </ActionButton>
  );
}
