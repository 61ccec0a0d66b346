/** What `run` prints for a person. */
import { decide, takeCensus, type Census, type Rules } from '../../systems/index.ts';
import type { Inspection } from '../session/inspection.ts';
import { STATUS_STEPS, statusOf, type Status } from '../session/status.ts';
import type { Run } from '../history/run.ts';
import { rulesText } from '../text/composition.ts';
import { factsOf } from '../text/facts.ts';
import { counted, groundName, numeral, siteName } from '../text/names.ts';
import { verdictOf } from '../text/verdict.ts';
import { oneLine } from './terminal.ts';

const STATUSES = {
  dead: 'Everything has died.',
  jammed: `Jammed: crowded, and hardly moving over the last ${STATUS_STEPS} Steps.`,
  lively: `Lively: much has moved over the last ${STATUS_STEPS} Steps.`,
  open: null,
};

export function summaryOf(
  { world, branch, statistics, editedAt }: Run,
  inspections: readonly Inspection[],
): string {
  const { generation, field, edges, rules, index } = world;
  const lines = [
    branch.origin.name ? oneLine(branch.origin.name) : null,
    `Generation ${numeral(generation)}: ${counted(index.population, 'organism')} on a ${groundName(field.size, edges)}.`,
    `Rules: ${oneLine(rulesText(world))}.`,
    censusLine(takeCensus(decide(world))),
    statusLine(statusOf(world, statistics, editedAt)),
    ...inspections.flatMap((inspection) => inspectionLines(inspection, rules)),
  ];
  return lines.filter((line) => line !== null).join('\n');
}

function censusLine({ population, infected, recovering, moving }: Census): string {
  return (
    `${numeral(population - infected - recovering)} under Life, ${numeral(infected)} infected, ` +
    `${numeral(recovering)} on break. ${numeral(moving)} will move in the next Step.`
  );
}

function statusLine(status: Status): string | null {
  if (status.kind !== 'repeats') return STATUSES[status.kind];
  return status.period === 1
    ? 'The field has stopped changing.'
    : `The field repeats every ${status.period} Steps.`;
}

function inspectionLines(inspection: Inspection, rules: Rules): string[] {
  const facts = factsOf(inspection, rules);
  const width = Math.max(...facts.map(([label]) => label.length));
  return [
    '',
    `${siteName([inspection.x, inspection.y])} ${oneLine(verdictOf(inspection))}`,
    ...facts.map(([label, text]) => `  ${label.padEnd(width)}  ${oneLine(text)}`),
  ];
}
