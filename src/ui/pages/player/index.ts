/** All that `import … from 'shared-fever/player'` offers. docs/player.md describes it. */
import { wrap } from 'comlink';
import type { Edit, SourceMod } from '../../../../systems/index.ts';
import type { RunDocument } from '../../../formats/document.ts';
import type { Presentation } from '../../../formats/embed.ts';
import { InputError } from '../../../formats/input-error.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { writeLink } from '../../../formats/link.ts';
import { openData, openText } from '../../../formats/open.ts';
import { parseEdit, type WrittenScenario } from '../../../formats/scenario.ts';
import { parseWith, wholeNumber } from '../../../formats/schema.ts';
import type { StoredView } from '../../../formats/view.ts';
import { signal } from '../../../signals.ts';
import type { CountedFrame, Counts } from '../../../workers/player-host.ts';
import type { Reader } from '../../../workers/player.worker.ts';
import PlayerWorker from '../../../workers/player.worker.ts?worker&inline';
import { BROWSER_CLOCK } from '../../clock.ts';
import { connect, connectSession } from '../../connect.ts';
import { Player } from '../../panels/player/player.ts';
import { WorkerClient } from '../../worker-client.ts';
import { checkOptions } from './options.ts';
import { enclose } from './shadow.ts';

export { InputError, type Counts, type Edit, type SourceMod };

/** A scenario, with the generation to open at and the view, or the text of anything that the game opens. */
export type Source =
  (WrittenScenario & { readonly generation?: number; readonly view?: StoredView }) | string;

export interface MountOptions extends Presentation {
  /** The address of a copy of the game, for Open in Shared Fever. Without it there is no such link. */
  readonly game?: string;
  /** Called for every generation played, however fast, and for the one that a seek or a fresh start arrives at. */
  readonly onGeneration?: (counts: Counts) => void;
}

export interface MountedPlayer {
  /** The one on show, or the one that a seek is going to. */
  readonly generation: number;
  /** It stays true while the player rests out of sight. */
  readonly playing: boolean;
  play(): void;
  pause(): void;
  /** Pauses there. */
  seek(generation: number): void;
  /** Makes a script's edit at the present generation, and drops the future. Play goes on. */
  edit(edit: Edit): void;
  /** Takes the player off the page, with its worker, renderer, listeners and font. Later calls do nothing. */
  dispose(): void;
}

/** Adds a player to an element. Bad input throws an `InputError` that names the cause, and adds nothing. */
export function mount(parent: Element | null, source: Source, options: MountOptions = {}): MountedPlayer {
  if (!parent?.append) throw new InputError('mount: there is no element to put the player in');
  const run = typeof source === 'string' ? openText(source) : openData(source);
  checkOptions(options, run.recording.scenario);
  const { game, onGeneration } = options;
  const addressOf = ({ recording, view }: RunDocument): string =>
    game!.split('#')[0] + (writeLink(recording, view) ?? '');
  const player = new Player(run, {
    connect: connectSession(PlayerWorker, 'player'),
    shown: signal({ ...options }),
    addressOf: game === undefined ? undefined : addressOf,
  });
  const { store, playback } = player;
  const takeAway = enclose(parent, player.element);

  let isDisposed = false;
  store.everyFrame.subscribe((frame) => {
    // Each apart, so that a callback may throw or give orders without upsetting the frame under way.
    for (const counts of (onGeneration && (frame as CountedFrame | null)?.reached) ?? [])
      queueMicrotask(() => isDisposed || onGeneration?.(counts));
  });
  return {
    get generation() {
      return store.asked.generation;
    },
    get playing() {
      return playback.wanted.value && !isDisposed;
    },
    play: () => void (playback.wanted.value = true),
    pause: () => void (playback.wanted.value = false),
    seek: (generation) => playback.seek(parseWith(wholeNumber(0, LIMITS.steps), generation)),
    edit(edit) {
      const checked = parseEdit(store.asked, edit);
      playback.rest();
      store.edit(checked, 'edit');
    },
    dispose() {
      isDisposed = true;
      player.dispose();
      takeAway();
    },
  };
}

const READING_PATIENCE_SECONDS = 120;

/** The text of a mod's file as an entry of `mods`. A worker reads it, and a refusal is an `InputError` with a `line`. */
export async function readMod(text: string): Promise<SourceMod> {
  if (typeof text !== 'string')
    throw new InputError("readMod takes the text of a mod's file, as from './mod.ts?raw'");
  const reader = new WorkerClient<Reader>(
    'The reader of mods',
    (onDeath) =>
      connect(new PlayerWorker({ name: 'reader' }), onDeath, async (worker) => wrap<Reader>(worker)),
    BROWSER_CLOCK,
    READING_PATIENCE_SECONDS,
  );
  const read = await reader
    .call((api): Promise<ReturnType<Reader['read']>> => api.read(text))
    .finally(() => reader.end());
  if ('source' in read) return read;
  throw Object.assign(new InputError(read.message), { line: read.line });
}
