/** The engine trusts what it is given, so a library user's scenarios and edits are checked here first. */
import * as engine from '../../systems/index.ts';
import type { Declarations, Edit, Organism, World } from '../../systems/index.ts';
import { InputError } from '../formats/input-error.ts';
import { openData } from '../formats/open.ts';
import { parseEdit, setupOfScenario, type WrittenScenario } from '../formats/scenario.ts';

/** A bitecs world at generation 0: the scenario's opening, and its script's edits up to the first Step. */
export function createWorld<Own extends Declarations = {}>(
  written: WrittenScenario = {},
  components = {} as Own,
): World<Own> {
  const { scenario } = openData(written).recording;
  checkDeclarations(components);
  const world = engine.createWorld(setupOfScenario(scenario), components);
  for (const entry of scenario.script) {
    if (!('step' in entry)) engine.applyEdit(world, entry);
    else if (entry.step > 0) break;
  }
  return world;
}

/** Makes any edit that a script can hold. Returns whether it changed anything. */
export function applyEdit(world: World, edit: Edit): boolean {
  engine.refreshIndex(world);
  return engine.applyEdit(world, parseEdit(world, edit));
}

/** As plain data, by y, then x. */
export function listOrganisms(world: World): Organism[] {
  engine.refreshIndex(world);
  return engine.listOrganisms(world);
}

function checkDeclarations(components: Declarations): void {
  for (const [name, fields] of Object.entries(components)) {
    if (Object.hasOwn(engine.COMPONENTS, name))
      throw new InputError(`${name} is one of the game's own components.`);
    for (const [key, field] of Object.entries(fields)) {
      // bitecs takes an object with either key for a request to set a component.
      if (key === 'component' || key === 'data')
        throw new InputError(`${name}.${key}: bitecs reserves that name.`);
      if (typeof field?.type !== 'function')
        throw new InputError(`${name}.${key}: expected a declaration such as { type: Uint8Array }`);
    }
  }
}
