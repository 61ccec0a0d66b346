/** What is measured of a run, declared once for tables, colors, curves and the library. It needs no world. */
import { columnsOf, GAME_MEASURES, type AnyMod, type Rulebook } from '../../../systems/index.ts';
import { capitalized, numeral } from '../../text/names.ts';

/** `quiet` is alive, but neither lively nor jammed. */
export const ENDINGS = ['dead', 'quiet', 'lively', 'jammed'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Measures {
  readonly ending: Ending;
  /** The generation at which it died or jammed; `null` if it did neither. */
  readonly endedAt: number | null;
  readonly population: number;
  /** These four are over the sweep's window, or the whole of a shorter run. */
  readonly alive: number;
  readonly infected: number;
  readonly moving: number;
  readonly largestBody: number;
  /** These three are over the whole run. */
  readonly attack: number;
  readonly peak: number;
  readonly outbreakSteps: number;
  /** The mods' own measures and their traits' means, at the end. `null` is no value, as when nobody is alive. */
  readonly ofMods: Readonly<Record<string, number | null>>;
}

export interface Measure {
  /** Its column. */
  readonly name: string;
  readonly label: string;
  readonly meaning: string;
  readonly isShare?: boolean;
  /** Whether it has a value at every generation too. */
  readonly hasCourse?: boolean;
  readonly of: (measures: Measures) => number | null;
}

const WORDS: Record<(typeof GAME_MEASURES)[number], Omit<Measure, 'name' | 'of'>> = {
  endedAt: { label: 'Steps until it dies or jams', meaning: 'A run that lasts counts all its Steps' },
  population: { label: 'Population', meaning: 'Organisms alive at the end', hasCourse: true },
  alive: share('Density', 'The share of the field that is alive, toward the end'),
  infected: share('Share in bodies', 'The share of the living that are in a body, toward the end'),
  moving: share('Share that moves', 'The share of the living that move, toward the end'),
  largestBody: { label: 'Largest body', meaning: 'Its members, toward the end', hasCourse: true },
  attack: share('Attack rate', 'Of all organisms that lived, the share that were ever in a body'),
  peak: { label: 'Peak', meaning: 'The greatest share of the living in bodies in one Step', isShare: true },
  outbreakSteps: { label: 'Outbreak Steps', meaning: 'The Steps up to the last that had a body' },
};

/** The game's, and then each mod's. */
export function measuresOf({ mods }: Pick<Rulebook, 'mods'>): Measure[] {
  return [
    ...GAME_MEASURES.map((name): Measure => ({ name, ...WORDS[name], of: (measures) => measures[name] })),
    ...mods.flatMap(measuresOfMod),
  ];
}

/** By the name of their mean, such as `meanAge`. */
export function traitsOf({ components = {} }: AnyMod): [name: string, trait: string][] {
  return columnsOf(components).flatMap(({ trait }): [string, string][] =>
    trait ? [[`mean${capitalized(trait)}`, trait]] : [],
  );
}

/** A share as a percentage, and any other number to about three figures. */
export function measureText({ isShare }: Pick<Measure, 'isShare'>, value: number): string {
  if (isShare && value > 0 && value < 0.0005) return '<0.1%';
  if (isShare) return `${(value * 100).toFixed(value > 0 && value < 0.0095 ? 1 : 0)}%`;
  return Math.abs(value) >= 10 ? numeral(Math.round(value)) : String(Number(value.toPrecision(2)));
}

function measuresOfMod(mod: AnyMod): Measure[] {
  const means = traitsOf(mod).map(([name, trait]) => ({
    name,
    label: `Mean ${trait}`,
    meaning: 'Over the living, at the end',
  }));
  const own = Object.entries(mod.measures ?? {}).map(([name, { label, meaning, isShare }]) => ({
    name,
    label: label || capitalized(name),
    meaning: meaning ?? `As the mod ${mod.name} counts it, at the end`,
    isShare,
  }));
  return [...means, ...own].map((words) => ({
    ...words,
    hasCourse: true,
    of: ({ ofMods }) => ofMods[words.name],
  }));
}

function share(label: string, meaning: string): Omit<Measure, 'name' | 'of'> {
  return { label, meaning, isShare: true, hasCourse: true };
}
