/** Notices what has just happened, and sets the crowd off. */
import { BEACON, inWorld, TASTING_PLACES } from '#render/festivals/layout.ts';
import { GOLD } from '#render/models/palette.ts';
import { burst, BURSTS } from '#render/shop/particles.ts';
import { raised } from '#render/shop/targets.ts';
import { isFlameLit, momentOf, type Recollection, type Show } from './show.ts';

export const REACTION_SECONDS = 2.4;
/** Longer than anything that a moment starts. */
const SKIPPED_SECONDS = 10;
const KINDLING = { ...BURSTS.embers, count: 70, size: 0.3, outward: 5, upward: 5, lifetime: 1.8 };

export function followCeremony(show: Show): void {
  const { frame, contest, recollection, stage } = show;
  const { kind, who } = momentOf(show);
  const seconds = frame.seconds * frame.animationSpeed;
  const react = (how: NonNullable<Recollection['reaction']>['kind']) => (recollection.reaction = { kind: how, age: 0 });
  recollection.age += frame.isSkipping ? SKIPPED_SECONDS : seconds;
  recollection.podiumAge = kind === 'podium' ? recollection.podiumAge + seconds : 0;
  if (recollection.reaction) recollection.reaction.age += seconds;
  if ((recollection.reaction?.age ?? 0) >= REACTION_SECONDS) recollection.reaction = null;

  const scene = [contest.step, contest.roundsJudged, kind, who].join();
  if (scene !== recollection.scene) {
    recollection.age = 0;
    if (recollection.scene === '' && contest.step === 'welcome') react('applaud');
    if (kind === 'podium' && recollection.podiumAge <= seconds) react('cheer');
    if (kind === 'verdict' && who !== 'judge' && contest.tasted) {
      const { scores } = contest.tasted;
      react(
        who !== 'keeper'
          ? 'applaud'
          : scores.keeper >= scores.rival
            ? 'cheer'
            : scores.keeper > 0
              ? 'applaud'
              : 'droop',
      );
      if (scores[who] > 0) burst(stage, frame, BURSTS.sparkles, inWorld(raised(TASTING_PLACES[who], 0.7)), GOLD);
    }
  }
  recollection.scene = scene;

  if (contest.stars > Math.max(1, recollection.stars)) react(contest.stars === 2 ? 'applaud' : 'cheer');
  recollection.stars = contest.stars;

  if (isFlameLit(show) && !recollection.isFlameLit) {
    react('cheer');
    burst(stage, frame, KINDLING, inWorld(raised(BEACON, 0.5)), contest.tasted?.colour ?? GOLD);
  }
  recollection.isFlameLit = isFlameLit(show);
}
