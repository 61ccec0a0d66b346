/** The script of every worker but the sandbox's, so the first screen need not load it. A worker's name is its role. */
import { expose } from 'comlink';
import { drawSetup } from '../lab/randomize.ts';
import { checkDraft, readDraftPuzzle } from '../puzzles/check.ts';
import { Walker } from '../lab/walk/walker.ts';
import { previewOf } from '../session/preview.ts';
import { FILE_JOBS } from './file-jobs.ts';
import { labJobs } from './lab-jobs.ts';
import { PuzzleHost } from './puzzle-host.ts';
import { QuestionHost } from './question-host.ts';
import './wire.ts';
import './with-interpreter.ts';
import { WORKSHOP_JOBS } from './workshop-jobs.ts';

const ROLES = {
  files: FILE_JOBS,
  puzzle: PuzzleHost,
  lab: labJobs,
  questions: new QuestionHost(),
  systems: new Walker(() => performance.now()),
  collection: { drawSetup, previewOf },
  maker: { checkDraft, readDraftPuzzle },
  workshop: WORKSHOP_JOBS,
};

export type Roles = typeof ROLES;

expose(ROLES[self.name as keyof Roles]);
