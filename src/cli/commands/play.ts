import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { InputError } from '../../formats/input-error.ts';
import { quote } from '../../formats/quote.ts';
import { wholeNumber } from '../../formats/schema.ts';
import { checkedFlag } from '../flags.ts';
import { causeOf, print, tell } from '../terminal.ts';

const LOOPBACK = '127.0.0.1';
/** A browser keeps saves by address, so the game comes back to the same port whenever it can. */
const USUAL_PORT = 3323;
const ANY_FREE_PORT = 0;
/** Windows sets ranges of ports aside, and reports those as forbidden. */
const PORT_OBSTACLES: Partial<Record<string, string>> = { EADDRINUSE: 'in use', EACCES: 'reserved' };
/** Relative to the bundle in dist/node. */
const GAME_FOLDER = '../web';

export function playCommand(): Command {
  return new Command('play')
    .description('serve the game on this computer and print its address')
    .addOption(
      checkedFlag(
        '--port <n>',
        `port to use; 0 takes any (default: ${USUAL_PORT}, or any if that is busy)`,
        wholeNumber(0, 65_535),
      ),
    )
    .allowExcessArguments()
    .hook('preAction', refuseArguments)
    .action(play);
}

/** As the default command, `play` is also handed any command that is misspelled. */
function refuseArguments({ args }: Command): void {
  if (args.length > 0) throw new InputError(`Unknown command ${quote(args[0])}; --help lists the commands.`);
}

async function play({ port }: { port?: number }): Promise<void> {
  const folder = fileURLToPath(new URL(GAME_FOLDER, import.meta.url));
  // `dev` looks at the disk for each request and has browsers ask again, so an update is served at once.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a backward range and misreads others. HTTP lets a server answer any range with the whole file.
    delete request.headers.range;
    // A sandboxed frame has no origin, so it may load the game's scripts only if any origin may.
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response);
  });
  const obstacle = await listen(server, port ?? USUAL_PORT);
  if (obstacle) {
    if (port !== undefined)
      throw new InputError(`Port ${port} is ${obstacle}. Choose another, or --port 0 for any.`);
    await listen(server, ANY_FREE_PORT);
    tell(
      `Port ${USUAL_PORT} is ${obstacle}, so this is another. A browser keeps its saves apart for each port.`,
    );
  }
  print(`Shared Fever is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
  print('Press Ctrl+C to stop.');
}

/** Returns why the port cannot be had, or `undefined` once it is listening. */
async function listen(server: Server, port: number): Promise<string | undefined> {
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
    return undefined;
  } catch (error) {
    const obstacle = PORT_OBSTACLES[(error as NodeJS.ErrnoException).code ?? ''];
    if (obstacle && port !== ANY_FREE_PORT) return obstacle;
    throw new InputError(`Cannot use port ${port}: ${causeOf(error)}`, { cause: error });
  }
}
