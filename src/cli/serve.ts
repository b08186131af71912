/** `emberwick` with no verb: serves the built game to this machine alone. */
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Command, InvalidArgumentError } from 'commander';
import { Unreadable } from '#src/content/faults.ts';
import { messageOf } from '#src/save/errors.ts';
import { closestWord, didYouMean } from '#systems/effects/rules/index.ts';
import sirv from 'sirv';

const BUILD_FOLDER = fileURLToPath(new URL('../../dist', import.meta.url));
const HOST = '127.0.0.1';
/** Fixed, because the browser keeps saves by address. */
const DEFAULT_PORT = 4180;
const LAST_PORT = 65_535;

export function serveByDefault(program: Command): void {
  program
    .enablePositionalOptions()
    .helpCommand(true)
    .option('--port <n>', 'the port to serve on; 0 for any free one', portArgument, DEFAULT_PORT)
    .allowExcessArguments()
    .action(async ({ port }: { port: number }) => {
      refuseUnknownVerb(program);
      const server = await serve(BUILD_FOLDER, port);
      console.log(`Emberwick is open at http://${HOST}:${(server.address() as AddressInfo).port}/ (Ctrl+C closes it).`);
    });
}

function refuseUnknownVerb({ args, commands }: Command): void {
  if (args.length === 0) return;
  const verbs = commands.map((command) => command.name());
  throw new Unreadable(`There is no verb "${args[0]}".${didYouMean(closestWord(args[0], verbs))} --help lists them.`);
}

function portArgument(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`Expected a port from 0 to ${LAST_PORT}.`);
}

export async function serve(folder: string, port: number): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Unreadable(`${folder}: There is no built game here. Run "npm run build" first.`);
  }
  // `dev` looks files up on each request, so a new build shows without a restart.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, HOST), 'listening');
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isTaken ? `Port ${port} is taken.` : `Cannot serve on port ${port}: ${messageOf(error)}.`;
    throw new Unreadable(`${cause} Choose another with --port N.`);
  }
  return server;
}
