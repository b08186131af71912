/** The blows, the roll and the spells, as buttons. They act as they are pressed, not as they are let go. */
import type { ComponentChildren } from 'preact';
import type { DelveView } from '#src/cellar/view/delve.ts';
import type { SkillView } from '#src/cellar/view/skills.ts';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { useDelve } from './delve-state.ts';
import { type ButtonControl, BUTTONS, capOf, SKILL_CONTROLS } from './keys.ts';
import { LookPicture } from './LookPicture.tsx';
import { capFor } from './words.ts';

interface ControlProps {
  readonly control: ButtonControl;
  readonly class: string;
  readonly label?: string;
  /** It then waits for the click, or the finger would come up on that window. */
  readonly opensWindow?: boolean;
  readonly children: ComponentChildren;
}

export function ControlButton({ control, label, opensWindow, children, class: look }: ControlProps) {
  const device = useUi().device.value;
  const { touchControls, keys } = useDelve();
  const release = () => touchControls.release(control);

  function click({ detail }: MouseEvent): void {
    // A keyboard's or a screen reader's click has no press before it.
    if (!opensWindow && detail > 0) return;
    touchControls.press(control);
    release();
  }
  return (
    <button
      type="button"
      class={`${look} control-${control}`}
      aria-label={label}
      aria-keyshortcuts={capOf(keys.value[control])}
      title={label}
      onPointerDown={() => !opensWindow && touchControls.press(control)}
      onMouseDown={(event) => event.preventDefault()}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onClick={click}
    >
      {children}
      {device !== 'touch' && (
        <kbd class={device === 'pad' ? `pad pad-${BUTTONS[control].pad}` : ''} aria-hidden="true" translate={false}>
          {capFor(control, device, keys.value)}
        </kbd>
      )}
    </button>
  );
}

export function SkillPicture({ skill: { potion } }: { skill: SkillView }) {
  const { art } = useUi();
  return potion ? <img src={art.potion(potion.colour, potion.bottle)} alt="" /> : <Icon name="prayer" />;
}

function SkillButton({ skill, slot }: { skill: SkillView; slot: number }) {
  const { name, mana, cooling, isAffordable } = skill;
  const look = `tool wood spell ${isAffordable && cooling === 0 ? '' : 'unready'}`;
  return (
    <ControlButton control={SKILL_CONTROLS[slot]} class={look} label={t('cellar.skill', { name, mana })}>
      <SkillPicture skill={skill} />
      {cooling > 0 && <span class="cooling" style={{ '--left': cooling }} />}
      {mana > 0 && <span class="badge">{mana}</span>}
    </ControlButton>
  );
}

export function ActionBar({ view: { skills, weapon } }: { view: DelveView }) {
  return (
    <div class="action-bar" role="group" aria-label={t('cellar.actions')}>
      <ControlButton control="light" class="tool wood" label={t('cellar.control.light')}>
        <LookPicture look={weapon.look} />
        <small>{t('cellar.control.light')}</small>
      </ControlButton>
      {(['heavy', 'roll'] as const).map((control) => (
        <ControlButton key={control} control={control} class="tool wood" label={t(`cellar.control.${control}`)}>
          <Icon name={control} />
          <small>{t(`cellar.control.${control}`)}</small>
        </ControlButton>
      ))}
      {skills.map((skill, slot) => skill && <SkillButton key={slot} skill={skill} slot={slot} />)}
    </div>
  );
}
