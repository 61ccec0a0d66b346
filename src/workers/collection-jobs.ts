/** Runs worlds for the collection's thumbnails and for Randomize, so that neither stalls the page or the sandbox. */
import { drawSetup } from '../lab/randomize.ts';
import { previewOf } from '../session/preview.ts';

export const collectionJobs = { drawSetup, previewOf };
