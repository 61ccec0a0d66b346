/** The words of a life story, a fever's sources and events. */
import type { EventKind, StepEvent } from '../history/events.ts';
import type { CarrierGroup, FeverSources } from '../history/fever-sources.ts';
import type { FeverCause } from '../history/step-record.ts';
import type { Condition, Life } from '../history/story.ts';
import { causeText } from './causes.ts';
import { capitalized, counted, numeral, siteName } from './names.ts';

/** One thing that happened to an organism. */
export interface Chapter {
  readonly kind: 'birth' | 'fever' | 'break' | 'death';
  /** The first generation of a life, or else the one that its Step begins from. */
  readonly generation: number;
  /** The generation that its line goes to. For a fever, that is the first to show it ill, if any does. */
  readonly shownAt: number;
  readonly when: string;
  readonly text: string;
  /** Of a fever. */
  readonly cause?: FeverCause;
}

const FEVERS: Partial<Record<Condition, readonly [FeverCause, string]>> = {
  density: ['step', 'Fever by crowding'],
  contact: ['step', 'Fever by contact'],
  outbreak: ['step', 'Fever by crowding in its cluster'],
  edit: ['edit', 'Fever from an edit'],
  opening: ['opening', 'Already ill'],
  mod: ['mod', 'Fever from a mod'],
};

const stepAfter = (generation: number): string => `Step ${numeral(generation + 1)}`;
const generationName = (generation: number): string => `Gen. ${numeral(generation)}`;

export function chaptersOf({ from, path, conditions, birth, death }: Life): Chapter[] {
  const last = from + path.length - 1;
  // The Step after the last generation counts only if the timeline has taken it.
  const steps = death ? conditions.length : conditions.length - 1;
  const lengthFrom = (start: number, going: Condition): string => {
    let end = start + 1;
    while (conditions[end] === going) end++;
    const isOver = death !== null || end < conditions.length;
    const length = Math.min(end, steps) - start;
    return length === 0 ? '' : `, ${isOver ? counted(length, 'Step') : `${numeral(length)}+ Steps`}`;
  };
  const births = { life: 'Born', edit: 'Added by an edit', opening: 'In the opening' };
  const born = birth instanceof Object ? capitalized(causeText(birth)) : births[birth ?? 'life'];
  const chapters: Chapter[] = [
    {
      kind: 'birth',
      generation: from,
      shownAt: from,
      when: birth === 'life' || birth instanceof Object ? stepAfter(from - 1) : generationName(from),
      text: `${born} at ${siteName(path[0])}`,
    },
  ];
  conditions.forEach((condition, at) => {
    const generation = from + at;
    const [cause, name] = FEVERS[condition] ?? [];
    if (cause) {
      const when = cause === 'step' ? stepAfter(generation) : generationName(generation);
      const shownAt = cause === 'step' && conditions[at + 1] === 'ill' ? generation + 1 : generation;
      chapters.push({ kind: 'fever', generation, shownAt, when, text: name + lengthFrom(at, 'ill'), cause });
    } else if (condition === 'break' && conditions[at - 1] !== 'break')
      chapters.push({
        kind: 'break',
        generation,
        shownAt: generation,
        when: stepAfter(generation),
        text: `Break${lengthFrom(at, 'break')}`,
      });
  });
  if (death) {
    const byLife = conditions.at(-1) === 'break' ? 'Dies on its break' : 'Dies';
    const [how, where] =
      death instanceof Object
        ? [capitalized(causeText(death)), death.point]
        : [death === 'edit' ? 'Removed by an edit' : byLife, path[last - from]];
    const when = death === 'edit' ? generationName(last + 1) : stepAfter(last);
    chapters.push({
      kind: 'death',
      generation: last,
      shownAt: last,
      when,
      text: `${how} at ${siteName(where)}`,
    });
  }
  return chapters;
}

/** Where a fever began in or after a generation. Only a Step has `sources`. */
export function originText(cause: FeverCause, generation: number, sources: FeverSources | null): string {
  if (!sources) {
    const given = `${cause === 'mod' ? 'A mod' : 'An edit'} gave this fever, in generation ${numeral(generation)}`;
    return `${cause === 'opening' ? 'This fever was there in the opening' : given}. The chain ends here.`;
  }
  const { patients, crowded, carriers } = sources;
  const caught = `In ${stepAfter(generation)}, ${counted(patients, 'organism')} fell ill${patients > 1 ? ' at once' : ''}`;
  const some = `${crowded.length === patients ? 'all' : `${numeral(crowded.length)} of the`} ${numeral(patients)}`;
  const were = `${patients === 1 ? 'it' : some} ${crowded.length === 1 ? 'was' : 'were'} crowded`;
  if (carriers.length === 0)
    return `${caught}, because ${were}. No carrier was there, so the chain ends here.`;
  const count = sources.sites.length;
  const times = new Set(carriers.map((group) => group.generation)).size;
  return [
    `${caught}, in a cluster with ${counted(count, 'carrier')} (already ill).`,
    crowded.length > 0 ? `Crowding alone would have begun it too, since ${were}.` : '',
    carriers.length > 1
      ? `The carriers fell ill ${times > 1 ? 'at different times' : 'separately'}: follow any.`
      : '',
  ]
    .filter(Boolean)
    .join(' ');
}

export function carriersText({ cause, generation, count }: CarrierGroup): string {
  const since = {
    step: `since ${stepAfter(generation)}`,
    edit: `by an edit in generation ${numeral(generation)}`,
    opening: 'since the opening',
    mod: `by a mod in generation ${numeral(generation)}`,
  };
  return `${numeral(count)} ill ${since[cause]}`;
}

export const EVENT_NAMES: Record<EventKind, { one: string; many: string; meaning: string }> = {
  outbreak: {
    one: 'outbreak',
    many: 'outbreaks',
    meaning: 'Crowding starts a fever where nobody was ill',
  },
  contact: {
    one: 'contact',
    many: 'contacts',
    meaning: 'The ill touch the healthy, and pass their fever on',
  },
  merge: { one: 'merge', many: 'merges', meaning: 'Members of several bodies form one' },
  split: { one: 'split', many: 'splits', meaning: 'Members of one body form several' },
  block: { one: 'block', many: 'blocks', meaning: 'A body is stopped from moving' },
  deathOnBreak: {
    one: 'death on a break',
    many: 'deaths on a break',
    meaning: 'An organism dies during its break',
  },
};

/** Of the events of one kind in the Step after `generation`, of which the camera goes to the `largest`. */
export function eventsText(generation: number, count: number, largest: StepEvent): string {
  const { kind, sites } = largest;
  const { one, many } = EVENT_NAMES[kind];
  const size = kind === 'deathOnBreak' ? '' : ` of ${counted(sites.length, 'organism')}`;
  const which = count === 1 ? '' : size ? ', the largest' : ', one';
  const site = siteName(sites[0]).replace(' ', '\u00a0');
  return `Coming in ${stepAfter(generation)}: ${counted(count, one, many)}${which}${size} at ${site}.`;
}
