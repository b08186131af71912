/** The paper on which every ticket is written. */
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import type { NextStep } from '#src/ui/next-step.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';

export function Paper({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="ticket" aria-label={label} tabIndex={-1}>
      <Scroller class="paper">{children}</Scroller>
      <i class="seal">
        <Icon name="potion" />
      </i>
    </section>
  );
}

export function StepButton({ step }: { step: NextStep }) {
  // With large text the whole screen scrolls, and the ticket may be far from the hand.
  useEffect(() => document.querySelector('.ticket .beckons')?.scrollIntoView({ block: 'nearest' }), [step.label]);
  return (
    <ActionButton key={step.label} class="button gold beckons" action={step.action} control="next">
      {step.label}
    </ActionButton>
  );
}
