import { jobWorker } from '../../workers.ts';

export const collectionWorker = jobWorker('collection');
