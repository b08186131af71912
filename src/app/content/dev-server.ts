/** The page's end of the dev server's routes. A built game has no such server. */
import { DEV_ROUTES, type ShippedFiles } from '#src/content/dev-server.ts';

export const HAS_DEV_SERVER = import.meta.env.DEV;

async function post(route: string, body: object): Promise<unknown> {
  const response = await fetch(route, { method: 'POST', body: JSON.stringify(body) }).catch(() => {
    throw new Error('The dev server does not answer.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Writes these sheets, which may be none, to assets/, and gives all that are there. */
export const syncSheets = (texts: Readonly<Record<string, string>> = {}) =>
  post(DEV_ROUTES.sheets, texts) as Promise<ShippedFiles>;

export const writeDefaults = (values: Readonly<Record<string, number>>) => post(DEV_ROUTES.tuning, values);
