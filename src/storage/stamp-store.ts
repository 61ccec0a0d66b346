/** The player's own stamps. Each is a record of its own, keyed by its content, so tabs and imports never collide. */
import * as v from 'valibot';
import { MAX_SIZE, type Organism, type Rules } from '../../systems/index.ts';
import { checksumOf } from '../formats/checksum.ts';
import { InputError } from '../formats/input-error.ts';
import { parseScenario } from '../formats/scenario.ts';
import { numeral } from '../text/names.ts';
import { faultOf, type Environment } from './environment.ts';

const PREFIX = 'stamp/';
export const STAMP_LIMITS = { organisms: 10_000, name: 40 };

/** Stored and exported as a scenario with just these keys. */
export interface OwnStamp {
  readonly name: string;
  readonly rules: Rules;
  readonly organisms: readonly Organism[];
}

const outlineSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty(), v.maxLength(STAMP_LIMITS.name)),
  rules: v.unknown(),
  organisms: v.pipe(v.array(v.unknown()), v.nonEmpty(), v.maxLength(STAMP_LIMITS.organisms)),
});

export function checkStampSize(organisms: number): void {
  if (organisms === 0) throw new InputError('There is nobody in the rectangle to make a stamp of.');
  if (organisms > STAMP_LIMITS.organisms)
    throw new InputError(`A stamp holds at most ${numeral(STAMP_LIMITS.organisms)} organisms.`);
}

export class StampStore {
  constructor(private readonly environment: Pick<Environment, 'database'>) {}

  /** By name. A damaged record is counted, and left where it is. */
  async list(): Promise<{ stamps: OwnStamp[]; unreadable: number }> {
    const entries = await this.environment.database.entries(PREFIX).catch(refuse('read'));
    const stamps = entries
      .flatMap(([, data]) => readStamp(data) ?? [])
      .sort((a, b) => a.name.localeCompare(b.name));
    return { stamps, unreadable: entries.length - stamps.length };
  }

  async add(data: OwnStamp): Promise<void> {
    await this.write(data, true);
  }

  async delete(stamp: OwnStamp): Promise<void> {
    await this.write(stamp, false);
  }

  /** Only ever adds. */
  async import(records: readonly unknown[]): Promise<{ stamps: number; unreadable: number }> {
    const readable = records.flatMap((data) => readStamp(data) ?? []);
    let stamps = 0;
    for (const stamp of readable) if (!(await this.write(stamp, true))) stamps++;
    return { stamps, unreadable: records.length - readable.length };
  }

  /** Returns whether it was there before. */
  private async write(data: OwnStamp, isKept: boolean): Promise<boolean> {
    const stamp = readStamp(data);
    if (!stamp) throw new InputError(`A stamp needs a name of 1 to ${STAMP_LIMITS.name} characters.`);
    const key = `${PREFIX}${checksumOf(JSON.stringify(stamp))}/${stamp.name}`;
    let wasThere = false;
    const change = (stored: unknown): Record<string, unknown> => {
      wasThere = stored !== undefined;
      return { [key]: isKept ? stamp : undefined };
    };
    await this.environment.database.update(key, change).catch(refuse('changed'));
    return wasThere;
  }
}

function readStamp(data: unknown): OwnStamp | null {
  const outline = v.safeParse(outlineSchema, data);
  if (!outline.success) return null;
  try {
    const { rules, organisms = [] } = parseScenario({ ...outline.output, size: MAX_SIZE });
    return { name: outline.output.name, rules, organisms };
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function refuse(what: string): (error: unknown) => never {
  return (error) => {
    throw new InputError(`Your stamps could not be ${what}, because ${faultOf(error)}.`);
  };
}
