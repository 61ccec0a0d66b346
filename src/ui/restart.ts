/** The ways back to generation 0 that keep a drawing. Undo takes back each that drops anything. */
import { setupAfter, type Edit, type Opening, type Organism } from '../../systems/index.ts';
import { resizeOpening } from '../formats/resize.ts';
import { scenarioOf, type Scenario } from '../formats/scenario.ts';
import { firstEditedAt, isBlank, isDrawing, startOf } from '../history/drawing.ts';
import { given } from '../history/variation.ts';
import type { Store } from './store.ts';

export function reset(store: Store): void {
  store.whenKnown(() => {
    const { log } = store.asked;
    if (!isDrawing(log)) store.edit({ reset: true }, 'Reset');
    // With no later edit to drop, it stays one run in My runs, and Undo goes straight to the strokes.
    else if (log.edits.at(-1)?.generation === 0) store.send({ type: 'seek', generation: 0 });
    else reopen(store, startOf(log, store.asked), 'Reset');
  });
}

/** Starts again from the same opening or drawing under other seeds. */
export function reseed(store: Store, withSeeds: (opening: Opening) => Opening, label: string): void {
  store.whenKnown(() => {
    const { log, opening } = store.asked;
    const seeded = withSeeds(opening);
    // The same seed typed again is not a new one, and must not restart the run.
    if (JSON.stringify(seeded) === JSON.stringify(opening)) return;
    if (!isDrawing(log)) return changeOpening(store, seeded, label);
    // Unlike the opening, the scenario holds no traits of mods that have been taken out.
    const start = startOf(log, store.asked);
    reopen(store, { ...start, ...withSeeds(start) }, label);
  });
}

/**
 * Centers a drawing or pattern on a field of another size, or else changes nothing and fails with an InputError.
 * `changes` are part of the same action.
 */
export async function resize(
  store: Store,
  size: number,
  label: string,
  changes: readonly Edit[],
): Promise<void> {
  const { log, opening } = store.asked;
  const empty = { size, compassSeed: opening.compassSeed };
  const isEditedPattern = !opening.soup && !opening.fleet && firstEditedAt(log) === 0;
  if (!isDrawing(log) && !isEditedPattern)
    return changeOpening(store, isBlank(log) ? empty : resizeOpening(opening, size), label, changes);

  const setup = changes.reduce(setupAfter, store.asked);
  const start = startOf(log, setup);
  return store.keepTurn(
    () => store.ask<Organism[]>((host) => host.organismsAfter(start)),
    (organisms) => {
      // Placed, since painting them on other sites would draw other compasses.
      const { organisms: place = [] } = resizeOpening({ ...opening, cells: [], organisms }, size);
      const titles = given({ name: start.name, description: start.description });
      reopen(store, { ...titles, ...scenarioOf({ ...setup, opening: empty }, [{ place }]) }, label);
    },
  );
}

/** A pattern or a blank field keeps its name and caption. Another soup or fleet is not the one that they were about. */
function changeOpening(store: Store, opening: Opening, label: string, changes: readonly Edit[] = []): void {
  const { name, description } = store.asked.log.origin;
  if (opening.soup || opening.fleet || !(name || description))
    return store.edit([...changes, { open: opening }], label);
  const setup = changes.reduce(setupAfter, store.asked);
  reopen(store, { ...given({ name, description }), ...scenarioOf({ ...setup, opening }, []) }, label);
}

function reopen(store: Store, scenario: Scenario, label: string): void {
  const view = scenario.size === store.asked.opening.size ? store.storedView() : {};
  store.open({ scenario }, { label, view });
}
