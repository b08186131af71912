/** The paper beside the mantel while nothing is pointed at: how the day stands, and what to try next. */
import type { HearthView } from '#src/hearth/view/hearth.ts';
import { Icon, iconOrSparkle } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { chargesLit } from '#systems/hearth/rules/index.ts';
import { ChargeCells, HookChoice } from './Charges.tsx';

/** Its words are `tip.<name>`, which the handbook lists too. */
function lessonFor({ towers, hand, momentsLeft }: HearthView) {
  if (towers.every(({ next }) => next === null)) return 'hearth';
  if (towers.some(({ kind, charges, short }) => kind === 'hook' && chargesLit(charges, short) === 0)) return 'charges';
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
  const hook = hearth.towers.find(({ kind }) => kind === 'hook');
  const stations = hearth.towers.filter(({ kind }) => kind === 'station');
  const lit = stations.filter(({ short }) => short === 0).length;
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
        {stations.length > 0 && (
          <li class={lit < stations.length ? 'short' : ''}>
            <Icon name="menu" />
            <span>{t('hearth.stations')}</span>
            <b>{t('hearth.stationsLit', { lit, all: stations.length })}</b>
          </li>
        )}
      </ul>
      {hook && (
        <>
          <h2 class="charge-heading">
            {hook.name} <ChargeCells tower={hook} />
          </h2>
          <HookChoice hooks={hearth.hooks} />
        </>
      )}
      {!isFirstLesson && teaching}
    </>
  );
}
