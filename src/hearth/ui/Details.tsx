/** The paper beside the mantel: all about one tower or card. */
import type { FriendView } from '#src/hearth/view/choices.ts';
import type { HearthView } from '#src/hearth/view/hearth.ts';
import type { PlayedRemedyView, RemedyView } from '#src/hearth/view/remedies.ts';
import type { TowerView } from '#src/hearth/view/towers.ts';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { useUi } from '#src/ui/state.ts';
import type { Command } from '#systems/commands.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { HookChoice } from './Charges.tsx';
import { EnergyCounts, Kinds } from './EnergyIcons.tsx';
import { effectText, energyText, stateText } from './hearth-words.ts';

function Sums({ tower: { own, total, extra, cost, accepts, next } }: { tower: TowerView }) {
  const arriving = total.map((count, kind) => count - own[kind]);
  const line = (label: string, amounts: TowerView['own']) =>
    amounts.some(Boolean) && (
      <div>
        <dt>{label}</dt>
        <dd>
          <EnergyCounts amounts={amounts} isWorded />
        </dd>
      </div>
    );
  return (
    <dl class="sums">
      {line(t('tower.own'), own)}
      {line(t('tower.arriving'), arriving)}
      {cost > 0 && (
        <div>
          <dt>{t('tower.cost', { cost })}</dt>
          <dd>
            <Kinds kinds={accepts} isWorded />
          </dd>
        </div>
      )}
      {(cost > 0 || arriving.some(Boolean)) && line(t(next === null ? 'tower.spare' : 'tower.passed'), extra)}
    </dl>
  );
}

function Stakes({ tower: { kind, status, gift, gloom, isRooted, charges } }: { tower: TowerView }) {
  return (
    <>
      {kind === 'station' && status && <p>{t('tower.station', { text: status.text })}</p>}
      {kind === 'hook' && <p>{t('charge.costs', { costs: listed(charges.map(String)) })}</p>}
      {gift && <p>{t('tower.gift', { gift })}</p>}
      {isRooted && <p>{t('tower.ifLeft', { gloom, status: status?.text ?? '' })}</p>}
    </>
  );
}

function Played({ remedy, isRooted }: { remedy: PlayedRemedyView; isRooted: boolean }) {
  const { name, isHabit, lift, keep, practiceLeft } = remedy;
  return (
    <li>
      <p>
        <b>{isHabit ? t('remedy.habit', { name }) : name}.</b> {effectText(remedy)}
      </p>
      {!lift.refusal && (
        <div class="moves">
          <ActionButton class="button quiet" action={lift}>
            {t(isHabit ? 'remedy.drop' : 'remedy.takeBack')}
          </ActionButton>
          {!isHabit && !isRooted && practiceLeft === 0 && (
            <ActionButton class="button teal" action={keep}>
              {t('remedy.keep')}
            </ActionButton>
          )}
        </div>
      )}
    </li>
  );
}

function OtherFriends({ tower, friends }: { tower: TowerView; friends: readonly FriendView[] }) {
  const ui = useUi();
  const swapping = (regular: string): Command => ({ type: 'swapFriend', tower: tower.serial, regular });
  if (friends.every(({ regular }) => ui.read.refusal(swapping(regular)))) return null;
  return (
    <div class="other-friends" data-focus-group>
      <p>{t('tower.swap')}</p>
      {friends.map(({ regular, name, face, own }) => (
        <Button
          key={regular}
          label={t('tower.swap.label', { name, own: energyText(own) })}
          onClick={() => ui.send(swapping(regular))}
        >
          <img src={ui.art.portrait(face)} alt="" />
          <span>
            <EnergyCounts amounts={own} />
          </span>
        </Button>
      ))}
    </div>
  );
}

export function TowerDetails({ tower, hearth }: { tower: TowerView; hearth: HearthView }) {
  const { name, kind, text, short, remedies, cut, courting, isRooted } = tower;
  return (
    <>
      <h2>
        {name} <small>{t(`tower.kind.${kind}`)}</small>
      </h2>
      <p class={short > 0 && kind !== 'hook' ? 'state short' : 'state'}>{stateText(tower)}</p>
      {kind === 'hook' && <HookChoice hooks={hearth.hooks} />}
      <div class="moves">
        {!cut.refusal && (
          <ActionButton class="button quiet" action={cut}>
            {t('tower.cut')}
          </ActionButton>
        )}
        {courting && (
          <ActionButton class="button quiet" action={courting}>
            {t(kind === 'sweetheart' ? 'tower.part' : 'tower.court')}
          </ActionButton>
        )}
      </div>
      <ul>
        {remedies.map((remedy) => (
          <Played key={remedy.id} remedy={remedy} isRooted={isRooted} />
        ))}
      </ul>
      <Sums tower={tower} />
      <Stakes tower={tower} />
      <OtherFriends tower={tower} friends={hearth.friendsAway} />
      <p class="saying">{text}</p>
    </>
  );
}

export function RemedyDetails({ remedy }: { remedy: RemedyView }) {
  const { name, path, cost, text, practiceLeft } = remedy;
  return (
    <>
      <h2>
        {name} <small>{t(`path.${path}`)}</small>
      </h2>
      <p class="state">{effectText(remedy)}</p>
      <p>{t('remedy.terms', { cost, practiceLeft })}</p>
      <p class="saying">{text}</p>
    </>
  );
}
