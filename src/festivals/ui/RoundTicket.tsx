/** While a round is brewed: its brief in place of the ticket, with the other two in view, and the totals in place of the day. */
import { useEffect } from 'preact/hooks';
import { ROUNDS } from '#components/festivals/shapes.ts';
import type { ContestView, FestivalView } from '#src/festivals/view/festival.ts';
import { Checklist, useMatchingType } from '#src/orders/ui/Ticket.tsx';
import type { CustomerView, OrderView } from '#src/orders/view/orders.ts';
import { Paper } from '#src/ui/hud/Paper.tsx';
import { askForHint } from '#src/ui/next-step.ts';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { Icon } from '#src/ui/parts/Glyphs.tsx';
import { useAnnouncement } from '#src/ui/parts/use-announcement.ts';
import { isSteering, useUi } from '#src/ui/state.ts';
import { listed, t } from '#systems/core/rules/index.ts';
import { phraseText } from '#systems/effects/rules/index.ts';
import { personOf, portraitOf } from './cast.ts';
import { Brief, RivalsScore, Twist } from './FestivalPoster.tsx';

interface RoundProps {
  readonly festival: FestivalView;
  readonly contest: ContestView;
  readonly judge: CustomerView;
  readonly order: OrderView;
}

function OpenRound({ festival, contest, judge, order }: RoundProps) {
  const ui = useUi();
  useMatchingType(ui, judge, order);
  const done = contest.scores.length;
  const { title, line, type, rival } = festival.rounds[done];
  const previewed = ui.pointed.value?.preview?.appraisal;
  const appraisal = previewed ?? ui.view.value.cauldron.appraisal;
  const heading = t('contest.round', { round: done + 1, rounds: ROUNDS });
  const lacking = festival.rivalsTotal - contest.totals.keeper;
  useAnnouncement(
    `${heading}. ${listed([type.name, ...order.needs.slice(1).map(phraseText)])}. ${t('festival.rivalScores', { score: rival })}`,
  );
  useEffect(() => {
    if (isSteering(ui)) document.querySelector<HTMLElement>('.hand .card')?.focus();
  }, []);
  const setters = (['guest', 'rival'] as const).map((who) => ({
    name: personOf(festival, who).name,
    picture: portraitOf(ui, festival, who),
  }));

  return (
    <Paper label={heading}>
      <h2 class="round-title">{title}</h2>
      <q class="heard round-line">{line}</q>
      {/* A small screen has no title above it. */}
      <h3 aria-level={2}>{type.name}</h3>
      {appraisal && (
        <Checklist checks={appraisal.checks} marks={order.marks} setters={setters} isPreview={Boolean(previewed)} />
      )}
      <Twist {...festival} />
      {done < ROUNDS - 1 && (
        <ol class="briefs later-briefs" style={{ counterReset: `round ${done + 1}` }} aria-label={t('contest.later')}>
          {festival.rounds.slice(done + 1).map((round) => (
            <li>
              <Brief round={round} />
              <RivalsScore score={round.rival} />
            </li>
          ))}
        </ol>
      )}
      <footer class="to-win">{t('contest.toWin', { lacking: Math.max(0, lacking), rounds: ROUNDS - done })}</footer>
      <div class="moves">
        <Button class="button quiet" onClick={() => ui.open({ kind: 'festival' })}>
          {t('festival.posterButton')}
        </Button>
        <Button class="button quiet" control="hint" onClick={() => askForHint(ui)}>
          {t('hint.label')}
        </Button>
        <ActionButton class="button quiet" action={contest.pass}>
          {t('contest.pass')}
        </ActionButton>
      </div>
    </Paper>
  );
}

export function RoundTicket() {
  const { festival, inHand } = useUi().view.value;
  if (!festival?.contest || !inHand?.order) return null;
  return <OpenRound festival={festival} contest={festival.contest} judge={inHand} order={inHand.order} />;
}

export function ContestBar() {
  const ui = useUi();
  const { festival } = ui.view.value;
  if (!festival?.contest) return null;
  const { scores, totals } = festival.contest;
  return (
    <header class="day-bar contest-bar wood">
      <span class="sky sky-dusk">
        <Icon name="festival" />
      </span>
      <div class="day-name">
        <h1>{t('contest.round', { round: scores.length + 1, rounds: ROUNDS })}</h1>
        <small>{festival.title}</small>
      </div>
      {(['keeper', 'rival'] as const).map((who) => (
        <b class="running-total">
          <img class="portrait" src={portraitOf(ui, festival, who)} alt={personOf(festival, who).name} />
          {totals[who]}
        </b>
      ))}
    </header>
  );
}
