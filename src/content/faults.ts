/** What is wrong with a sheet, and where. */

export interface Fault {
  readonly file: string;
  /** As a spreadsheet numbers it; null when the fault is the whole file's. */
  readonly row: number | null;
  /** The column's header; null when the fault is not in one cell. */
  readonly column: string | null;
  readonly message: string;
}

export type Place = Omit<Fault, 'message'>;

export const faultOfFile = (file: string, message: string): Fault => ({ file, row: null, column: null, message });

export function placeText({ file, row, column }: Place): string {
  const place = [file];
  if (row !== null) place.push(`row ${row}`);
  if (column !== null) place.push(`column "${column}"`);
  return place.join(', ');
}

const faultText = (fault: Fault): string => `${placeText(fault)}: ${fault.message}`;

export class ContentError extends Error {
  override readonly name = 'ContentError';
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    super(faults.map(faultText).join('\n'));
    this.faults = faults;
  }
}

/** Text that cannot be read. Whoever catches it knows the file or cell, and makes it a fault. */
export class Unreadable extends Error {
  override readonly name = 'Unreadable';
}

/** Whatever was thrown, as faults. */
export function faultsOf(error: unknown, file: string): readonly Fault[] {
  if (error instanceof ContentError) return error.faults;
  return [faultOfFile(file, error instanceof Error ? error.message : String(error))];
}

export const NO_SUCH_FILE = 'There is no such file.';
export const NOT_TEXT = 'This is not a text file. Save it as TSV or CSV; a workbook can be used as a pack.';
