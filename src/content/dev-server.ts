/** What the page and the dev server say to each other. */

export const DEV_ROUTES = { sheets: '/__workbench/sheets', tuning: '/__workbench/tuning' } as const;
export const SHEETS_CHANGED = 'emberwick:sheets-changed';
export const SCRIPT_CHANGED = 'emberwick:script-changed';

/** A file of assets/, decoded, or with the reason why it could not be. */
export type ShippedFile = { readonly file: string } & ({ readonly text: string } | { readonly cause: string });

/** By the file's name without its extension. */
export type ShippedFiles = Readonly<Partial<Record<string, ShippedFile>>>;
