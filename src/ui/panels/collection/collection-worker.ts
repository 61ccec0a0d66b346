import type { CollectionJobs } from '../../../workers/collection-jobs.ts';
import { JobWorker } from '../../job-worker.ts';

export const collectionWorker = new JobWorker<CollectionJobs>('collection', "The collection's worker");
