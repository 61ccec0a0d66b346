/** What `run` prints for a person. */
import type { Rules } from '../../systems/world/rules.ts';
import type { Inspection } from '../run/inspection.ts';
import { OUTLOOK_STEPS, outlookOf, type Outlook } from '../run/outlook.ts';
import type { Run } from '../run/run.ts';
import { populationOf, type StepFigures } from '../run/step-figures.ts';
import { rulesWords } from '../run/words/composition.ts';
import { factsOf } from '../run/words/facts.ts';
import { counted, numeral, siteName } from '../run/words/names.ts';
import { verdictOf } from '../run/words/verdict.ts';
import { oneLine } from './terminal.ts';

const OUTLOOKS = {
  dead: 'Everything has died.',
  jammed: `Jammed: crowded, and hardly moving over the last ${OUTLOOK_STEPS} Steps.`,
  lively: `Lively: much has moved over the last ${OUTLOOK_STEPS} Steps.`,
  open: null,
};

export function summaryOf({ world, branch, editedAt }: Run, inspections: readonly Inspection[]): string {
  const { generation, field, edges, rules, organisms } = world;
  const lastStep = branch.figures.at(generation);
  const ground = `${field.size} × ${field.size} ${edges === 'torus' ? 'torus' : 'bounded field'}`;
  const lines = [
    branch.origin.name ? oneLine(branch.origin.name) : null,
    `Generation ${numeral(generation)}: ${counted(organisms.population, 'organism')} on a ${ground}.`,
    `Rules: ${rulesWords(rules)}.`,
    lastStep && stepLine(lastStep),
    outlookLine(outlookOf(world, branch.figures, editedAt)),
    ...inspections.flatMap((inspection) => inspectionLines(inspection, rules)),
  ];
  return lines.filter((line) => line !== null).join('\n');
}

function stepLine(figures: StepFigures): string {
  const { ordinary, infected, recovering, moved } = figures;
  return (
    `The last Step began with ${numeral(populationOf(figures))}: ${numeral(ordinary)} ordinary, ` +
    `${numeral(infected)} infected (${numeral(moved)} moved), ${numeral(recovering)} recovering.`
  );
}

function outlookLine(outlook: Outlook): string | null {
  if (outlook.kind !== 'repeats') return OUTLOOKS[outlook.kind];
  return outlook.period === 1
    ? 'The field has stopped changing.'
    : `The field repeats every ${outlook.period} Steps.`;
}

function inspectionLines(inspection: Inspection, rules: Rules): string[] {
  const facts = factsOf(inspection, rules);
  const width = Math.max(...facts.map(([label]) => label.length));
  return [
    '',
    `${siteName([inspection.x, inspection.y])} ${verdictOf(inspection)}`,
    ...facts.map(([label, words]) => `  ${label.padEnd(width)}  ${words}`),
  ];
}
