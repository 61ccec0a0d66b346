import { InputError } from '../formats/input-error.ts';
import { readJson } from '../formats/json.ts';
import { writeLink } from '../formats/link.ts';
import { openText, type Opened } from '../formats/open.ts';
import { writeRle, type RleContent } from '../formats/patterns/write-rle.ts';
import type { Recording } from '../formats/recording.ts';
import { writeSave } from '../formats/save.ts';
import { parseScenario, type Scenario } from '../formats/scenario.ts';
import type { StoredView } from '../formats/view.ts';
import { livingIn } from '../render/clusters.ts';
import type { Picture } from '../session/picture.ts';
import { statisticsCsv } from '../session/statistics-csv.ts';
import { withWarning } from '../puzzles/check.ts';
import { readCourse } from '../puzzles/course.ts';
import { parsePuzzle } from '../puzzles/read.ts';
import { isBackup, readBackup, textOfFile } from '../storage/backup-file.ts';
import type { Backup } from '../storage/backup.ts';
import { resume } from '../storage/resume.ts';
import { forumText } from '../history/field-rle.ts';
import { Run } from '../history/run.ts';
import { makeIllustration } from './illustration.ts';
import { progress, type OnProgress } from './progress.ts';
import { makeGif } from './gif.ts';

/** Whatever people bring, known by its content. */
export type Received = Opened | { readonly kind: 'backup'; readonly backup: Backup };

function receiveText(text: string, asStamp = false): Received {
  return isBackup(text)
    ? { kind: 'backup', backup: readBackup(text) }
    : unlessBare(openText(text, { asStamp }));
}

/** `{}` is a scenario, but on the page it would only replace the player's run with the default empty field. */
function unlessBare(opened: Opened): Opened {
  const { scenario } = opened.recording;
  const { soup, fleet, cells, organisms, script } = scenario;
  const hasContent = soup || fleet || cells?.length || organisms?.length || script.length > 0;
  if (hasContent || opened.kind !== 'scenario' || opened.puzzle !== undefined) return opened;
  const fieldOf = ({ size, edges, rules, mods = [], off = [] }: Scenario): string =>
    JSON.stringify([size, edges, rules, mods, off]);
  if (fieldOf(scenario) !== fieldOf(parseScenario({}))) return opened;
  throw new InputError('This JSON has nothing to run: no cells, organisms, soup, fleet or script.');
}

function replayed(recording: Recording, onProgress: OnProgress): Run {
  const run = new Run(recording, 0);
  const report = progress(run.workLeft, onProgress);
  while (run.isSeeking) {
    const before = run.workLeft;
    run.advance();
    report(before - run.workLeft);
  }
  return run;
}

export const FILE_JOBS = {
  receiveText,
  receiveFile: async (file: Blob, asStamp = false) => receiveText(await textOfFile(file), asStamp),
  readBackupFile: async (file: Blob) => readBackup(await textOfFile(file)),
  openText: (text: string) => unlessBare(openText(text)),
  resume,
  readCourse,
  readPuzzleFile: (file: string) => withWarning(parsePuzzle(readJson(file))),
  makeIllustration,
  writeLink,
  writeSave,
  writeSaveFile: (recording: Recording, view: StoredView) =>
    new Blob([writeSave(recording, view)], { type: 'application/json' }),
  writePictureRle(picture: Picture, about: Omit<RleContent, 'cells' | 'size'>) {
    const { size } = picture;
    return writeRle({ ...about, size, cells: livingIn(picture, [0, 0, size, size]) });
  },
  makeGif,
  statisticsCsv,
  replayedStatistics: (recording: Recording, onProgress: OnProgress) =>
    replayed(recording, onProgress).statistics.toArray(),
  writeForumText: (recording: Recording, view: StoredView, onProgress: OnProgress) =>
    forumText(replayed(recording, onProgress), view, recording.other),
};

export type FileJobs = typeof FILE_JOBS;
