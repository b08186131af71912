/** The paper ticket: the order in hand or, when there is none, what to do next. */
import type { ComponentChildren } from 'preact';
import type { Check } from '#components/data/orders.ts';
import { type NextStep, stepForDay, stepForOrder } from '#src/ui/next-step.ts';
import { ActionButton } from '#src/ui/parts/Buttons.tsx';
import { Icon, Key, Words } from '#src/ui/parts/Glyphs.tsx';
import { Statuses } from '#src/ui/parts/Statuses.tsx';
import { useUi } from '#src/ui/state.ts';
import { counted, dueText, payText } from '#src/ui/words.ts';
import type { GameView } from '#src/views/game.ts';
import type { CustomerView, OrderView } from '#src/views/orders.ts';

function Paper({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <section class="ticket" aria-label={label} data-focus-group>
      <div class="paper">{children}</div>
      <i class="seal">
        <Icon name="potion" />
      </i>
    </section>
  );
}

function StepButton({ step }: { step: NextStep }) {
  return (
    <ActionButton key={step.label} class="button gold beckons" action={step.action}>
      {step.label}
      <Key>E</Key>
    </ActionButton>
  );
}

function Checklist({ checks, isPreview }: { checks: readonly Check[]; isPreview: boolean }) {
  return (
    <ul class={isPreview ? 'checklist previewed' : 'checklist'} aria-label="The potion needs">
      {checks.map(({ wording, met, actual }) => (
        <li class={met ? 'met' : 'unmet'}>
          <span>
            <Words phrase={wording} />
          </span>
          <span class="verdict">
            {actual}{' '}
            <i role="img" aria-label={met ? 'met' : 'not met'}>
              {met && '✓'}
            </i>
          </span>
        </li>
      ))}
    </ul>
  );
}

function OrderTicket({ customer, order }: { customer: CustomerView; order: OrderView }) {
  const ui = useUi();
  const { cauldron } = ui.view.value;
  const previewed = ui.pointed.value?.preview?.appraisal;
  const onRack = cauldron.inPot.length === 0 ? order.ready?.appraisal : undefined;
  const appraisal = previewed ?? onRack ?? cauldron.appraisal;
  const pay = previewed || onRack || cauldron.inPot.length > 0 ? appraisal?.pay : null;
  const step = stepForOrder(customer);
  const isHere = customer.state !== 'away';

  return (
    <Paper label={`Order of ${customer.name}`}>
      <header>
        <img class="portrait" src={ui.art.portrait(customer.look)} alt="" />
        <div>
          <h2>{customer.name}</h2>
          <small>{customer.title}</small>
          {isHere && (
            <span class="mood" title="Mood sets the tip">
              Mood
              <span class="meter" role="img" aria-label={`${customer.mood}%`}>
                <i style={{ scale: `${customer.mood}% 1` }} />
              </span>
              <Statuses statuses={customer.statuses} />
            </span>
          )}
        </div>
      </header>
      <q>
        {customer.state === 'ordering' && `${customer.greeting} `}
        {order.line}
      </q>
      <h3>Everyday Tonic</h3>
      {appraisal && <Checklist checks={appraisal.checks} isPreview={Boolean(previewed)} />}
      <footer>
        <span>
          {dueText(order.dueInDays)}
          {order.ready && !step && ' · on the rack'}
        </span>
        <b class="pay" title={pay ? payText(pay) : 'More potency pays more'}>
          <Icon name="coins" />
          {pay ? pay.total : `${order.leastPay}+`}
        </b>
      </footer>
      <div class="moves">
        {step && <StepButton step={step} />}
        {!customer.decline.refusal && (
          <ActionButton key={customer.state} class="button quiet" action={customer.decline}>
            {customer.state === 'ordering' ? 'Decline' : 'Give up'}
          </ActionButton>
        )}
        {customer.outcome === 'returning' && (
          <button type="button" class="button quiet" onClick={() => (ui.chosenCustomer.value = null)}>
            Put the ticket away
          </button>
        )}
      </div>
    </Paper>
  );
}

function situation({ day, customers }: GameView): [heading: string, text: string] {
  const waiting = counted(day.toUnpack, 'ingredient');
  if (day.toUnpack > 0 && day.isGift)
    return ['A basket!', `Your neighbour saw the bare shelf, and left you ${waiting}.`];
  if (day.toUnpack > 0 && day.day === 1) return ['Welcome!', `The shop is yours, and so is this crate of ${waiting}.`];
  if (day.toUnpack > 0) return ['Good morning', `The supplier has left ${waiting} for you.`];
  if (day.phase === 'morning')
    return ['Good morning', 'The fire is lit and the cat is fed. Open up when you are ready.'];
  if (day.phase === 'evening') return ['A quiet evening', 'Brew ahead for tomorrow if you like, or go up to bed.'];
  if (customers.some(({ state }) => state === 'ready')) return ['At the counter', 'Someone would like a word.'];
  if (day.visitsToCome + day.visitsUnderWay === 0)
    return ['That was everyone', 'Time to turn the sign and count the coins.'];
  return ['The shop is open', day.visitsUnderWay > 0 ? 'A customer is having a look round…' : 'Someone is on the way…'];
}

function DayNote() {
  const ui = useUi();
  const view = ui.view.value;
  const [heading, text] = situation(view);
  const step = stepForDay(view);
  return (
    <Paper label="What next">
      <h3 class="first">{heading}</h3>
      <p>{text}</p>
      <div class="moves">
        {step && <StepButton step={step} />}
        {view.day.phase === 'evening' && (
          <button type="button" class="button quiet" onClick={() => (ui.isLedgerOpen.value = true)}>
            Supplier
          </button>
        )}
      </div>
    </Paper>
  );
}

export function Ticket() {
  const { inHand } = useUi().view.value;
  return inHand?.order ? <OrderTicket customer={inHand} order={inHand.order} /> : <DayNote />;
}
