import { defineMod } from '../../src/library/engine.ts';

export const SOUP = { size: 20, soup: { density: 0.3 } };
export const modOf = (name: string, place: object, run) =>
  defineMod({ name, systems: [{ name, ...place, run }] });
export const idle = () => undefined;
