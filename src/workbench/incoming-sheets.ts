/** Sheets that are dropped, picked or pasted. Those that come together are taken together, or none is. */
import { faultsOf, type LiveSheets } from '#src/app/content/live-sheets.ts';
import { decodeText, refuseIfTooLarge } from '#src/content/decode.ts';
import { type Fault, Unreadable } from '#src/content/faults.ts';
import { identifySheet } from '#src/content/identify.ts';
import type { OwnSheets } from '#src/content/sheet-set.ts';

export async function takeFiles(sheets: LiveSheets, files: readonly File[]): Promise<void> {
  let own: OwnSheets = {};
  const faults: Fault[] = [];
  for (const file of files) {
    try {
      refuseIfTooLarge(file.size);
      // As bytes, because `File.text` reads every encoding as UTF-8.
      const text = decodeText(new Uint8Array(await file.arrayBuffer()));
      const name = identifySheet(file.name, text);
      if (own[name]) throw new Unreadable(`This and ${own[name].file} are both the ${name} sheet. Give one of them.`);
      own = { ...own, [name]: { file: file.name, text } };
    } catch (error) {
      faults.push(...faultsOf(error, file.name));
    }
  }
  if (faults.length > 0) sheets.refuse(faults);
  else if (files.length > 0) await sheets.useOwn(own);
}

export const takeText = (sheets: LiveSheets, text: string): Promise<void> =>
  takeFiles(sheets, [new File([text], 'The pasted cells')]);
