/** The dev server's two addresses for the panel. They answer the game's own page, and nobody else. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { text as readBody } from 'node:stream/consumers';
import { DEV_ROUTES } from '#src/content/dev-server.ts';
import { Unreadable } from '#src/content/faults.ts';
import { MAX_FILE_BYTES } from '#src/content/file-size.ts';
import { readSheets, writeSheets, writeTuning } from './source-files.ts';
import * as z from 'zod/mini';

const STATUS = { ok: 200, badRequest: 400, forbidden: 403, failed: 500 };
const sheetsSchema = z.record(z.string(), z.string());
const tuningSchema = z.record(z.string(), z.number());

/** A browser names the page's origin on every POST, and no page can change that. Vite has checked the host. */
function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === `http://${host}` || origin === `https://${host}`;
}

async function bodyOf<Body>(request: IncomingMessage, schema: z.ZodMiniType<Body>): Promise<Body> {
  if (!(Number(request.headers['content-length']) <= MAX_FILE_BYTES)) throw new Unreadable('The request is too large.');
  const text = await readBody(request);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    throw new Unreadable('The request is not what the panel sends.');
  }
}

/** Both take a POST. That for the sheets writes those that it is given, which may be none, and answers with all. */
export function workbenchRoutes(root: string, onTuningWritten: (path: string, source: string) => void) {
  async function answer(request: IncomingMessage): Promise<unknown> {
    if (request.url === DEV_ROUTES.tuning) {
      writeTuning(root, await bodyOf(request, tuningSchema), onTuningWritten);
      return {};
    }
    writeSheets(root, await bodyOf(request, sheetsSchema));
    return readSheets(root);
  }

  return (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    if (!Object.values<string>(DEV_ROUTES).includes(request.url ?? '')) return next();
    const reply = (status: number, type: string, body: string) =>
      response.writeHead(status, { 'content-type': type }).end(body);
    if (request.method !== 'POST' || !isFromOwnPage(request)) {
      reply(STATUS.forbidden, 'text/plain', 'Only the game’s own page may ask this.');
      return;
    }
    answer(request).then(
      (body) => reply(STATUS.ok, 'application/json', JSON.stringify(body)),
      (error: Error) =>
        reply(error instanceof Unreadable ? STATUS.badRequest : STATUS.failed, 'text/plain', error.message),
    );
  };
}
