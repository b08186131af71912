/** The ticket of the customer in hand. */
import { useEffect, useMemo } from 'preact/hooks';
import type { Check, ThreeMarks } from '#components/orders/shapes.ts';
import { DayNote } from '#src/calendar/ui/DayNote.tsx';
import { Twist } from '#src/festivals/ui/FestivalPoster.tsx';
import type { CustomerView, OrderView } from '#src/orders/view/orders.ts';
import { Statuses } from '#src/statuses/ui/Statuses.tsx';
import { Ways } from '#src/story/ui/Ways.tsx';
import type { OfferView } from '#src/supplier/view/offers.ts';
import { Paper, StepButton } from '#src/ui/hud/Paper.tsx';
import { askForHint, stepForOrder } from '#src/ui/next-step.ts';
import { ActionButton, Button } from '#src/ui/parts/Buttons.tsx';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { Hearts } from '#src/ui/parts/Marks.tsx';
import { type Ui, useUi } from '#src/ui/state.ts';
import { dueText, payText, priceText } from '#src/ui/words.ts';
import { phraseOf, t } from '#systems/core/rules/index.ts';
import { chip } from '#systems/effects/rules/index.ts';
import { hasRoomFor } from '#systems/orders/rules/index.ts';
import { MarkRow, type MarkSetter, useReach } from './MarkRow.tsx';

interface ChecklistProps {
  readonly checks: readonly Check[];
  readonly marks: ThreeMarks;
  readonly setters?: readonly MarkSetter[];
  readonly isPreview: boolean;
}

/** The line for potency, which is the first with a count, shows as the three marks. */
export function Checklist({ checks, marks, setters, isPreview }: ChecklistProps) {
  const { unsparingProblem, inHand } = useUi().view.value;
  // Today's cards say nothing about an order for a later day.
  const reaches = useReach(inHand?.order?.dueInDays === 0 ? unsparingProblem : null);
  const potencyLine = checks.findIndex(({ actual }) => actual !== null);
  return (
    <ul class={isPreview ? 'checklist previewed' : 'checklist'} aria-label={t('order.needs')}>
      {checks.map(({ wording, met, actual }, line) => (
        <li class={met ? 'met' : 'unmet'}>
          {line === potencyLine ? (
            <MarkRow marks={marks} potency={actual ?? 0} reaches={reaches} setters={setters} />
          ) : (
            <span>
              <Words phrase={wording} />
            </span>
          )}
          <span class="verdict">
            {actual}{' '}
            <i role="img" aria-label={met ? t('order.met') : t('order.unmet')}>
              {met && '✓'}
            </i>
          </span>
        </li>
      ))}
    </ul>
  );
}

function Header({ customer }: { customer: CustomerView }) {
  const { art } = useUi();
  const { name, title, look, mood, state, statuses, relationship } = customer;
  return (
    <header>
      <img class="portrait" src={art.portrait(look)} alt="" title={title} />
      <div>
        <h2>{name}</h2>
        {relationship ? <Hearts {...relationship} /> : <small>{title}</small>}
        {state !== 'away' && (
          <span class="mood" title={t('mood.meaning')}>
            {t('mood.label')}
            <span class="meter" role="img" aria-label={`${mood}%`}>
              <i style={{ scale: `${mood}% 1` }} />
            </span>
          </span>
        )}
      </div>
      {state !== 'away' && <Statuses title={name} statuses={statuses} />}
    </header>
  );
}

function greetingOf({ relationship, greeting, warm, cold }: CustomerView): string {
  return { friend: warm, neutral: greeting, cross: cold }[relationship?.standing ?? 'neutral'] || greeting;
}

/** An empty pot is set up for the order in hand, which saves a click and a wasted potion. */
export function useMatchingType(ui: Ui, customer: CustomerView, order: OrderView): void {
  const { recipe, steeps } = ui.view.value.cauldron;
  const isEmpty = recipe.moves.length === 0;
  useEffect(() => {
    if (isEmpty && recipe.type !== order.type.id) ui.send({ type: 'pour', recipe: { type: order.type.id, moves: [] } });
  }, [customer.serial, isEmpty, steeps]);
}

