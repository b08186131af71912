/** The evening's board: the orders to come, and which of their marks are within reach. */
import type { Problem } from '#components/orders/shapes.ts';
import { MarkRow, useReach } from '#src/orders/ui/MarkRow.tsx';
import type { CustomerView, OrderView } from '#src/orders/view/orders.ts';
import { Icon, Words } from '#src/ui/parts/Glyphs.tsx';
import { useUi } from '#src/ui/state.ts';
import { dueText, firstName } from '#src/ui/words.ts';
import { t } from '#systems/core/rules/index.ts';
import { joinPhrases } from '#systems/effects/rules/index.ts';

interface NoteProps {
  readonly customer: CustomerView;
  readonly order: OrderView;
  readonly problem: Problem | null;
}

function Note({ customer, order, problem }: NoteProps) {
  const { art } = useUi();
  const reaches = useReach(problem);
  const standing = order.ready ? t('ledger.ready') : !order.isPosted && t('board.promised');
  const [, ...conditions] = order.needs;
  return (
    <li class="board-note">
      <img class="portrait" src={art.portrait(customer.look)} alt="" />
      <div>
        <h3>
          {firstName(customer.name)}: {order.type.name}
        </h3>
        <p>
          <Words phrase={conditions.length > 0 ? joinPhrases(conditions, ' · ') : [order.line]} />
        </p>
        {order.ways.map(({ id, label, wording }) => (
          <p key={id}>
            <i>{label}:</i> <Words phrase={wording} />
          </p>
        ))}
        <small>
          {[order.story?.title, standing, order.dueInDays > 1 && dueText(order.dueInDays)].filter(Boolean).join(' · ')}
        </small>
      </div>
      <MarkRow marks={order.marks} reaches={reaches} potency={order.ready?.potency} />
      <b class="pay">
        <Icon name="coins" />
        <span class="unseen">{t('order.pays')} </span>
        {order.leastPay}+
      </b>
    </li>
  );
}

export function Board() {
  const ui = useUi();
  const { customers, supplier } = ui.view.value;
  const crate = supplier.offers.find(
    ({ id, buy }) => id === ui.consideredCrate.value && buy.refusal?.reason !== 'sold out',
  );
  const extra = crate?.contents.flatMap(({ id, copies }) => Array<string>(copies).fill(id)) ?? [];
  const { notes, surprises } = ui.read.board(extra);
  return (
    <>
      <ul class="board" aria-label={t('board.label')}>
        {notes.map(({ customer: serial, problem }) => {
          const customer = customers.find((known) => known.serial === serial);
          return customer?.order && <Note key={serial} customer={customer} order={customer.order} problem={problem} />;
        })}
      </ul>
      <p class="news">
        {notes.length > 0
          ? t('board.with', { crate: crate ? 'some' : 'none', name: crate?.name.toLowerCase() ?? '' })
          : t('board.empty')}{' '}
        {surprises > 0 && t('board.surprises', { count: surprises })}
      </p>
    </>
  );
}
