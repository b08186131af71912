/** The options. Each takes effect at once. */
import { MODES } from '#components/core/limits.ts';
import { QUALITIES } from '#components/core/stage.ts';
import { ANIMATION_SPEEDS, MOTIONS, type Options, TEXT_SIZES } from '#src/ui/options.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { Choice, Window } from './Window.tsx';

interface PickProps<Name extends keyof Options> {
  readonly name: Name;
  readonly label: string;
  readonly values: readonly Options[Name][];
  readonly show: (value: Options[Name]) => string;
  readonly note?: string;
}

function Pick<Name extends keyof Options>({ name, label, values, show, note }: PickProps<Name>) {
  const ui = useUi();
  return (
    <div class="option" role="radiogroup" aria-label={label}>
      <span>{label}</span>
      <div class="segments">
        {values.map((value) => (
          <label key={show(value)}>
            <input
              type="radio"
              name={name}
              checked={ui.options.value[name] === value}
              onChange={() => ui.setOptions({ [name]: value })}
            />
            {show(value)}
          </label>
        ))}
      </div>
      {note && <small>{note}</small>}
    </div>
  );
}

const VOLUMES = ['master', 'music', 'effects', 'voice', 'ambience'] as const;
const VOLUME_STEP = 0.05;

function Volume({ kind }: { kind: (typeof VOLUMES)[number] }) {
  const ui = useUi();
  const name = `${kind}Volume` as const;
  const value = ui.options.value[name];
  return (
    <label class="option">
      <span>{t(`options.volume.${kind}`)}</span>
      <input
        type="range"
        min={0}
        max={1}
        step={VOLUME_STEP}
        value={value}
        aria-valuetext={percentText(value)}
        onInput={(event) => ui.setOptions({ [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
  );
}

const percentText = (share: number) => t('options.percent', { share });

export function OptionsWindow() {
  const ui = useUi();
  const buttons = (
    <>
      <Choice onClick={() => ui.open({ kind: 'keys' })}>{t('keys.title')}</Choice>
      <Choice onClick={() => ui.open({ kind: 'statistics' })}>{t('stats.switch')}</Choice>
    </>
  );
  return (
    <Window title={t('menu.options')} class="widest options" buttons={buttons}>
      <section>
        <h3>{t('options.playHeading')}</h3>
        <Pick
          name="mode"
          label={t('options.pace')}
          values={MODES}
          show={(mode) => t(`options.pace.${mode}`)}
          note={t('options.pace.note')}
        />
        <Pick
          name="playsHearth"
          label={t('hearth.title')}
          values={[true, false]}
          show={(isOn) => t('options.hearth.choice', { isOn })}
          note={t('options.hearth.note')}
        />
        <Pick
          name="hasFullHints"
          label={t('options.fullHints')}
          values={[false, true]}
          show={(isOn) => t('options.fullHints.choice', { isOn })}
        />
        <Pick
          name="showTips"
          label={t('options.tips')}
          values={[true, false]}
          show={(isOn) => t('options.tips.choice', { isOn })}
        />
        <h3>{t('options.soundHeading')}</h3>
        {VOLUMES.map((kind) => (
          <Volume key={kind} kind={kind} />
        ))}
      </section>
      <section>
        <h3>{t('options.pictureHeading')}</h3>
        <Pick name="textSize" label={t('options.textSize')} values={TEXT_SIZES} show={percentText} />
        <Pick
          name="quality"
          label={t('options.quality')}
          values={['auto', ...QUALITIES]}
          show={(quality) => t(`options.quality.${quality}`)}
        />
        <Pick
          name="motion"
          label={t('options.motion')}
          values={MOTIONS}
          show={(motion) => t(`options.motion.${motion}`)}
        />
        <Pick
          name="animationSpeed"
          label={t('options.speed')}
          values={ANIMATION_SPEEDS}
          show={(speed) => t(`options.speed.${speed}`)}
        />
        <Pick
          name="cameraFollows"
          label={t('options.camera')}
          values={[true, false]}
          show={(isOn) => t('options.camera.choice', { isOn })}
        />
      </section>
    </Window>
  );
}