function OrderButtons({ customer, order }: { customer: CustomerView; order: OrderView }) {
  const ui = useUi();
  const { pourSaved, cauldron, day } = ui.view.value;
  const step = stepForOrder(customer);
  const canPour = pourSaved && !step && !order.ready && cauldron.inPot.length === 0;
  return (
    <div class="moves">
      {step && <StepButton step={step} />}
      {canPour && (
        <ActionButton class="button teal" action={pourSaved} label={t('order.recipe.label')}>
          {t('order.recipe')}
        </ActionButton>
      )}
      {!order.ready && !day.sandbox && (
        <Button class="button quiet" control="hint" onClick={() => askForHint(ui)}>
          {t('hint.label')}
        </Button>
      )}
      {!customer.decline.refusal && (
        <ActionButton key={customer.state} class="button quiet" action={customer.decline}>
          {customer.state === 'ordering' ? t('order.decline') : t('order.giveUp')}
        </ActionButton>
      )}
      {customer.outcome === 'returning' && (
        <button type="button" class="button quiet" onClick={() => (ui.chosenCustomer.value = null)}>
          {t('order.putAway')}
        </button>
      )}
    </div>
  );
}

/** Left out when the order itself rules that flavor out. */
function Favourite({ customer: { serial, relationship, favourite } }: { customer: CustomerView }) {
  const condition = useUi().view.value.problem?.condition ?? null;
  const isWelcome = useMemo(() => favourite !== null && hasRoomFor(favourite, condition), [serial, favourite]);
  if (!relationship || !favourite || !isWelcome) return null;
  return (
    <small class="favourite">
      <Words phrase={phraseOf('order.favourite', { flavor: chip(favourite) })} />
    </small>
  );
}

function OrderTicket({ customer, order }: { customer: CustomerView; order: OrderView }) {
  const ui = useUi();
  useMatchingType(ui, customer, order);
  const { cauldron, day } = ui.view.value;
  const previewed = ui.pointed.value?.preview?.appraisal;
  const onRack = cauldron.inPot.length === 0 ? order.ready?.appraisal : undefined;
  const appraisal = previewed ?? onRack ?? cauldron.appraisal;
  const pay = previewed || onRack || cauldron.inPot.length > 0 ? appraisal?.pay : null;
  const { story } = order;
  const isChatty = customer.state === 'ordering' && !story;

  return (
    <Paper label={t('order.label', { name: customer.name })}>
      <Header customer={customer} />
      {story && (
        <p class="story-title">
          {story.kind === 'quest' ? t('order.questPart', { title: story.title, part: story.part }) : story.title}
        </p>
      )}
      <q class={customer.state === 'ordering' ? '' : 'heard'}>
        {[isChatty || !order.line ? greetingOf(customer) : '', order.line].join(' ').trim()}
      </q>
      <h3>{order.type.name}</h3>
      {appraisal && <Checklist checks={appraisal.checks} marks={order.marks} isPreview={Boolean(previewed)} />}
      <Twist twist={ui.view.value.twist} />
      <Ways ways={order.ways} taken={appraisal?.way ?? null} />
      {order.ways.length === 0 && <Favourite customer={customer} />}
      {order.isFickle && <small class="favourite">{t('order.fickle')}</small>}
      {day.sandbox ? (
        <footer>{t('puzzle.goal')}</footer>
      ) : (
        <footer>
          <span>
            {dueText(order.dueInDays)}
            {order.ready && order.ready.serve.refusal && ` · ${t('order.onRack')}`}
          </span>
          <b class="pay" title={pay ? payText(pay) : t('order.payRises')}>
            <Icon name="coins" />
            <span class="unseen">{t('order.pays')} </span>
            {pay?.total ?? (order.isFickle ? 0 : `${order.leastPay}+`)}
          </b>
        </footer>
      )}
      <OrderButtons customer={customer} order={order} />
    </Paper>
  );
}

function Complaint({ customer, refund }: { customer: CustomerView; refund: OfferView }) {
  return (
    <Paper label={t('complaint.label', { name: customer.name })}>
      <Header customer={customer} />
      <q>
        {customer.cold} {t('complaint.demand', { price: priceText(refund.price) })}
      </q>
      <p>{t('complaint.advice')}</p>
      <div class="moves">
        <StepButton step={{ label: t('step.refund'), action: refund.buy }} />
        <ActionButton class="button quiet" action={customer.decline}>
          {t('complaint.refuse')}
        </ActionButton>
      </div>
    </Paper>
  );
}

export function Ticket() {
  const { view, stage } = useUi();
  const { inHand, festival } = view.value;
  const RoundTicket = festival?.contest && stage.parts.value?.RoundTicket;
  if (RoundTicket) return <RoundTicket />;
  if (inHand?.refund) return <Complaint customer={inHand} refund={inHand.refund} />;
  return inHand?.order ? <OrderTicket customer={inHand} order={inHand.order} /> : <DayNote />;
}
