/** The cauldron's hooks beside the pot: what each charm is worth to the brew, and a press to mute it. */
import type { HookedView } from '#src/charms/view/hooks.ts';
import { Button, MoveButton } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { signed } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { BuildTag, CharmPicture, CharmRules } from './CharmCard.tsx';

export function openCharms(ui: Ui): void {
  const { hooks, desk } = ui.view.value;
  if (hooks.open > 0 || desk.isUnlocked) ui.open({ kind: 'charms' });
}

/** Shown in the notes while it is pointed at. */
export function HookNote({ charm }: { charm: HookedView }) {
  const { cauldron } = useUi().view.value;
  const { name, build, isMuted, original, mute } = charm;
  return (
    <section class="log what-if hook-note" aria-label={name}>
      <h2>
        {name} {build && <BuildTag build={build} />}
      </h2>
      <CharmRules charm={charm} />
      {original !== null && <p>{t('charm.original', { original, isAny: original !== '' })}</p>}
      <p class="warning">
        {t('hooks.pressToMute', { isMuted })}{' '}
        {cauldron.inPot.length > 0 &&
          mute.preview &&
          t('notes.bottled', { before: cauldron.bottled, after: mute.preview.bottled })}
      </p>
    </section>
  );
}

export function CharmsButton({ class: look }: { class: string }) {
  const ui = useUi();
  const { hooks } = ui.view.value;
  if (hooks.open === 0) return null;
  return (
    <Button class={look} label={t('hooks.open')} control="charms" onClick={() => openCharms(ui)}>
      <Icon name="thread" />
    </Button>
  );
}

export function HookRail() {
  const ui = useUi();
  const { open, charms } = ui.view.value.hooks;
  const sounding = ui.playback.soundingHook.value;
  if (open === 0) return null;
  return (
    <section class="hook-rail wood" aria-label={t('hooks.label')}>
      {charms.map((charm, hook) => (
        <MoveButton
          key={charm.serial}
          class={`hook ${charm.isMuted ? 'muted' : ''} ${charm.charge > 0 ? 'charged' : ''} ${hook === sounding ? 'sounding' : ''}`}
          move={charm.mute}
          label={t('hooks.charm', { name: charm.name, isMuted: charm.isMuted, worth: charm.worth })}
        >
          <CharmPicture charm={charm} />
          {(charm.worth !== 0 || charm.isMuted) && (
            <b key={charm.worth} class={charm.worth < 0 ? 'hook-worth costs' : 'hook-worth'}>
              {charm.isMuted ? t('hooks.muted') : signed(charm.worth)}
            </b>
          )}
        </MoveButton>
      ))}
      {Array.from({ length: open - charms.length }, () => (
        <span class="hook empty" title={t('hooks.empty')} />
      ))}
      <CharmsButton class="button plum square" />
    </section>
  );
}
