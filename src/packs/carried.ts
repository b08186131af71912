/** The content for the packs that a save or a recording carries. The shipped sheets may have changed under them since. */
import type { Content } from '#components/core/content.ts';
import { ContentError, type Fault } from '#src/content/faults.ts';
import { contentOf, inspectSheets, originOf, packsOf } from '#src/content/load.ts';
import type { RawSheets } from '#src/content/sheet-list.ts';
import { type Pack, packOf, type PackRow, rowsOfPack } from './pack.ts';

export interface FittedContent {
  readonly content: Content;
  /** The faults for which rows were left out. Those rows stay in the pack, in case the game fits them again. */
  readonly faults: readonly Fault[];
}

const rowCountOf = (packs: readonly Pack[]) => packs.flatMap(rowsOfPack).length;

const keeping = (packs: readonly Pack[], isKept: (row: PackRow) => boolean) =>
  packs.map(({ name, sheets, scripts }) => packOf(name, (sheet) => sheets[sheet]?.filter(isKept) ?? [], scripts));

/** Without the rows at fault; if the faults name none, without the removals; and failing that, without the top pack. */
function withLess(packs: readonly Pack[], faults: readonly Fault[]): readonly Pack[] {
  const atFault = new Set(faults.map(({ file, row }) => `${row} ${file}`));
  const tries = [
    keeping(packs, ({ file, row }) => !atFault.has(`${row} ${file}`)),
    keeping(packs, ({ cells }) => cells !== null),
  ];
  return tries.find((fewer) => rowCountOf(fewer) < rowCountOf(packs)) ?? packs.slice(0, -1);
}

/** As much of the packs as has no fault, and the faults of the rest. */
export function usablePartOf(shipped: RawSheets, packs: readonly Pack[]) {
  const faults: Fault[] = [];
  for (let usable = packs; ; ) {
    const inspection = inspectSheets(shipped, usable);
    if (inspection.faults.length === 0) return { usable, sheets: inspection.sheets, faults };
    if (usable.length === 0) throw new ContentError(inspection.faults);
    faults.push(...inspection.faults);
    usable = withLess(usable, inspection.faults);
  }
}

/** A slot's many backups nearly all carry the same packs. */
const fitted = new WeakMap<RawSheets, Map<string, FittedContent>>();
const CONTENTS_KEPT = 8;

/** These packs in place of the content's own. */
export function contentCarrying(content: Content, packs: readonly Pack[]): FittedContent {
  if (packs.length + packsOf(content).length === 0) return { content, faults: [] };
  const key = JSON.stringify(packs);
  const { shipped } = originOf(content);
  const known = fitted.get(shipped) ?? new Map<string, FittedContent>();
  const result = known.get(key) ?? fit(shipped, packs);
  fitted.set(shipped, new Map([...known, [key, result] as const].slice(-CONTENTS_KEPT)));
  return result;
}

function fit(shipped: RawSheets, packs: readonly Pack[]): FittedContent {
  const { sheets, faults } = usablePartOf(shipped, packs);
  return { content: contentOf({ shipped, packs, sheets }), faults };
}
