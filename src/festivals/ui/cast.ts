/** The names, faces and voices of those on stage. */
import { RIVAL_LOOK } from '#components/core/looks.ts';
import type { Moment } from '#components/core/stage.ts';
import type { FestivalView, Villager } from '#src/festivals/view/festival.ts';
import type { Ui } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';

export function personOf({ host, guest }: FestivalView, who: Moment['who']): Villager {
  if (who === 'judge' || who === 'guest') return who === 'judge' ? host : guest;
  if (who === 'rival') return { id: who, name: t('rival.name'), look: RIVAL_LOOK, pace: 0.95 };
  return { id: who, name: t('contest.you'), look: '', pace: 1 };
}

/** Without her own model the keeper goes by her cat. */
export function portraitOf({ art, stage }: Ui, festival: FestivalView, who: Moment['who']): string {
  if (who !== 'keeper') return art.portrait(personOf(festival, who).look);
  return stage.green.value?.lens?.keepersPortrait() ?? art.prop('cat');
}
