/** What takes part in a trial. It needs no world, so the page's own thread may ask. */
import { availableMods, namesIn, rulebookOf, type ModEntry, type SourceMod } from '../../systems/index.ts';
import { tokensOf } from '../formats/board-text.ts';
import { InputError } from '../formats/input-error.ts';
import type { Trial } from '../formats/pinned-test.ts';

/**
 * The mods and systems that a trial needs: those of the game's that come before its own, and any of the mod's that
 * say they write what it says it reads. A stock mod's system is tried with only that mod.
 */
export function castOf(mod: SourceMod, name: string): { mods: ModEntry[]; systems: string[] } {
  const isOwn = mod.systems?.some((system) => system.name === name);
  const stock = availableMods().find((each) => !isOwn && namesIn(each).system.includes(name));
  const mods = [stock?.name ?? mod];
  const { systems } = rulebookOf({ mods });
  const at = systems.findIndex((system) => system.name === name);
  if (at < 0)
    throw new InputError(
      `There is no system named ${name}; use ${systems.map((each) => each.name).join(', ')}.`,
    );
  const read = systems
    .slice(0, at)
    .filter(
      ({ isGameSystem, writes }) => isGameSystem || writes.some((part) => systems[at].reads.includes(part)),
    );
  return { mods, systems: [...read.map((system) => system.name), name] };
}

/** A trial without the system, rules and traits that the mod no longer has, or that lie on an empty site. */
export function fitted(mod: SourceMod, trial: Trial): Trial {
  const systems = [mod, rulebookOf({}), ...availableMods()].flatMap(
    (owner) => owner.systems?.map(({ name }) => name) ?? [],
  );
  const system = systems.includes(trial.system) ? trial.system : systems[0];
  const rulebook = rulebookOf({ mods: castOf(mod, system).mods });
  const only = <Values extends object>(
    values: Values,
    known: readonly { name: string }[],
    ...more: string[]
  ): Values =>
    Object.fromEntries(
      Object.entries(values).filter(([key]) => more.includes(key) || known.some(({ name }) => name === key)),
    ) as Values;
  const rows = tokensOf(trial.board);
  const traits = (trial.traits ?? [])
    .filter(({ x, y }) => (rows[y]?.[x] ?? '.') !== '.')
    .map((set) => only(set, rulebook.traits, 'x', 'y'))
    .filter((set) => Object.keys(set).length > 2);
  return { ...trial, system, rules: only(trial.rules ?? {}, rulebook.rules, 'life'), traits };
}
