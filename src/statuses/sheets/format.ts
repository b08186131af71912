/** The columns of the status sheet. Which of them a row needs depends on its kind. */
import { STACKING_RULES, type StatusDef } from '#components/statuses/rows.ts';
import { SIGNALS, STATS } from '#components/statuses/stats.ts';
import {
  anyText,
  decimal,
  decimalFrom,
  emptyMeans,
  identifier,
  listOf,
  oneOf,
  positive,
  someText,
  wholeFrom,
  yesOrNo,
} from '#src/content/cells.ts';
import { Unreadable } from '#src/content/faults.ts';
import { optional, required, sheetFormat } from '#src/content/format.ts';
import { quoted } from '#systems/effects/rules/index.ts';

const COLUMNS_OF_KIND = {
  buff: ['stat', 'amount'],
  'over time': ['amount', 'interval'],
  aura: ['keeps'],
} as const;
const KIND_COLUMNS = ['stat', 'amount', 'interval', 'keeps'] as const;

function flatOrPercent(text: string): { amount: number; percent: boolean } {
  return { amount: decimal(text.replace(/ ?%$/, '')), percent: text.endsWith('%') };
}

function reaction(text: string): StatusDef['reactions'][number] {
  const parts = text.split(':').map((part) => part.trim());
  if (parts.length !== 2) throw new Unreadable(`Expected "signal: status", but found ${quoted(text)}.`);
  return { signal: oneOf(SIGNALS)(parts[0]), status: identifier(parts[1]) };
}

export const STATUSES_FORMAT = sheetFormat({
  columns: {
    id: required(identifier),
    name: required(someText),
    icon: optional(anyText),
    kind: required(oneOf(['buff', 'over time', 'aura'])),
    stat: optional(emptyMeans(null, oneOf(STATS))),
    amount: optional(emptyMeans(null, flatOrPercent)),
    interval: optional(emptyMeans(null, decimalFrom(0))),
    'ignores resistance': optional(yesOrNo),
    keeps: optional(emptyMeans(null, identifier)),
    seconds: optional(emptyMeans(null, positive)),
    stacking: required(oneOf(STACKING_RULES)),
    'max stacks': optional(emptyMeans(1, wholeFrom(1))),
    'ends on': optional(listOf(oneOf(SIGNALS))),
    reacts: optional(listOf(reaction)),
    text: optional(anyText),
  },
  build(cells, complain): StatusDef | null {
    const { id, name, icon, text, seconds, stacking, kind, stat, amount, interval, keeps } = cells;
    for (const column of KIND_COLUMNS) {
      const isNeeded = COLUMNS_OF_KIND[kind].some((needed) => needed === column);
      if (isNeeded && cells[column] === null) complain(column, `A status of the kind "${kind}" needs this cell.`);
      if (!isNeeded && cells[column] !== null)
        complain(column, `A status of the kind "${kind}" leaves this cell empty.`);
    }
    if (kind === 'over time' && amount?.percent) complain('amount', 'Only the amount of a buff can be a percentage.');

    const signals = { endsOn: cells['ends on'], reactions: cells.reacts };
    const basics = { id, name, icon, text, seconds, stacking, maxStacks: cells['max stacks'], ...signals };
    if (kind === 'buff' && stat !== null && amount !== null) return { ...basics, kind, stat, ...amount };
    if (kind === 'over time' && amount !== null && interval !== null) {
      return { ...basics, kind, amount: amount.amount, interval, ignoresResistance: cells['ignores resistance'] };
    }
    return kind === 'aura' && keeps !== null ? { ...basics, kind, keeps } : null;
  },
});
