/** The page that other sites put in a frame. All that it knows is in its address. */
import type { RunDocument } from '../../../formats/document.ts';
import type { Embed } from '../../../formats/embed.ts';
import { InputError } from '../../../formats/input-error.ts';
import { readLink, writeLink } from '../../../formats/link.ts';
import { signal } from '../../../signals.ts';
import { Player, playerFault } from '../../panels/player/player.ts';
import { addressOf } from '../../panels/share/address.ts';
import { element } from '../../widgets/controls.ts';
import { showIn } from '../../widgets/live-view.ts';
import { sessionWorker } from '../../workers.ts';

export async function startPlayer(embed: Embed): Promise<void> {
  const page = element('main');
  document.body.replaceChildren(page);
  window.addEventListener('hashchange', () => location.reload());
  try {
    page.append((await playerOf(readLink(embed.link), embed)).element);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showIn(page, () => playerFault(error.message));
  }
}

async function playerOf(run: RunDocument, embed: Embed): Promise<Player> {
  const { name } = run.recording.scenario;
  if (name) document.title = `${name} · Shared Fever`;
  // A sandboxed frame has no origin, and so may not load a worker from a file.
  const inline = origin === 'null' ? await import('../../../workers/sandbox.worker.ts?worker&inline') : null;
  return new Player(run, {
    connect: sessionWorker('sandbox', inline?.default),
    shown: signal(embed),
    addressOf: ({ recording, view }) => addressOf(writeLink(recording, view) ?? embed.link),
    isPage: true,
  });
}
