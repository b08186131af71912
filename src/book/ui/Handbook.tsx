/** How to play: the triggers, the controls, and every tip. */
import { TRIGGERS } from '#components/effects/language.ts';
import { TriggerBadge } from '#src/ingredients/ui/CardFace.tsx';
import { CARD_CONTROLS, CONTROLS, isCardControl, keyLabel, padButtonOf } from '#src/ui/controls.ts';
import { type Term, Terms } from '#src/ui/parts/Terms.tsx';
import { useUi } from '#src/ui/state.ts';
import { TIP_IDS } from '#src/ui/tips.ts';
import { t } from '#systems/core/rules/index.ts';

const FLAGS = ['early', 'late', 'lasting', 'uses'] as const;

function Controls() {
  const { keys } = useUi().options.value;
  const shopControls = CONTROLS.flatMap((control) => (isCardControl(control) ? [] : [control]));
  const byKey: Term[] = [
    [t('handbook.moveKeys'), t('handbook.move')],
    [t('handbook.pressKey'), t('handbook.press')],
    ...shopControls.map((control): Term => [keyLabel(keys[control]), t(`control.${control}`)]),
    [CARD_CONTROLS.map((control) => keyLabel(keys[control])).join(' '), t('handbook.cards')],
    [t('keys.escape'), t('handbook.menu')],
  ];
  const byPad: Term[] = [
    [t('handbook.moveStick'), t('handbook.move')],
    ['A', t('handbook.press')],
    ...shopControls.flatMap((control): Term[] =>
      padButtonOf(control) ? [[padButtonOf(control), t(`control.${control}`)]] : [],
    ),
    [t('menu.button'), t('handbook.menu')],
    [t('handbook.scrollStick'), t('handbook.scroll')],
  ];
  return (
    <>
      <h3>{t('handbook.touchHeading')}</h3>
      <p>{t('handbook.touch')}</p>
      <h3>{t('keys.title')}</h3>
      <Terms terms={byKey} />
      <h3>{t('handbook.padHeading')}</h3>
      <Terms terms={byPad} />
    </>
  );
}

export function Handbook() {
  const triggers = TRIGGERS.map(
    (trigger): Term => [<TriggerBadge trigger={trigger} />, t(`trigger.${trigger}.meaning`)],
  );
  const flags = FLAGS.map((flag): Term => [t(`flag.${flag}`), t(`flag.${flag}.meaning`)]);
  return (
    <>
      <p>{t('handbook.idea')}</p>
      <h3>{t('handbook.triggersHeading')}</h3>
      <Terms terms={[...triggers, ...flags]} />
      <h3>{t('handbook.dayHeading')}</h3>
      <p>{t('handbook.day')}</p>
      <h3>{t('options.tips')}</h3>
      <Terms terms={TIP_IDS.map((id) => [t(`tip.${id}.title`), t(`tip.${id}`)])} />
      <Controls />
    </>
  );
}
