/** What the Atlas can be asked, and how that is written in a stored map, a link and a command. */
import * as v from 'valibot';
import { InputError } from '../../formats/input-error.ts';
import { readLink, writeLink } from '../../formats/link.ts';
import type { Scenario } from '../../formats/scenario.ts';
import { parseWith, wholeNumber } from '../../formats/schema.ts';
import { numeral } from '../../text/names.ts';
import { axisOf, valuesText } from './axes.ts';
import type { Measure } from './measures.ts';
import { countRuns, knownRules, measuresIn, planSweep, type Sweep } from './sweep.ts';

/** How the results are drawn. Changing it plays nothing again. */
export interface Look {
  /** By name. Without one, tiles go by how runs end. */
  readonly measure?: string;
  /** Whether two axes are drawn as several lines, and not as tiles. */
  readonly isCurve?: boolean;
}

/** The last axis runs across. One before it runs down, or gives the lines. */
export interface Request extends Look {
  readonly sweep: Sweep;
}

export interface WrittenRequest extends Look {
  readonly scenario: Scenario;
  /** Each with its name and its values, as they are typed. */
  readonly axes: readonly (readonly [name: string, values: string])[];
  readonly seeds: number;
  readonly steps: number;
}

/** Every tile has to be large enough to press, and every run keeps its courses. */
export const ATLAS_LIMITS = { tiles: 16, points: 101, runs: 10_000, seeds: 200, steps: 10_000 };

const VARY = 'vary.';

export function writtenRequest({ sweep: { base, axes, seeds, steps }, ...look }: Request): WrittenRequest {
  const written = axes.map(({ name, values }) => [name, valuesText(values)] as const);
  return { scenario: base, axes: written, seeds, steps, ...lookOf(look) };
}

/** Refuses, before any work, what cannot be played or drawn. */
export function planRequest({ scenario, axes, seeds, steps, ...look }: WrittenRequest): Request {
  const read = axes.map(([name, values]) => axisOf(name, values.trim(), knownRules(scenario)));
  const sweep = planSweep({ scenario }, { axes: read, seeds, steps });
  checkDrawable(sweep);
  return { sweep, ...lookOf(look) };
}

export function checkDrawable(sweep: Sweep): void {
  const { axes } = sweep;
  if (axes.length < 1 || axes.length > 2) throw new InputError('A map or a curve varies one rule or two.');
  axes.forEach(({ name, values: { length } }, at) => {
    const most = at === axes.length - 1 ? ATLAS_LIMITS.points : ATLAS_LIMITS.tiles;
    if (length > most)
      throw new InputError(`${name}: that is ${numeral(length)} values, and there is room for ${most}.`);
  });
  if (countRuns(sweep) > ATLAS_LIMITS.runs) {
    throw new InputError(
      `That is ${numeral(countRuns(sweep))} runs, and a map or a curve holds ${numeral(ATLAS_LIMITS.runs)}. ` +
        'Use fewer values or seeds.',
    );
  }
}

export function fitsTiles({ axes }: Sweep): boolean {
  return axes.length === 2 && axes[1].values.length <= ATLAS_LIMITS.tiles;
}

/** What is drawn, which is as near to the look as the sweep allows. A curve always has a measure. */
export type Drawn =
  | { readonly isCurve: true; readonly measure: Measure }
  | { readonly isCurve: false; readonly measure: Measure | null };

export function drawnOf({ sweep, measure: asked, isCurve }: Request): Drawn {
  const called = (name?: string): Measure | undefined => measuresIn(sweep).find((one) => one.name === name);
  return isCurve || !fitsTiles(sweep)
    ? { isCurve: true, measure: called(asked) ?? called('attack')! }
    : { isCurve: false, measure: called(asked) ?? null };
}

/** What follows `#atlas/`; `null` if the field is too large. The run comes last, since its checksum shows a cut. */
export function linkOfRequest(request: Request): string | null {
  const { scenario, axes, seeds, steps, measure, isCurve } = writtenRequest(request);
  const run = writeLink({ scenario });
  if (run === null) return null;
  const look = [...(measure ? [`measure=${measure}`] : []), ...(isCurve ? ['as=curve'] : [])];
  const varied = axes.map(([name, values]) => `${VARY}${name}=${values}`);
  return [...varied, `seeds=${seeds}`, `steps=${steps}`, ...look, run.slice(1)].join('&');
}

export function isRequestLink(place: string): boolean {
  return place.startsWith(VARY);
}

export function readRequestLink(place: string): Request {
  const words = new URLSearchParams(place.replace(/%3D/gi, '=').replace(/%26|&amp;/gi, '&'));
  const { scenario } = readLink(`#run=${words.get('run') ?? ''}`).recording;
  const counts = parseWith(
    v.object({ seeds: wholeNumber(1, ATLAS_LIMITS.seeds), steps: wholeNumber(1, ATLAS_LIMITS.steps) }),
    { seeds: Number(words.get('seeds')), steps: Number(words.get('steps')) },
  );
  const axes = [...words]
    .filter(([key]) => key.startsWith(VARY))
    .map(([key, values]) => [key.slice(VARY.length), values] as const);
  const look = { measure: words.get('measure') ?? undefined, isCurve: words.get('as') === 'curve' };
  const request = planRequest({ scenario, axes, ...counts, ...look });
  // Only a name that the run declares goes on into links and commands.
  const isKnown = measuresIn(request.sweep).some(({ name }) => name === look.measure);
  return isKnown ? request : { ...request, measure: undefined };
}

/** The command lines that print the same bytes as the page's exports. `input` is a link or a file's name. */
export function commandsOf(request: Request, input: string): Record<'runs' | 'summary' | 'svg', string> {
  const { axes, seeds, steps } = writtenRequest(request);
  const { isCurve, measure } = drawnOf(request);
  const varied = axes.map(([name, values]) => `--vary "${name}=${values}"`).join(' ');
  const sweep = `shared-fever sweep "${input}" ${varied} --seeds ${seeds} --steps ${steps}`;
  return {
    runs: sweep,
    summary: `${sweep} --summary`,
    svg: `${sweep} --${isCurve ? 'curve' : 'map'} ${measure?.name ?? 'ending'}`,
  };
}

function lookOf({ measure, isCurve }: Look): Look {
  return { ...(measure && { measure }), ...(isCurve && { isCurve }) };
}
