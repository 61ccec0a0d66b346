import { findProgram } from '../support/programs.ts';

export type Position = readonly [x: number, y: number];

/** The little that the tests need of a browser. Its input is real, so that it counts as the player's gesture. */
export interface Browser {
  visit(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  /** With the mouse. One position makes a click. */
  drag(...path: Position[]): Promise<void>;
  /** Holds the keys down in order, then lets them go. */
  chord(...keys: string[]): Promise<void>;
  close(): Promise<void>;
}

/** Starts a browser with an empty profile, which sends all that is not for 127.0.0.1 to the `proxy` there. */
export type Launch = (proxy: URL) => Promise<Browser>;

export function requireProgram(debianPackage: string, ...names: string[]): string {
  const path = names.map(findProgram).find(Boolean);
  if (!path) throw new Error(`${names[0]} is not on PATH. On Debian, install the package ${debianPackage}.`);
  return path;
}
