import { COMPONENTS, type Calls } from '../../systems/index.ts';
import { ENGINE } from './prelude.ts';

const UNDEFINED_NAME = /^ReferenceError: '(.+)' is not defined$/;

/** Adds to QuickJS's complaint of an undefined name where a mod gets that name, if it is one of the game's. */
export function hinted(error: Error, calls: Calls, components: object = {}): Error {
  const name = UNDEFINED_NAME.exec(error.message)?.[1];
  if (name === undefined) return error;
  if (Object.hasOwn(calls, name)) error.message += `. Import it from ${ENGINE}.`;
  else if (Object.hasOwn({ ...COMPONENTS, ...components }, name))
    error.message += `. Take it from the world: const { ${name} } = world.components.`;
  else if (name === 'console') error.message += '. To see a value, write it to a trait, or throw it.';
  return error;
}
