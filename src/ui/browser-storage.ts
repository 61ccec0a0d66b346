import { browserEnvironment } from '../storage/browser.ts';
import { Documents } from '../storage/documents.ts';
import { BROWSER_CLOCK } from './clock.ts';

export const environment = browserEnvironment(BROWSER_CLOCK);

export const documents = new Documents(environment);
