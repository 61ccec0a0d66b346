import { browserEnvironment } from '../storage/browser.ts';
import { Documents } from '../storage/documents.ts';
import type { Resume } from '../storage/last-run.ts';
import { BROWSER_CLOCK } from './clock.ts';
import { fileJob } from './file-worker.ts';

export const environment = browserEnvironment(BROWSER_CLOCK);

export const documents = new Documents(environment);

export const resumeInWorker: Resume = (...parts) => fileJob((files) => files.resume(...parts));
