/** The library: all that `import … from 'shared-fever'` offers. docs/library.md describes it. */
export { step } from '../systems/step.ts';
export { listDraws, listOrganisms } from '../systems/world/world.ts';
export { InputError } from './formats/input-error.ts';
export { parseScenario, type Scenario } from './formats/scenario.ts';
