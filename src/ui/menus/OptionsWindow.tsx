/** The options. Each takes effect at once. */
import type { Options } from '#src/ui/options.ts';
import { useUi } from '#src/ui/state.ts';
import { Window } from './Window.tsx';

interface PickProps<Name extends keyof Options> {
  readonly name: Name;
  readonly label: string;
  readonly choices: Readonly<Record<string, Options[Name]>>;
  readonly note?: string;
}

function Pick<Name extends keyof Options>({ name, label, choices, note }: PickProps<Name>) {
  const ui = useUi();
  return (
    <div class="option" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div class="segments">
        {Object.entries(choices).map(([word, value]) => (
          <label key={word}>
            <input
              type="radio"
              name={name}
              checked={ui.options.value[name] === value}
              onChange={() => ui.setOptions({ [name]: value })}
            />
            {word}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </div>
  );
}

const VOLUME_STEP = 0.05;

function Volume({ name, label }: { name: keyof Options & `${string}Volume`; label: string }) {
  const ui = useUi();
  return (
    <label class="option">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={1}
        step={VOLUME_STEP}
        value={ui.options.value[name]}
        onInput={(event) => ui.setOptions({ [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

export function OptionsWindow() {
  return (
    <Window title="Options" class="broad">
      <Pick
        name="mode"
        label="Pace"
        choices={{ Relaxed: 'relaxed', Busy: 'busy' }}
        note="Relaxed customers wait as long as you like. Busy ones lose patience, and may leave."
      />
      <Pick name="animationSpeed" label="Animation speed" choices={{ Slow: 0.5, Normal: 1, Quick: 2, Fastest: 4 }} />
      <Pick
        name="quality"
        label="Picture quality"
        choices={{ Auto: 'auto', Low: 'low', Medium: 'medium', High: 'high' }}
      />
      <Pick name="textSize" label="Text size" choices={{ Normal: 1, Large: 1.15, Largest: 1.3 }} />
      <Pick name="motion" label="Motion" choices={{ 'As system': 'system', Full: 'full', Reduced: 'reduced' }} />
      <Pick name="showTips" label="Tips" choices={{ Show: true, Hide: false }} />
      <Volume name="masterVolume" label="All sound" />
      <Volume name="effectsVolume" label="Effects" />
      <Volume name="ambienceVolume" label="Fire and bubbles" />
    </Window>
  );
}
