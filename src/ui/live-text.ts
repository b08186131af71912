/**
 * Keeps text live under a browser's page translator, which replaces or merges the text nodes that Preact goes on writing
 * to. Each node that it takes is put back empty. When the game next changes that element, the translation is dropped and
 * the game's own text returns, for the translator to see afresh.
 */
import { options } from 'preact';

/** An element as the game last left it. */
interface Original {
  readonly children: readonly Node[];
  readonly texts: Map<Node, string>;
  /** What the translator has added. */
  standIns: readonly Node[];
}

const originals = new WeakMap<Node, Original>();

const holderOf = ({ type, target }: MutationRecord) => (type === 'childList' ? target : target.parentNode);

function childrenBefore(holder: Node, changes: readonly MutationRecord[]): Node[] {
  return changes.reduceRight<Node[]>(
    (children, { addedNodes, removedNodes, previousSibling }) => {
      const kept = children.filter((child) => ![...addedNodes].includes(child));
      return kept.toSpliced(previousSibling ? kept.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    },
    [...holder.childNodes],
  );
}

function noteTranslation(holder: Node, changes: readonly MutationRecord[]): void {
  const children = originals.get(holder)?.children ?? childrenBefore(holder, changes);
  const texts = originals.get(holder)?.texts ?? new Map<Node, string>();
  for (const { target, oldValue } of changes) if (oldValue !== null && !texts.has(target)) texts.set(target, oldValue);
  const standIns = [...holder.childNodes].filter((child) => !children.includes(child));
  originals.set(holder, { children, texts, standIns });

  let next: Node | null = null;
  for (const child of children.toReversed()) {
    if (child instanceof Text && child.parentNode !== holder) {
      if (!texts.has(child)) texts.set(child, child.data);
      child.data = '';
      holder.insertBefore(child, next);
    }
    if (child.parentNode === holder) next = child;
  }
}

function dropTranslation(holder: Node, changes: readonly MutationRecord[]): void {
  const original = originals.get(holder);
  if (!original) return;
  originals.delete(holder);
  for (const standIn of original.standIns) if (standIn.parentNode === holder) holder.removeChild(standIn);
  for (const [node, text] of original.texts) if (!changes.some(({ target }) => target === node)) node.nodeValue = text;
  if (changes.some(({ type }) => type === 'childList')) return;
  // Another language has another word order.
  for (const [index, child] of original.children.entries())
    if (holder.childNodes[index] !== child) holder.insertBefore(child, holder.childNodes[index] ?? null);
}

/** "Show original" may hand back the very node that was taken. */
const handsBackText = (holder: Node, changes: readonly MutationRecord[]) =>
  changes.some(({ addedNodes }) =>
    [...addedNodes].some((node) => !node.nodeValue && originals.get(holder)?.texts.has(node)),
  );

function onOthersChange(holder: Node, changes: readonly MutationRecord[]): void {
  const touchesText = changes.some(
    ({ type, removedNodes }) => type === 'characterData' || [...removedNodes].some((node) => node instanceof Text),
  );
  const isUndone = handsBackText(holder, changes);
  if (touchesText || originals.has(holder)) noteTranslation(holder, changes);
  if (isUndone) dropTranslation(holder, []);
}

export function keepTextLive(root: Element): void {
  const observer = new MutationObserver((records) => handle(records, onOthersChange));

  function handle(records: MutationRecord[], handler: typeof onOthersChange): void {
    const byHolder = new Map<Node | null, MutationRecord[]>();
    for (const record of records) byHolder.set(holderOf(record), [...(byHolder.get(holderOf(record)) ?? []), record]);
    for (const [holder, changes] of byHolder) if (holder) handler(holder, changes);
    // What the handler itself did is no news.
    observer.takeRecords();
  }

  // Later than any render that is already queued, which would pass for a translation.
  queueMicrotask(() =>
    observer.observe(root, { subtree: true, childList: true, characterData: true, characterDataOldValue: true }),
  );
  // A change made during a render is the game's, and any other is not.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      handle(observer.takeRecords(), onOthersChange);
      render();
      handle(observer.takeRecords(), dropTranslation);
    });
}
