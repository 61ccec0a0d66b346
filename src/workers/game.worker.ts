/** The page's one worker script, so that the engine is downloaded once. A worker's name is its role. */
import { expose } from 'comlink';
import { drawSetup } from '../lab/randomize.ts';
import { previewOf } from '../session/preview.ts';
import { FILE_JOBS } from './file-jobs.ts';
import { labJobs } from './lab-jobs.ts';
import { PuzzleHost } from './puzzle-host.ts';
import { SessionHost } from './session-host.ts';

const ROLES = {
  files: FILE_JOBS,
  sandbox: SessionHost,
  puzzle: PuzzleHost,
  lab: labJobs,
  collection: { drawSetup, previewOf },
};

export type Roles = typeof ROLES;

expose(ROLES[self.name as keyof Roles]);
