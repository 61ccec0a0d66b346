import { checkFileSize } from '../formats/bytes.ts';
import { readJson } from '../formats/json.ts';
import { writeLink } from '../formats/link.ts';
import { openBytes, openText, type Opened } from '../formats/open.ts';
import { writeSave } from '../formats/save.ts';
import type { Scenario } from '../formats/scenario.ts';
import { statisticsCsv } from '../session/statistics-csv.ts';
import { readCourse } from '../puzzles/course.ts';
import { parsePuzzle } from '../puzzles/read.ts';
import { encodePng } from '../storage/png.ts';
import { resume } from '../storage/resume.ts';
import { Run } from '../history/run.ts';
import { makeGif } from './gif.ts';

async function openFile(file: Blob): Promise<Opened> {
  checkFileSize(file.size);
  return openBytes(new Uint8Array(await file.arrayBuffer()));
}

function replayedCsv(scenario: Scenario, generation: number): string {
  const run = new Run({ scenario, generation }, 0);
  run.settle();
  return statisticsCsv(run.statistics.toArray(), generation);
}

export const FILE_JOBS = {
  openFile,
  openText,
  resume,
  readCourse,
  readPuzzleFile: (file: string) => parsePuzzle(readJson(file)),
  encodePng,
  writeLink,
  writeSave,
  makeGif,
  statisticsCsv,
  replayedCsv,
};

export type FileJobs = typeof FILE_JOBS;
