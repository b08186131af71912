/** Beside the cauldron: the effects that wait, and the log or, while pointing, what a move would do. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { STUFFS } from '#components/data/effects.ts';
import { STUFF_COLOURS } from '#rules/colour.ts';
import { TriggerBadge } from '#src/ui/parts/CardFace.tsx';
import { Count, Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { counted, refusalText } from '#src/ui/words.ts';
import type { MoveView, WaitingView } from '#src/views/brewing.ts';
import type { LogLine } from '#src/views/log.ts';

const REASONS: Partial<Record<LogLine['outcome'], string>> = {
  'no uses left': 'no uses left',
  'already running': 'already running',
  'washed away': 'washed away by the new ingredient',
  'burnt off': 'used up by the fire',
};

function Happening({ line }: { line: LogLine }) {
  if (line.needed) {
    return (
      <>
        did not run. Needs: <Words phrase={line.needed} />
      </>
    );
  }
  if (line.isIdle) return <>found nothing to work on</>;
  const changes = STUFFS.filter((stuff) => line.change[stuff]).map((stuff) => {
    const change = (line.change[stuff] ?? 0) * line.times;
    return (
      <>
        <Count stuff={stuff} count={change > 0 ? `+${change}` : `−${-change}`} />{' '}
      </>
    );
  });
  return <>{REASONS[line.outcome] ?? (changes.length > 0 ? changes : 'took effect')}</>;
}

function Lines({ lines }: { lines: readonly LogLine[] }) {
  return (
    <>
      {lines.map((line) => (
        <li class={['base', 'ran'].includes(line.outcome) && !line.isIdle ? '' : 'passed'}>
          {line.trigger && <TriggerBadge trigger={line.trigger} />} {line.name}
          {line.times > 1 && ` ×${line.times}`}: <Happening line={line} />
        </li>
      ))}
    </>
  );
}

function Waiting({ effects }: { effects: readonly WaitingView[] }) {
  const { art, view } = useUi();
  const bottle = art.potion(STUFF_COLOURS.potency, view.value.cauldron.type.bottle);
  return (
    <section class="waiting" aria-label="Waiting effects">
      <h3>Waiting</h3>
      <ul>
        {effects.map(({ ingredient, name, trigger, wording, uses, lasting }) => (
          <li class={uses === 0 ? 'passed' : ''}>
            <img src={ingredient ? art.ingredient(ingredient) : bottle} alt={name} title={name} />
            <span>
              <TriggerBadge trigger={trigger} /> <Words phrase={wording} />
              {lasting && <i> · lasting</i>}
              {uses !== null && <i> · {counted(uses, 'use')} left</i>}
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function WhatIf({ move }: { move: MoveView }) {
  const { preview, refusal } = move;
  const isBottling = move.command.type === 'brew';
  const isSpokenFor = useUi().view.value.hand.some((card) => card.move.key === move.key && card.isSpokenFor);
  const washed = preview?.washesAway ?? [];
  const lines = preview?.lines.filter((line) => line.outcome !== 'washed away') ?? [];
  return (
    <section class="log what-if" aria-label="Preview">
      <h3>If you do this</h3>
      <ul>
        {refusal && <li class="warning">{refusalText(refusal)}</li>}
        {washed.length > 0 && (
          <li class="warning">
            <Icon name="warning" /> Washes away the Stir effect of {washed.join(' and ')}.
          </li>
        )}
        {isSpokenFor && <li class="warning">Another order is counting on this ingredient.</li>}
        <Lines lines={lines} />
        {preview && lines.length === 0 && !isBottling && (
          <li class="passed">
            {move.command.type === 'add' ? 'Nothing yet: its effect will wait.' : 'No effect is waiting for this.'}
          </li>
        )}
        {preview && isBottling && (
          <li>
            Fills {counted(preview.bottles, 'bottle')}
            {preview.coins > 0 && ` and earns ${counted(preview.coins, 'coin')}`}.
          </li>
        )}
        {isBottling && preview?.appraisal?.pay === null && <li class="warning">It will not fit this order.</li>}
      </ul>
    </section>
  );
}

function Log({ lines }: { lines: readonly LogLine[] }) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [lines.length]);
  return (
    <section class="log" aria-label="Log">
      <h3>What happened</h3>
      <ul ref={list} tabIndex={0}>
        <Lines lines={lines} />
      </ul>
    </section>
  );
}

export function PotNotes() {
  const ui = useUi();
  const { waiting, log, inPot } = ui.view.value.cauldron;
  const pointed = ui.pointed.value;
  const all = log.length > 0 ? log : ui.playback.bottling.value;
  const told = all.slice(0, Math.max(0, all.length - ui.playback.untold.value.length));
  if (!pointed && inPot.length + told.length === 0) return null;
  return (
    <div class="pot-notes wood">
      {waiting.length > 0 && (pointed || inPot.length > 0) && <Waiting effects={waiting} />}
      {pointed ? <WhatIf move={pointed} /> : told.length > 0 && <Log lines={told} />}
    </div>
  );
}
