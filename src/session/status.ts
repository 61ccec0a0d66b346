import {
  countBirthsAndDeaths,
  decide,
  HEADINGS,
  TRAITS,
  type Census,
  type Rules,
  type World,
} from '../../systems/index.ts';
import type { StatisticsTable } from '../history/statistics-table.ts';

/** How many Steps "lively" and "jammed" are averaged over. */
export const STATUS_STEPS = 50;
const LONGEST_PERIOD = 1024;

/** Averages over some Steps: the share of the field alive, and the shares of organisms in bodies and moving. */
export interface Shares {
  readonly alive: number;
  readonly infected: number;
  readonly moving: number;
}

export type Status =
  | { readonly kind: 'dead' | 'jammed' | 'lively' | 'open' }
  | { readonly kind: 'repeats'; readonly period: number };

/** `steps` are the generations that began those Steps. */
export function averageShares(steps: readonly Census[], size: number): Shares {
  const total = (count: (step: Census) => number): number =>
    steps.reduce((sum, step) => sum + count(step), 0);
  const organisms = total((step) => step.population);
  if (organisms === 0) return { alive: 0, infected: 0, moving: 0 };
  return {
    alive: organisms / (steps.length * size ** 2),
    infected: total((step) => step.members) / organisms,
    moving: total((step) => step.moving) / organisms,
  };
}

export function isLively({ alive, moving }: Shares): boolean {
  return alive >= 0.01 && moving >= 0.15;
}

export function isJammed({ alive, infected, moving }: Shares): boolean {
  return alive > 0.35 && infected > 0.5 && moving < 0.1;
}

/** Whether nobody is alive, and nobody is about to be: B0 or a mod can fill an empty field. */
export function hasDiedOut(world: World): boolean {
  return world.index.population === 0 && countBirthsAndDeaths(decide(world).journal).births === 0;
}

/** Only Steps since the last edit count, because an edit may have changed everything. */
export function statusOf(world: World, statistics: StatisticsTable, editedAt: number): Status {
  const { generation, field } = world;
  if (hasDiedOut(world)) return { kind: 'dead' };
  if (generation - editedAt < STATUS_STEPS) return { kind: 'open' };
  const recent = statistics.between(generation - STATUS_STEPS, generation - 1);
  const shares = averageShares(recent, field.size);
  if (isJammed(shares)) return { kind: 'jammed' };

  const clocksRun = recent.some(({ members, recovering }) => members + recovering > 0);
  const proof = Math.max(STATUS_STEPS / 2, clocksRun ? longestWait(world.rules) : 0);
  // A mod's own components may be counting toward a change that no statistic shows yet.
  const hasHiddenState = world.rulebook.columns.length > TRAITS.length;
  const period = hasHiddenState ? null : findPeriod(statistics, editedAt, generation - 1, proof);
  if (period !== null) return { kind: 'repeats', period };
  return { kind: isLively(shares) ? 'lively' : 'open' };
}

/** A body at rest may only be waiting for its clocks: a fever, a break and a full round of its compasses. */
function longestWait({ duration, break: rest, interval }: Rules): number {
  return duration + rest + HEADINGS * interval;
}

/** The shortest period that has held for at least `proof` Steps, and for one whole period. */
function findPeriod(statistics: StatisticsTable, first: number, last: number, proof: number): number | null {
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    const needed = Math.max(period, proof);
    if (last - needed - period + 1 < first) break;
    let held = 0;
    while (held < needed && sameStatistics(statistics.at(last - held), statistics.at(last - held - period)))
      held++;
    if (held === needed) return period;
  }
  return null;
}

function sameStatistics(a: Census | null, b: Census | null): boolean {
  if (a === null || b === null) return false;
  return (
    a.shape === b.shape && a.members === b.members && a.recovering === b.recovering && a.moving === b.moving
  );
}
