import { expose } from 'comlink';
import { PuzzleHost } from './puzzle-host.ts';

expose(PuzzleHost);
