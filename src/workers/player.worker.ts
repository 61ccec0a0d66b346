/** The script of the package's player. A worker's name is its role. */
import { expose } from 'comlink';
import type { SourceMod } from '../../systems/index.ts';
import { readMod, type SourceError } from '../formats/read-mod.ts';
import { PlayerHost } from './player-host.ts';
import './wire.ts';
import './with-interpreter.ts';

/** An error would lose its line on the way to the page. */
function read(source: string): SourceMod | Pick<SourceError, 'message' | 'line'> {
  try {
    return readMod(source);
  } catch (error) {
    const { message, line } = error as SourceError;
    return { message, line };
  }
}

const READER = { read };
export type Reader = typeof READER;

expose(self.name === 'reader' ? READER : PlayerHost);
