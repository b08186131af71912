/** The screen between a contest's rounds: the stage in full view, and under it whoever is speaking. */
import { useEffect, useRef } from 'preact/hooks';
import { type Entrant, ROUNDS } from '#components/festivals/shapes.ts';
import type { Soundtrack } from '#src/audio/soundtrack.ts';
import type { ContestView, FestivalView } from '#src/festivals/view/festival.ts';
import { Banners } from '#src/ui/hud/Banners.tsx';
import { RoomArea } from '#src/ui/hud/RoomArea.tsx';
import { Corner } from '#src/ui/hud/TopBar.tsx';
import { Button } from '#src/ui/parts/Buttons.tsx';
import { Pip } from '#src/ui/parts/Glyphs.tsx';
import { Scroller } from '#src/ui/parts/Scroller.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { useUi } from '#src/ui/state.ts';
import { t } from '#systems/core/rules/index.ts';
import { personOf, portraitOf } from './cast.ts';
import { Briefs, Twist } from './FestivalPoster.tsx';
import { Climbing, Scoreboard } from './Scoreboard.tsx';
import type { Beat } from './script.ts';
import { useScript } from './use-script.ts';

interface StageProps {
  readonly festival: FestivalView;
  readonly contest: ContestView;
}

function Exhibit({ festival, contest, beat, pending }: StageProps & { beat: Beat; pending: readonly Entrant[] }) {
  const { result, scores } = contest;
  if (beat.shows === 'twist' || beat.shows === 'briefs') {
    return (
      <Scroller key={beat.shows} class={`exhibit leaf shows-${beat.shows}`}>
        {beat.shows === 'twist' ? <Twist {...festival} /> : <Briefs {...festival} />}
      </Scroller>
    );
  }
  return (
    <Scroller class="exhibit">
      <Scoreboard festival={festival} scores={scores} pending={pending} tasted={beat.tasting?.of} />
      {beat.shows === 'prize' && result && festival.prizes.length > 0 && (
        <p class="prize-won">
          {t('festival.prize', { ...festival.prizes[result.place - 1], coins: result.coins, renown: result.renown })}
        </p>
      )}
    </Scroller>
  );
}

/** The score just given, or the place won, in large figures over the stage. */
function Headline({ festival, contest: { scores, result }, beat }: StageProps & { beat: Beat }) {
  const latest = scores.at(-1);
  if (beat.kind === 'podium' && result)
    return <p class={`headline place place-${result.place}`}>{t('contest.placed', { place: result.place })}</p>;
  if (!beat.tasting || !latest) return null;
  const { of } = beat.tasting;
  const isBest = of === 'keeper' && latest.keeper >= latest.rival;
  return (
    <p key={of} class={`headline wood ${isBest ? 'best' : ''}`}>
      <small>{personOf(festival, of).name}</small>
      <Pip stuff="potency" />
      <Climbing from={0} value={latest[of]} />
    </p>
  );
}

function scoreText({ festival, contest: { scores, totals } }: StageProps, { tasting }: Beat): string {
  if (!tasting) return '';
  const { name } = personOf(festival, tasting.of);
  return t('contest.said.score', { name, score: scores.at(-1)?.[tasting.of] ?? 0, total: totals[tasting.of] });
}

function Scene({ soundtrack, ...props }: StageProps & { soundtrack: Soundtrack }) {
  const ui = useUi();
  const { festival, contest } = props;
  const { beat, isInSuspense, isLast, pending, advance, skip } = useScript(festival, contest, soundtrack);
  const isDrafting = contest.step === 'podium' && ui.view.value.draft !== null;
  const speaker = personOf(festival, beat.speaker);
  const line = isInSuspense ? (beat.tasting?.line ?? t('judge.kindling')) : beat.line;
  useAnnouncement(`${speaker.name}: ${line} ${isInSuspense ? '' : scoreText(props, beat)}`.trim());

  const hasOfferedDraft = useRef(false);
  const opensDraft = isDrafting && !hasOfferedDraft.current;
  function press(): void {
    if (isInSuspense || !isLast) return advance();
    if (!opensDraft) return ui.send(contest.next.command);
    hasOfferedDraft.current = true;
    ui.open({ kind: 'draft' });
  }
  const presses = ui.stage.presses.value;
  const pressesAtStart = useRef(presses);
  useEffect(() => {
    if (presses > pressesAtStart.current) press();
  }, [presses]);

  const moves = useRef<HTMLDivElement>(null);
  const hasWindow = ui.dialogs.value.length > 0;
  useEffect(() => {
    if (!hasWindow) moves.current?.querySelector<HTMLElement>('.gold')?.focus({ preventScroll: true });
  }, [isLast, hasWindow]);

  const isFarewell = isLast && contest.step === 'podium';
  const farewell = opensDraft ? t('contest.toDraft') : t('contest.home');
  const round = contest.scores.length;
  return (
    <div class="ceremony">
      <header>
        <h1 class="ribbon">
          {contest.step === 'tasting' ? t('contest.round', { round, rounds: ROUNDS }) : festival.title}
        </h1>
        <Corner />
      </header>
      <div class="ceremony-view">
        <RoomArea />
        <Banners tutorial={null} />
        <div aria-hidden="true">{!isInSuspense && <Headline {...props} beat={beat} />}</div>
      </div>
      <section class="rostrum wood" aria-label={t('contest.ceremony')}>
        <div class="speaker">
          <img class="portrait" src={portraitOf(ui, festival, beat.speaker)} alt="" />
          <Scroller key={line} class="spoken">
            <h2>{speaker.name}</h2>
            <p>{line}</p>
          </Scroller>
        </div>
        <Exhibit {...props} beat={beat} pending={pending} />
        <div class="moves" ref={moves}>
          <Button class="button gold big" control="next" onClick={press}>
            {isFarewell ? farewell : beat.next}
          </Button>
          <Button class={isLast ? 'button plum spent' : 'button plum'} onClick={skip}>
            {t('contest.skip')}
          </Button>
        </div>
      </section>
    </div>
  );
}

export function Ceremony({ soundtrack }: { soundtrack: Soundtrack }) {
  const { festival } = useUi().view.value;
  const contest = festival?.contest;
  if (!festival || !contest) return null;
  return (
    <Scene key={`${festival.week} ${contest.step} ${contest.scores.length}`} {...{ festival, contest, soundtrack }} />
  );
}
