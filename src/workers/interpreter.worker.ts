/** No worker by itself, but the script that one imports when it first meets a mod's source. */
import { QuickJs } from '../interpreter/interpreter.ts';

Object.assign(self, { QuickJs });
