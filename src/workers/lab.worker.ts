import { expose } from 'comlink';
import { labJobs } from './lab-jobs.ts';

expose(labJobs);
