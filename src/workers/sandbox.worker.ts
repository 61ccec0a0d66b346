import { expose } from 'comlink';
import { SessionHost } from './session-host.ts';
import './wire.ts';
import './with-interpreter.ts';

expose(SessionHost);
