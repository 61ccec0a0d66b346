import { birthCounts, RULE_NAMES, survivalCounts, type Rules } from '../../systems/index.ts';
import { counted, neighborCounts } from './names.ts';

/** The Step under these rules, as four titled sentences. */
export function compositionOf(rules: Rules): (readonly [title: string, sentence: string])[] {
  return [
    ['Freeze and infect', infectionText(rules)],
    [
      'Vote and move',
      'Each body adds up its compasses and slides one site as a whole, unless it ties or is blocked.',
    ],
    ['Protection and break', protectionText(rules)],
    ['Life and compasses', `${lifeText(rules)}; ${compassText(rules)}.`],
  ];
}

function infectionText({ threshold }: Rules): string {
  if (threshold === null)
    return 'Crowding starts no fever, though one that is running still spreads by contact.';
  const crowd = threshold === 0 ? 'Any organism' : `An organism with ${threshold} or more neighbors`;
  return `${crowd} gives its whole cluster the fever.`;
}

export function protectionText(rules: Rules): string {
  const [ill, exposed] = [counted(rules.duration, 'Step'), counted(rules.break, 'Step')];
  return `A patient cannot die for ${ill}, then faces Life for ${exposed} before it can fall ill again.`;
}

export function lifeText(rules: Rules): string {
  const birth = neighborCounts(birthCounts(rules));
  const survival = neighborCounts(survivalCounts(rules));
  const survives = survival ? `an organism survives with ${survival}` : 'no organism survives';
  return `Outside bodies, ${survives}, and ${birth ? `one is born with ${birth}` : 'none is born'}`;
}

function compassText({ interval }: Rules): string {
  if (interval === 0) return 'compasses never turn';
  return `compasses turn every ${interval === 1 ? 'Step' : `${interval} Steps`}`;
}

/** All the rules on one line. */
export function rulesText(rules: Rules): string {
  return [rules.life, ...RULE_NAMES.map((name) => `${name} ${rules[name] ?? 'off'}`)].join(', ');
}
