import * as v from 'valibot';
import { ruleChangesSchema } from '../../formats/scenario-schema.ts';
import { parseScenario } from '../../formats/scenario.ts';
import { parseWith } from '../../formats/schema.ts';
import { stampOfCells, type Stamp } from '../../session/stamp.ts';

export interface PaletteStamp extends Stamp {
  readonly name: string;
  readonly description: string;
  /** One that brings its own compasses and clocks is a fever object; bare cells are a Life object. */
  readonly group: 'Fever objects' | 'Life objects';
}

const basics = import.meta.glob('../../../assets/stamps/**/*.json', { eager: true, import: 'default' });
const finds = import.meta.glob('../../../assets/presets/finds/*.json', { eager: true, import: 'default' });
/** A scenario fills in every rule, but a stamp needs only those that it names. */
const namedRulesSchema = v.object({ rules: v.exactOptional(ruleChangesSchema) });

/** Each file holds one scenario or a list of them. The collection's finds are stamps too, and come last. */
export const STAMPS: readonly PaletteStamp[] = Object.values({ ...basics, ...finds })
  .flat()
  .map(readStamp);

function readStamp(data: unknown): PaletteStamp {
  const { name = 'Stamp', description = '', cells = [], organisms = [], mods, off } = parseScenario(data);
  const group = organisms.length > 0 ? 'Fever objects' : 'Life objects';
  return {
    ...stampOfCells(cells, organisms),
    ...parseWith(namedRulesSchema, data),
    mods,
    off,
    name,
    description,
    group,
  };
}
