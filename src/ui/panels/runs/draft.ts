/** A run as the page last saw it, and how that becomes something to store. */
import { isRestart, sameRules } from '../../../../systems/index.ts';
import { checksumOf } from '../../../formats/checksum.ts';
import { documentData, FORMAT_VERSION } from '../../../formats/document.ts';
import { scenarioUpTo, type Log } from '../../../history/log-mirror.ts';
import type { Picture } from '../../../session/picture.ts';
import type { Standing } from '../../../storage/resume.ts';
import type { App } from '../app.ts';
import { element } from '../../widgets/controls.ts';
import { drawThumbnail } from '../../widgets/thumbnail.ts';
import { STORAGE_VERSION } from './label.ts';
import type { StoredRun } from './shelf.ts';

export interface Draft extends Standing {
  readonly log: Log;
  readonly picture: Picture;
  readonly seenAt: number;
}

const THUMBNAIL_SIDE = 96;

const texts = new WeakMap<Log, { save: string; fingerprint: string }>();

export function draftOf({ store }: App): Draft | null {
  if (!store.frame) return null;
  const { log, generation, end } = store.asked;
  return { log, generation, end, view: store.storedView(), picture: store.frame.picture, seenAt: Date.now() };
}

export function isEdited({ log }: Draft): boolean {
  return log.edits.some(({ edit }) => !isRestart(edit));
}

/** Whether `next` may be stored in place of `left` without anything of worth being lost. */
export function supersedes({ log }: Draft, left: Draft): boolean {
  const { origin, edits } = left.log;
  if (log.origin === origin) {
    // An edit in the past cuts off the later edits, and then neither log is the start of the other.
    const last = Math.min(edits.length, log.edits.length) - 1;
    return edits[last] === log.edits[last];
  }
  // Another try at a generated opening, as while a seed's slider is dragged.
  const { opening, rules } = origin.setup;
  const untouched = !isEdited(left) && left.end === 0 && !opening.cells && !opening.organisms;
  return untouched && sameRules(rules, log.origin.setup.rules);
}

export function storedRunOf(id: string, draft: Draft): StoredRun {
  const { log, generation, end, view, picture, seenAt } = draft;
  const { save, fingerprint } = textOf(log);
  const { name, setup } = log.origin;
  return {
    save,
    label: {
      version: STORAGE_VERSION,
      id,
      savedAt: seenAt,
      kind: isEdited(draft) ? 'edited' : 'watched',
      name: name ?? `${setup.rules.life} on ${setup.opening.size} × ${setup.opening.size}`,
      generation,
      end,
      view,
      fingerprint,
      thumbnail: thumbnailOf(picture),
    },
  };
}

/** Up to the last edit only, so that it stays the same while the run plays on. */
function textOf(log: Log): { save: string; fingerprint: string } {
  let text = texts.get(log);
  if (!text) {
    const scenario = scenarioUpTo(log, log.edits.at(-1)?.generation ?? 0);
    const save = JSON.stringify({ version: FORMAT_VERSION, ...documentData({ recording: { scenario } }) });
    text = { save, fingerprint: `${save.length}:${checksumOf(save)}` };
    texts.set(log, text);
  }
  return text;
}

function thumbnailOf(picture: Picture): string {
  const canvas = Object.assign(element('canvas'), { width: THUMBNAIL_SIDE });
  // It is only ever read back, so a trip to the graphics card would be wasted.
  canvas.getContext('2d', { willReadFrequently: true });
  drawThumbnail(canvas, picture);
  return canvas.toDataURL();
}
