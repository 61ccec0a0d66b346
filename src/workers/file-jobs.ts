import { checkFileSize } from '../formats/bytes.ts';
import { writeLink } from '../formats/link.ts';
import { openBytes, openText, type Opened } from '../formats/open.ts';
import { writeSave } from '../formats/save.ts';
import type { Scenario } from '../formats/scenario.ts';
import { figuresCsv } from '../run/figures-csv.ts';
import { resume } from '../run/resume.ts';
import { Run } from '../run/run.ts';
import { makeClip } from './clip.ts';

async function openFile(file: Blob): Promise<Opened> {
  checkFileSize(file.size);
  return openBytes(new Uint8Array(await file.arrayBuffer()));
}

function replayedCsv(scenario: Scenario): string {
  const run = new Run({ scenario }, 0);
  run.settle();
  return figuresCsv(run.branch.figures.toArray(run.generation));
}

export const FILE_JOBS = {
  openFile,
  openText,
  resume,
  writeLink,
  writeSave,
  makeClip,
  figuresCsv,
  replayedCsv,
};

export type FileJobs = typeof FILE_JOBS;
