/** A pause to take stock: the map, the haul, and what the keeper has to fight with. At a lift, also the way home. */
import type { DelveView } from '#src/cellar/view/delve.ts';
import { StatusList } from '#src/statuses/ui/Statuses.tsx';
import { Window } from '#src/ui/menus/Window.tsx';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { refusalText } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { SkillPicture } from './ActionBar.tsx';
import { ChartPicture, SIGNS } from './ChartPicture.tsx';
import { useDelve } from './delve-state.ts';
import { Finds } from './Finds.tsx';
import { LookPicture } from './LookPicture.tsx';

function Legend() {
  return (
    <ul class="legend">
      {(Object.keys(SIGNS) as (keyof typeof SIGNS)[]).map((kind) => (
        <li key={kind}>
          <svg class="floor-chart" viewBox="-4 -4 8 8" aria-hidden="true">
            <path class={`sign-${kind}`} d={SIGNS[kind]} />
          </svg>
          {t(`cellar.sign.${kind}`)}
        </li>
      ))}
    </ul>
  );
}

function Arms({ view: { weapon, skills } }: { view: DelveView }) {
  return (
    <ul class="status-list arms">
      <li>
        <LookPicture look={weapon.look} />
        <p>
          <b>{t('cellar.weapon', { name: weapon.name, weight: weapon.weight })}</b> {weapon.text}
        </p>
      </li>
      {skills.map(
        (skill, slot) =>
          skill && (
            <li key={slot}>
              <SkillPicture skill={skill} />
              <p>
                <b>{t('cellar.skill', { name: skill.name, mana: skill.mana })}</b> {skill.text}
              </p>
            </li>
          ),
      )}
    </ul>
  );
}

export function SatchelWindow() {
  const ui = useUi();
  const view = useDelve().view.value;
  if (!view) return <Window title={t('cellar.control.satchel')} />;
  const { chart, haul, weight, slowing, statuses, leave, place, casket } = view;
  const home = !leave.refusal && (
    <Button class="button teal" onClick={() => ui.goAndSend(leave.command)}>
      <Icon name="lift" />
      {t('cellar.rideUp')}
    </Button>
  );
  const note = leave.refusal ? refusalText(leave.refusal) : t('cellar.rideUp.note');
  return (
    <Window title={place} class="widest satchel" closeLabel={t('cellar.carryOn')} buttons={home} note={note}>
      <div>
        {chart && <ChartPicture chart={chart} />}
        {chart && <Legend />}
      </div>
      <div class="armed">
        <h3>{t('cellar.arms')}</h3>
        <Arms view={view} />
        {statuses.length > 0 && <h3>{t('cellar.blessings')}</h3>}
        <StatusList statuses={statuses} />
      </div>
      <div class="carried">
        <h3>{t('cellar.haul')}</h3>
        <p>{t('cellar.burden', { weight, slowing })}</p>
        {casket !== null && (
          <p>
            <Icon name="crown" /> <b>{t('cellar.casket.carried', { depth: casket })}</b>
          </p>
        )}
        {haul.length > 0 && <Finds finds={haul} />}
      </div>
    </Window>
  );
}
