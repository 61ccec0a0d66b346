/** What the Workshop can open: the player's own mods, those in the run, the template and the stock mods. */
import type { TemplateResult } from 'lit-html';
import { namesOf, type ModEntry } from '../../../../systems/index.ts';
import { InputError } from '../../../formats/input-error.ts';
import { MOD_LIMITS } from '../../../formats/limits.ts';
import { quote } from '../../../formats/quote.ts';
import type { Doc } from '../../../storage/document.ts';
import { MOD, type StoredMod } from '../../../storage/kinds/mod.ts';
import { numeral } from '../../../text/names.ts';
import { STOCK_SOURCES, TEMPLATE } from '../../../workshop/starters.ts';
import { documents } from '../../browser-storage.ts';
import { listBox } from '../../widgets/inputs.ts';
import type { Bench } from './bench.ts';
import { nameIn, OpenMod } from './open-mod.ts';

type Start = Doc<StoredMod> | string;

/** A file that is somewhat too long for a run still opens, to be shortened. */
const LARGEST_FILE = 10 * MOD_LIMITS.sourceCharacters;

/** The player's latest mod, unless the run has only other people's. */
export function firstStart(mods: readonly ModEntry[]): Start {
  const own = documents.list(MOD);
  const carried = mods.findLast((entry) => typeof entry !== 'string');
  if (!carried) return own.at(0) ?? TEMPLATE;
  const isCarried = ({ value }: Doc<StoredMod>): boolean => namesOf(mods).includes(nameIn(value.source));
  return own.find(isCarried) ?? carried.source;
}

export function startOfEntry(entry: ModEntry): Start {
  return typeof entry === 'string' ? STOCK_SOURCES[entry] : ownOr(entry.source);
}

export async function startOfFile(bench: Bench, file: File): Promise<Start> {
  if (file.size > LARGEST_FILE)
    throw new InputError(
      `${quote(file.name)} is too large for a mod, which has at most ${numeral(MOD_LIMITS.sourceCharacters)} characters.`,
    );
  const { value, fault } = await bench.attempt<string>((jobs) => jobs.textOfFile(file));
  if (fault) throw new InputError(fault.message);
  return ownOr(value);
}

export function putOnBench(bench: Bench, start: Start): void {
  if (!isOpen(bench.mod.value, start)) bench.mod.value = new OpenMod(documents, start);
}

export function startList(bench: Bench): TemplateResult {
  const open = bench.mod.value;
  const carried = bench.store.asked.mods.filter((entry) => typeof entry !== 'string');
  const starts: (readonly [Start, string])[] = [
    ...documents.list(MOD).map((doc) => [doc, doc.value.name] as const),
    [TEMPLATE, 'New from the template'],
    ...Object.entries(STOCK_SOURCES).map(([name, source]) => [source, `New from ${name}`] as const),
    ...carried
      .filter(({ source }) => typeof ownOr(source) === 'string')
      .map(({ source, name }) => [source, `${name}, as the run has it`] as const),
  ];
  const at = starts.findIndex(([start]) => isOpen(open, start));
  const options = starts.map(([, label], place) => [place, label] as const);
  return listBox({
    label: 'Mod',
    look: 'bare',
    value: at,
    options: at < 0 ? [[at, open.name.value], ...options] : options,
    write: (place) => place >= 0 && putOnBench(bench, starts[place][0]),
  });
}

function ownOr(source: string): Start {
  return documents.list(MOD).find(({ value }) => value.source === source) ?? source;
}

function isOpen({ stored, source }: OpenMod, start: Start): boolean {
  return typeof start === 'string' ? !stored.value && source.value === start : stored.value?.id === start.id;
}
