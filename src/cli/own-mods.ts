/** `--mod FILE`. The file is read as text, and only the interpreter ever runs it. */
import { nameOf, setupAfter, type ModEntry, type SourceMod } from '../../systems/index.ts';
import { blaming, InputError } from '../formats/input-error.ts';
import { readMod, textOfModFile } from '../formats/read-mod.ts';
import { checked, scenarioOf, setupOfScenario, type Scenario } from '../formats/scenario.ts';
import { given } from '../history/variation.ts';
import { loadInterpreter } from '../interpreter/load.ts';
import { readNamed } from './input.ts';

export async function readMods(paths: readonly string[] = []): Promise<SourceMod[]> {
  const mods: SourceMod[] = [];
  for (const path of paths) {
    await loadInterpreter();
    const mod = await readNamed(path, (bytes) => readMod(textOfModFile(bytes)));
    if (mods.some(({ name }) => name === mod.name))
      throw new InputError(`${path}: an earlier --mod is named ${mod.name} too`);
    mods.push(mod);
  }
  return mods;
}

/** Each mod takes the place of any of its name, wherever the scenario lists one. Returns those that it never lists. */
export function substituted(scenario: Scenario, mods: readonly SourceMod[]): [Scenario, SourceMod[]] {
  if (mods.length === 0) return [scenario, []];
  const unlisted = new Set(mods);
  const swapped = (entries: readonly ModEntry[] = []): ModEntry[] =>
    entries.map((entry) => {
      const mod = mods.find(({ name }) => name === nameOf(entry));
      if (mod) unlisted.delete(mod);
      return mod ?? entry;
    });
  const { name, description } = scenario;
  const script = scenario.script.map((entry) => ('mods' in entry ? { mods: swapped(entry.mods) } : entry));
  const result = blaming('--mod', () => {
    const { ownMods: _, ...setup } = setupAfter(setupOfScenario(scenario), { mods: swapped(scenario.mods) });
    return checked({ ...given({ name, description }), ...scenarioOf(setup, script) });
  });
  return [result, [...unlisted]];
}
