/** The paper beside the mantel: all about one tower or card, or else what to try next. */
import type { HearthView } from '#src/hearth/view/hearth.ts';
import type { PlayedRemedyView, RemedyView } from '#src/hearth/view/remedies.ts';
import type { TowerView } from '#src/hearth/view/towers.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, iconOrSparkle } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { EnergyCounts, Kinds } from './EnergyIcons.tsx';
import { effectText, stateText } from './hearth-words.ts';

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

function Stakes({ tower: { kind, status, gift, gloom, isRooted } }: { tower: TowerView }) {
  return (
    <>
      {kind === 'station' && status && <p>{t('tower.station', { text: status.text })}</p>}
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

export function TowerDetails({ tower }: { tower: TowerView }) {
  const { name, kind, text, short, remedies, cut, courting, isRooted } = tower;
  return (
    <>
      <h2>
        {name} <small>{t(`tower.kind.${kind}`)}</small>
      </h2>
      <p class={short > 0 ? 'state short' : 'state'}>{stateText(tower)}</p>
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

/** Its words are `tip.<name>`, which the handbook lists too. */
function lessonFor({ towers, hand, momentsLeft }: HearthView) {
  if (towers.every(({ next }) => next === null)) return 'hearth';
  if (towers.some(({ remedies }) => remedies.some(({ keep }) => !keep.refusal))) return 'habits';
  if (towers.some(({ kind, courting }) => kind === 'friend' && courting?.refusal === null)) return 'sweetheart';
  return hand.some(({ cost }) => cost <= momentsLeft) ? 'remedies' : 'threads';
}

export function Overview({ hearth }: { hearth: HearthView }) {
  const isMorning = useUi().view.value.day.phase === 'morning';
  const lesson = lessonFor(hearth);
  const teaching = (
    <p class="lesson">
      <Icon name="tip" /> {isMorning ? t(`tip.${lesson}`) : t('refusal.energy spent')}
    </p>
  );
  // A phone shows only the top of this paper, and a newcomer needs the first lesson most.
  const isFirstLesson = isMorning && lesson === 'hearth';
  return (
    <>
      {isFirstLesson && teaching}
      <h2>{t('hearth.today')}</h2>
      <ul class="agenda">
        {hearth.towers
          .filter(({ isRooted }) => isRooted)
          .map(({ serial, name, icon, short }) => (
            <li key={serial} class={short > 0 ? 'short' : ''}>
              <Icon name={iconOrSparkle(icon)} />
              <span>{name}</span>
              <b>{short > 0 ? t('hearth.shortBy', { short }) : t('hearth.seenTo')}</b>
            </li>
          ))}
      </ul>
      {!isFirstLesson && teaching}
    </>
  );
}
